"""YAML text to values that know their lines, and back. Nothing here knows a format."""
