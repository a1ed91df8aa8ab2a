"""The tools. Each has a panel, and its own meaning for a click on the board."""
