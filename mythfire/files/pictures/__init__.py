"""A creature's picture: found beside its tables or inside them, checked, and stripped to what is drawn."""
