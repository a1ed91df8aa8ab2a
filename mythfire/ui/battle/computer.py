"""The computer in its seats."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.ui.battle.intents import Intent
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.board.pieces import Marks
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import addressed, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.scene.last_attack import draw_last_attack
from mythfire.ui.scene.pointing import Pointing


class ComputerView(PhaseView):
    def __init__(self, position: Position, table: Table, seat: Seat, reseat: Callable[[Side, Seat], None]) -> None:
        super().__init__(position, table)
        self._seat, self._reseat = seat, reseat

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return Refusal("T2", f"The computer is playing for {self.player}.") if pointing.unit else None

    def marks(self) -> Marks:
        return Marks(spent=self.position.done.moved)

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        take_over = partial(self._reseat, self.position.chooser, Seat.PERSON)
        button(ui, column.take_bottom(theme.BUTTON), "Take over this side", take_over)
        addressed(ui, column, self.player, " is playing")
        prose(ui, column, f"The computer has this side, at the {self._seat} level. A click hurries it along.", gap=16)
        draw_last_attack(ui, column, self.table.last_rolls)
