"""Working out what a player wants to know or do, from the rules alone and with no window."""
