"""A war looked back on."""
