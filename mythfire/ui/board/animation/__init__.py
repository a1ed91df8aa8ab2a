"""Orders played out on the board. `queue` turns events into effects, and `animator` adds camera and sound."""
