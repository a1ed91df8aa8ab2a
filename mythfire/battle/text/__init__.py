"""Orders, events and creatures as text."""
