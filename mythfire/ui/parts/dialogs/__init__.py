"""What a dialog is, and those that many screens open."""
