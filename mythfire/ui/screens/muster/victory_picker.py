"""Choosing how a new battle is won."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.setup import Setup
from mythfire.battle.text.goal_words import breaking_words, goal_terms
from mythfire.files.formats.muster import WayToWin
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, split

_LABELS = {
    WayToWin.DEATH: "To the death",
    WayToWin.BREAKING: "Until an army breaks",
    WayToWin.LEADER: "Kill the leader",
    WayToWin.CENTER: "Hold the center",
}


def draw_victory(
    ui: Canvas, column: Column, chosen: WayToWin, setup: Setup, pick: Callable[[WayToWin], object]
) -> None:
    """`setup` is what the terms come to."""
    heading(ui, column, "How it is won")
    cells = [cell for _ in range(2) for cell in split(column.take(30, 4), [4, 5], 4)]
    for cell, (way, label) in zip(cells, _LABELS.items(), strict=True):
        button(ui, cell, label, partial(pick, way), look=ButtonStyle.ACCENT if way is chosen else ButtonStyle.PLAIN)
    column.skip(2)
    ui.paragraph(_meaning(chosen, setup), column.take(2 * theme.SMALL.line, 6), theme.SMALL)


def _meaning(way: WayToWin, setup: Setup) -> str:
    if setup.breaks_at:
        return f"{breaking_words(setup.breaks_at)}."
    if way is WayToWin.CENTER:
        return f"{goal_terms(setup, setup.goals[0])}, besides the cost of the units that it destroys."
    if way is WayToWin.LEADER:
        return "Slay the enemy’s leader to win. That is its dearest unit that leads, such as a Hero."
    return "Destroy the other army, as in the board game."
