"""What is shown while the player has nothing to do: on the computer's move, and after the battle."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.position import Outcome, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.text.outcome_words import outcome_words
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import addressed, prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.odds import draw_last_attack
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView


class ComputerView(PhaseView):
    def __init__(
        self, position: Position, context: PhaseContext, seat: Seat, reseat: Callable[[Side, Seat], None]
    ) -> None:
        super().__init__(position, context)
        self._seat, self._reseat = seat, reseat

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return Refusal("T2", f"The computer is playing for {self.player}.") if pointing.unit else None

    def marks(self) -> CounterMarks:
        return CounterMarks(spent=self.position.done.moved)

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        take_over = partial(self._reseat, self.position.chooser, Seat.PERSON)
        button(ui, column.take_bottom(theme.BUTTON), "Take over this side", take_over)
        addressed(ui, column, self.player, " is playing")
        prose(ui, column, f"The computer has this side, at the {self._seat} level. A click hurries it along.", gap=16)
        draw_last_attack(ui, column, self.context.last_rolls)


class BattleOverView(PhaseView):
    def __init__(
        self,
        position: Position,
        context: PhaseContext,
        show_result: Action,
        label: str,
        reason: Callable[[Position, Outcome], str],
    ) -> None:
        super().__init__(position, context)
        self._show_result, self._label, self._reason = show_result, label, reason

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return Refusal("T2", "The battle is over.") if pointing.unit else None

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        button(ui, column.take_bottom(theme.MAIN_BUTTON), self._label, self._show_result, "Enter", ButtonStyle.MAIN)
        title(ui, column, "The battle is over")
        if outcome := self.position.outcome:
            prose(ui, column, outcome_words(self.position, outcome), theme.ROW)
            prose(ui, column, self._reason(self.position, outcome), gap=16)
        draw_last_attack(ui, column, self.context.last_rolls)
