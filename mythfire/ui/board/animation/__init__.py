"""Orders played out on the board. `timeline` turns events into effects, and `animator` adds camera and sound."""
