"""The list of every battle that the player has."""
