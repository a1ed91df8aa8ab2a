"""Learning by playing: the list of lessons, and the battle screen with a coach."""
