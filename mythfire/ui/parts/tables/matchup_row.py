"""A foe, and the chances to kill it and to be killed by it."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from mythfire.ai.army.matchups import Matchup
from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.common.words import exact_percent
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.layout import cut_left


def draw_matchup(ui: Canvas, cells: Sequence[FRect], matchup: Matchup, foe: Side) -> None:
    other, (name, kills, killed) = matchup.other, cells
    ui.image(counter(other, foe, ui.px(24), CounterDetail.FIGURE_ONLY), (name.left + 16, name.centery - 1))
    ui.text(other.name, (name.left + 38, name.centery), theme.LABEL, most=name.width - 38)
    _draw_chance(ui, kills, matchup.kills, palette.GOLD)
    _draw_chance(ui, killed, matchup.killed, palette.WARNING)


def _draw_chance(ui: Canvas, cell: FRect, chance: Fraction | None, color: str) -> None:
    figure, bar = cut_left(cell, 46, 8)
    ui.text("–" if chance is None else exact_percent(chance), figure.midright, theme.BODY.sized(14), RIGHT)
    if chance is not None:
        ui.box(FRect(bar.left, bar.centery - 4, bar.width, 8), palette.LINE, radius=2)
    if chance:
        ui.box(FRect(bar.left, bar.centery - 4, max(3, bar.width * float(chance)), 8), color, radius=2)
