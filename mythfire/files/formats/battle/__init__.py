"""The battle format, and its parts."""
