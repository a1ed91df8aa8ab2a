"""Drawing the board and what stands on it."""
