"""Matches between computer players, on several cores."""
