"""Small helpers and limits that every package may use."""
