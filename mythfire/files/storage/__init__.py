"""The player's folder: where files go, and writes that lose nothing."""
