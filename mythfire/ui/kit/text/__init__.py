"""Text: its fonts, its direction, and typing it."""
