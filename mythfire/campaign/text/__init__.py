"""A campaign in words: orders read from text, and events as sentences."""
