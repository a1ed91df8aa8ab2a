"""The end of a year: the fortunes of war (F), revenue and winter (E)."""
