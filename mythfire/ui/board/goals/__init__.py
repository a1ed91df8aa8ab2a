"""Goals and arrivals on the board. A screen needs only `overlay.goal_overlay`."""
