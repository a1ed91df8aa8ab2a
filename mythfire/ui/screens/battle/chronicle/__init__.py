"""The chronicle of the battle in play: its latest lines in the left panel, or all of them opened wide."""
