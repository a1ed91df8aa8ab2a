"""A result as a cell of the combat table."""

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Result
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, Canvas

_RESULTS = {
    Result.AX: ("Attackers", "destroyed", "#6e2a24"),
    Result.AR2: ("Attackers", "retreat 2", "#4d2a28"),
    Result.AR1: ("Attackers", "retreat 1", palette.WARNING_GROUND),
    Result.NR: ("No", "result", palette.CARD),
    Result.DR1: ("Targets", "retreat 1", "#38352a"),
    Result.DR2: ("Targets", "retreat 2", "#4a4027"),
    Result.DX: ("Targets", "destroyed", "#6b5620"),
}


def draw_result(ui: Canvas, cell: FRect, result: Result) -> None:
    who, what, color = _RESULTS[result]
    ui.box(cell, color)
    ui.fitted_text(result, (cell.centerx, cell.top + 15), theme.ROW, cell.width - 2, CENTER)
    for words, down in ((who, 35), (what, 51)) if cell.width > 58 else ():
        ui.text(words, (cell.centerx, cell.top + down), theme.SMALL.colored(palette.TEXT), CENTER)
