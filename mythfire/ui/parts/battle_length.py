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
    has_goals: bool = False
    """Then there must be a last turn (G1)."""


def draw_length(ui: Canvas, column: Column, length: BattleLength, change: Callable[[BattleLength], object]) -> None:
    replacements, last_turn, has_goals = length

    def set_replacements(is_on: bool) -> None:
        usual = (last_turn or USUAL_LAST_TURN) if is_on else None
        change(length._replace(replacements=is_on, last_turn=last_turn if has_goals else usual))

    def set_last_turn(turn: int | None) -> None:
        change(length._replace(last_turn=turn))

    heading(ui, column, "Length")
    tip = "Each side gains a tenth of its points every turn, to buy new units (rule P1)."
    switch(ui, column.take(28, 4), "Replacements", replacements, set_replacements, tip)
    label, control = cut_right(column.take(34, 4), 140)
    if has_goals:
        ui.text("Last turn", label.midleft)
    else:
        switch(ui, label, "Last turn", bool(last_turn), lambda on: set_last_turn(USUAL_LAST_TURN if on else None))
    if turn := last_turn:
        stepper(
            ui,
            control,
            "Last turn",
            str(turn),
            lambda by: set_last_turn(turn + by),
            stepper_bounds(turn, 1, limits.TURNS),
        )
        winner = "with the higher score" if has_goals else "that has lost fewer points"
        prose(ui, column, f"Then the side {winner} wins.", theme.SMALL)
    elif replacements:
        prose(ui, column, "With replacements and no last turn, a battle can run very long.", theme.SMALL)
    column.skip(8)
