"""Print and play: a battle as a PDF, with all that two people need at a real table. Nothing here uses pygame."""
