"""The computer thinking on a thread, so that the window goes on drawing."""

from collections.abc import Callable
from functools import partial

from mythfire.ai.battle.players import Agent, make_player
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.common.background_task import StoppableTask
from mythfire.play.dice import new_seed


class ComputerPlayers:
    """A player for each side and level, which keeps its plan from one order to the next."""

    def __init__(self, yield_to_frames: Callable[[], None]) -> None:
        self._players: dict[tuple[Side, Seat], Agent] = {}
        self._thinker = BackgroundThinker(yield_to_frames)

    def order(self, position: Position, seat: Seat) -> Order | None:
        """None while it is still thinking."""
        key = position.chooser, seat
        if key not in self._players:
            self._players[key] = make_player(seat, new_seed())
        return self._thinker.ask(self._players[key], position)

    def stop(self) -> None:
        self._thinker.stop()


class BackgroundThinker:
    """Thinks about one position at a time, and drops it when asked about another."""

    def __init__(self, yield_to_frames: Callable[[], None]) -> None:
        """`yield_to_frames` is called often from the thread, and may block while something more urgent runs."""
        self._yield_to_frames = yield_to_frames
        self._question: tuple[Agent, Position] | None = None
        self._task: StoppableTask[Order] | None = None

    def ask(self, player: Agent, position: Position) -> Order | None:
        """None while it is still thinking."""
        if self._question is None or self._question[0] is not player or self._question[1] is not position:
            self.stop()
            self._question = player, position
            self._task = StoppableTask(partial(player.decide, position), self._yield_to_frames)
        return self._task.result if self._task else None

    def stop(self) -> None:
        if self._task:
            self._task.stop()
        self._question = self._task = None
