"""The rules of the campaign. `referee.play` is the way in."""
