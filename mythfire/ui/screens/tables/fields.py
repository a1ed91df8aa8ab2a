"""A value's controls, marked in gold and with a way back where it is not the standard one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.common.words import number
from mythfire.files.formats.tables import Bounds
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import stepper, switch
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import Column, cut_right

FIELD_HEIGHT = 54
_LABEL = theme.NOTE
_WAY_BACK = theme.SMALL.colored(palette.GOLD)


def way_back(ui: Canvas, row: FRect, name: str, standard: str, reset: Action) -> FRect:
    """At the row's right end. Gives the rest of the row."""
    rest, area = cut_right(row, ui.width_of(standard, _WAY_BACK) + 24, 4)
    control = Control(f"Reset {name}", area, reset, tip=f"Back to the standard{f': {standard}' * bool(standard)}")
    ui.box(area, palette.SELECTION if ui.add(control) else palette.CARD, radius=4)
    ui.focus_ring(control)
    ui.icon("undo", (area.left + 11, area.centery), 13, palette.GOLD)
    ui.text(standard, (area.right - 4, area.centery), _WAY_BACK, RIGHT)
    return rest


def labeled_field(ui: Canvas, cell: FRect, label: str, name: str, standard: str | None, reset: Action) -> FRect:
    """`standard` is None where the value is the standard one. Gives the place for its control."""
    column = Column(cell)
    row = column.take(20, 2)
    if standard is not None:
        row = way_back(ui, row, name, standard, reset)
    ui.fitted_text(label, row.midleft, _LABEL if standard is None else _LABEL.colored(palette.GOLD), row.width)
    return column.rest


def framed_stepper(
    ui: Canvas, area: FRect, name: str, shown: str, step: Callable[[int], object], why_not: Callable[[int], object]
) -> None:
    """Among many, the frame shows whose buttons are whose."""
    ui.box(area, palette.TABLE, palette.LINE)
    stepper(ui, area, name, shown, step, why_not)


def number_field(
    ui: Canvas,
    cell: FRect,
    name: str,
    value: float,
    standard: float | None,
    bounds: Bounds,
    put: Callable[[float], object],
) -> None:
    """Its label is `name` after any colon. `standard` is None for something new."""

    def step(by: int) -> None:
        stepped = value + by * bounds.step
        put(int(stepped) if stepped == int(stepped) else stepped)

    def why_not(by: int) -> str:
        return (
            ""
            if bounds.low <= value + by * bounds.step <= bounds.high
            else f"It goes from {number(bounds.low)} to {bounds.high}."
        )

    back = None if standard is None or standard == value else number(standard)
    area = labeled_field(ui, cell, name.rpartition(": ")[2], name, back, partial(put, standard or 0))
    framed_stepper(ui, area, name, number(value), step, why_not)


def flag_field(
    ui: Canvas, cell: FRect, name: str, is_on: bool, standard: bool | None, put: Callable[[bool], object], tip: str
) -> None:
    """Its label is `name` after any colon."""
    switch(ui, cell, name.rpartition(": ")[2], is_on, put, tip, name=name)
    if standard not in (None, is_on):
        ui.box(FRect(cell.left - 3, cell.centery - 13, cell.width, 26), None, palette.GOLD, radius=6)
