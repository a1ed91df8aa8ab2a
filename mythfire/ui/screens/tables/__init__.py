"""The tables editor, where house rules are made."""
