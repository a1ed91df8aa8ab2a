"""The review of a battle."""
