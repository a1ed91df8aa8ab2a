"""The game itself: no files, no pygame, no clock and no randomness of its own."""
