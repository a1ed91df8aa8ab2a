"""A module for each kind of file. `header` has their versions and migrations."""
