"""A unit as a row of a list."""

from pygame import FRect

from mythfire.battle.model.units import Unit
from mythfire.ui.board.pieces import draw_badge
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import RIGHT, Canvas, Span


def unit_row(ui: Canvas, row: FRect, unit: Unit, name: Span, note: Span, value: Span, *, spent: bool = False) -> None:
    """The counter, a name over a note, and a value at the right. Any text may be empty."""
    if not ui.shows(row):
        return
    draw_badge(ui, unit, (row.left + 28, row.centery - 1), min(32, max(22, row.height - 8)), spent=spent)
    width = row.width - 74 - ui.text(value[0], (row.right - 12, row.centery), value[1], RIGHT)
    ui.text(name[0], (row.left + 56, row.centery - (9 if note[0] else 0)), name[1], most=width)
    ui.fitted_text(note[0], (row.left + 56, row.centery + 10), note[1], width)


def side_style(unit: Unit) -> theme.Style:
    return theme.ROW.colored(theme.LIVERY[unit.side].text)
