"""A battle, from its values to its record. It is pure: no files, no pygame, no clock and no chance of its own."""
