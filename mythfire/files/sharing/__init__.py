"""What passes between players: a whole file to send, the filing of one that came, and comments in a replay's file."""
