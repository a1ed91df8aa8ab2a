"""The arrow keys among cards that are too many to tab through."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.scrolling import keep_in_view

_RING_ROOM = 8


def arrows_among(ui: Canvas, cells: Mapping[str, FRect], across: int, *, at_once: bool = False) -> None:
    """`cells` are those of controls, by id and row by row. With `at_once`, an arrow also gives the first the focus."""
    ids = list(cells)
    if ui.focus and ui.focus in cells:
        keep_in_view(ui, ui.focus, cells[ui.focus].inflate(0, _RING_ROOM))
        at = ids.index(ui.focus)
        steps = {"Left": -1, "Right": 1, "Up": -across, "Down": across}
        goals = {key: ids[at + step] if 0 <= at + step < len(ids) else ui.focus for key, step in steps.items()}
    else:
        goals = dict.fromkeys(("Left", "Right", "Up", "Down"), ids[0]) if at_once and ids else {}
    for key, goal in goals.items():
        ui.shortcut(key, "Go from card to card", partial(ui.give_focus, goal), repeats=True)
