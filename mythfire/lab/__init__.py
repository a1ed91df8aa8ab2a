"""Many battles at once, without a window."""
