"""A game in progress, without a window."""
