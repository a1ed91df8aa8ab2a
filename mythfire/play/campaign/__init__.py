"""A campaign in progress, without a window."""
