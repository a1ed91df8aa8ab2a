"""A module for each kind of file. `versions` has their versions and migrations."""
