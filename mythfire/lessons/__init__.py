"""Lessons: what they ask of a player, and how far a battle has got with that. As pure as the rules."""
