"""Raising and deploying armies before a battle, without a window."""
