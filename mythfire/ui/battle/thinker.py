"""The computer's thinking, off the window's loop."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from mythfire.ai.battle.players import Agent
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.ui.errand import errand


class Thinker:
    """Thinks about one position at a time, and drops it when asked about another."""

    def __init__(self, give_way: Callable[[], None]) -> None:
        self._give_way = give_way
        self._question: tuple[Agent, Position] | None = None
        self._answer: Future[Order] = Future()
        self._stop = threading.Event()

    def ask(self, player: Agent, position: Position) -> Order | None:
        """None while it is still thinking."""
        if self._question is None or self._question[0] is not player or self._question[1] is not position:
            self.stop()
            self._question, self._stop = (player, position), threading.Event()
            self._answer = errand(partial(player.decide, position, partial(self._should_stop, self._stop)))
        return self._answer.result() if self._answer.done() else None

    def stop(self) -> None:
        self._stop.set()
        self._question = None

    def _should_stop(self, stop: threading.Event) -> bool:
        self._give_way()
        return stop.is_set()
