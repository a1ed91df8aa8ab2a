"""Measuring a set of tables by self-play: what each creature is worth, and whether some army beats all others."""
