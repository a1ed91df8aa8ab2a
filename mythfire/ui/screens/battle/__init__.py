"""The battle screen. `screen` takes a click, and the view of the phase in `phases` says what it means."""
