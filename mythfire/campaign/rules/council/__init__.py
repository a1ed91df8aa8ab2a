"""The council (I)."""
