"""The rules, with a module for each part of the rulebook. `referee` is the way in."""
