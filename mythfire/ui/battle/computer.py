"""The computer in its seats."""

from collections.abc import Callable
from functools import partial

from mythfire.ai.battle.players import Agent, make_player
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.battle.intents import Intent
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.battle.thinker import Thinker
from mythfire.ui.board.pieces import Marks
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import addressed, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.scene.last_attack import draw_last_attack
from mythfire.ui.scene.pointing import Pointing


class Minds:
    """A player for each side and level, which keeps its plan from one order to the next."""

    def __init__(self, app: App) -> None:
        self._players: dict[tuple[Side, Seat], Agent] = {}
        self._thinker = Thinker(app.wait_for_frame)

    def order(self, position: Position, seat: Seat) -> Order | None:
        """None while it is still thinking."""
        key = position.chooser, seat
        if key not in self._players:
            self._players[key] = make_player(seat, routes.new_seed())
        return self._thinker.ask(self._players[key], position)

    def stop(self) -> None:
        self._thinker.stop()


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
