"""What a position is worth to a side, in points of will, quickly enough to ask of every march."""
