"""The painted board: parchment, terrain, rivers, roads, grid and frame.

`Land` says what lies where, in map units. A `Painter` turns any rectangle of it into pixels at one zoom.
Every pixel depends only on its place, so `BoardPicture` can paint the board in pieces that join unseen.
"""
