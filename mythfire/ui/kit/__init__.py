"""The small kit of widgets that every screen uses.

A screen draws itself afresh for each frame, and each widget registers what it does as it is drawn.
Lengths are in the units of a 1600x900 window, and the canvas multiplies them by the UI scale.
"""
