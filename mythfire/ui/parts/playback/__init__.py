"""A record played back on a board, as both the replay and the review do."""
