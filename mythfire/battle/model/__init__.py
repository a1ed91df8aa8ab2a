"""The values that a battle is made of. None of them ever changes."""
