"""A whole number picked by sliding."""

from collections.abc import Callable, Iterable

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.layout import centered, inset

_KNOB = 20


def slider(
    ui: Canvas,
    rect: FRect,
    name: str,
    value: int,
    most: int,
    pick: Callable[[int], object],
    notches: Iterable[int] = (),
) -> None:
    """From 0 to `most`. The wheel moves it by one."""
    track = inset(rect, _KNOB / 2, rect.height / 2 - 3)

    def x_of(amount: int) -> float:
        return track.left + track.width * amount / max(1, most)

    def set_to(amount: float) -> None:
        pick(max(0, min(most, round(amount))))

    def slide(pointer: Press | Drag) -> None:
        set_to((pointer.at[0] - track.left) / track.width * most)

    is_lit = ui.add(Control(name, rect, on_click=slide, on_drag=slide, on_wheel=lambda _, by: set_to(value + by)))
    ui.box(track, palette.LINE, radius=3)
    ui.box(FRect(track.topleft, (max(6, x_of(value) - track.left), track.height)), palette.GOLD, radius=3)
    for notch in notches:
        ui.box(centered((x_of(notch), track.centery), 3, 18), palette.IVORY, radius=1)
    knob = centered((x_of(value), track.centery), _KNOB, _KNOB)
    ui.box(knob, palette.GOLD_LIT if is_lit else palette.IVORY, palette.INK, radius=_KNOB / 2, width=2)
