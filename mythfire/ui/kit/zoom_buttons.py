"""The plate on a map that zooms out, fits it all, and zooms in."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import inset, split


def zoom_buttons(ui: Canvas, rect: FRect, zoom: Callable[[float], object], fit: Action, keys: str, tip: str) -> None:
    """`keys` and `tip` are those of the button that fits."""
    ui.box(rect, palette.PANEL, palette.LINE)
    less, middle, more = split(inset(rect, 3), [1, 1.5, 1], 0)
    bare = ButtonStyle.BARE
    button(ui, less, "", partial(zoom, -1), "-", bare, icon="minus", name="Zoom out", tip="Zoom out", repeats=True)
    button(ui, middle, "Fit", fit, keys, bare, tip=tip)
    button(ui, more, "", partial(zoom, 1), "+", bare, icon="plus", name="Zoom in", tip="Zoom in", repeats=True)
