"""A position on screen, as both the battle and its replay show it."""
