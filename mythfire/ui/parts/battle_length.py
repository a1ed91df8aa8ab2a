"""How long a battle runs: its replacements and its last turn."""

from collections.abc import Callable
from typing import NamedTuple

from mythfire.battle.model.setup import USUAL_LAST_TURN
from mythfire.common import limits
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import stepper, stepper_bounds, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_right


class BattleLength(NamedTuple):
    replacements: bool
    last_turn: int | None


def draw_length(ui: Canvas, column: Column, length: BattleLength, change: Callable[[BattleLength], object]) -> None:
    replacements, last_turn = length

    def set_replacements(is_on: bool) -> None:
        change(BattleLength(is_on, (last_turn or USUAL_LAST_TURN) if is_on else None))

    def set_last_turn(turn: int | None) -> None:
        change(BattleLength(replacements, turn))

    heading(ui, column, "Length")
    tip = "Each side gains a tenth of its points every turn, to buy new units (rule P1)."
    switch(ui, column.take(28, 4), "Replacements", replacements, set_replacements, tip)
    label, control = cut_right(column.take(34, 4), 140)
    switch(ui, label, "Last turn", bool(last_turn), lambda is_on: set_last_turn(USUAL_LAST_TURN if is_on else None))
    if turn := last_turn:
        stepper(
            ui,
            control,
            "Last turn",
            str(turn),
            lambda by: set_last_turn(turn + by),
            stepper_bounds(turn, 1, limits.TURNS),
        )
        prose(ui, column, "Then the side that has lost fewer points wins.", theme.SMALL)
    elif replacements:
        prose(ui, column, "With replacements and no last turn, a battle can run very long.", theme.SMALL)
    column.skip(8)
