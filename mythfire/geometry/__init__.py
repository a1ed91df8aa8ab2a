"""Hexes, sets of hexes as bitboards, and tiles and how they join."""
