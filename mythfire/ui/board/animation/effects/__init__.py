"""What is seen and heard as an event plays. Lengths are in hex heights, and times in seconds from the event's start."""
