"""Who gives a battle's orders: people and the computer at a screen, or two programs."""

import threading
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from time import process_time

from mythfire.ai.battle.players import Agent, make_player
from mythfire.battle.model.orders import End, Order, Truce
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import is_idle
from mythfire.common import limits
from mythfire.common.background_task import run_in_background
from mythfire.play.dice import new_seed

MOST_TURNS = 200
"""Replacements can feed a battle for ever. Between programs, one with no last turn ends in a truce after this many."""


class Seats(ABC):
    @abstractmethod
    def is_person(self, record: Record, side: Side) -> bool: ...

    def forced_order(self, record: Record) -> Order | None:
        """One that needs nobody's choice. It is played at once, along with the order before it."""
        return None

    def waits_for_computer(self, record: Record) -> bool:
        return not (record.position.outcome or self.is_person(record, record.position.chooser))

    def computer_order(self, record: Record) -> Order | None:
        """None unless it is the computer's move, and it has made up its mind."""
        return None

    def stop_thinking(self) -> None:
        return


class SeatsAtScreen(Seats):
    """As the record's set-up has them, which can change in mid-battle. Nobody is asked to end an idle phase."""

    def __init__(self, give_way: Callable[[], None]) -> None:
        self._computers = ComputerPlayers(give_way)

    def is_person(self, record: Record, side: Side) -> bool:
        return not record.setup.players[side].is_computer

    def forced_order(self, record: Record) -> Order | None:
        if record.position.outcome:
            return None
        # A save with more orders than the limit could not be opened again.
        if len(record.steps) >= limits.ORDERS - 1:
            return Truce()
        return End() if is_idle(record.position) else None

    def computer_order(self, record: Record) -> Order | None:
        if not self.waits_for_computer(record):
            return None
        return self._computers.order(record.position, record.setup.players[record.position.chooser].seat)

    def stop_thinking(self) -> None:
        self._computers.stop()


class ProgramSeats(Seats):
    """Two programs, each asked for every order of its side, and waited for."""

    def __init__(self, agents: Mapping[Side, Agent]) -> None:
        self._agents = agents
        self._seconds: defaultdict[tuple[Side, int], float] = defaultdict(float)
        self._timed: tuple[Side, int] | None = None
        self._timed_since = 0.0

    def is_person(self, record: Record, side: Side) -> bool:
        return False

    def computer_order(self, record: Record) -> Order | None:
        position = record.position
        if position.outcome:
            self._time(None)
            return None
        side = position.chooser
        # Reading the clock for every order would slow random play.
        if (side, position.turn) != self._timed:
            self._time((side, position.turn))
        if position.turn > MOST_TURNS and not position.setup.last_turn:
            return Truce()
        return self._agents[side].decide(position)

    def longest_turn(self, side: Side) -> float:
        """In processor seconds."""
        return max((seconds for (each, _), seconds in self._seconds.items() if each is side), default=0)

    def _time(self, side_and_turn: tuple[Side, int] | None) -> None:
        now = process_time()
        if self._timed:
            self._seconds[self._timed] += now - self._timed_since
        self._timed, self._timed_since = side_and_turn, now


class ComputerPlayers:
    """A player for each side and level, which keeps its plan from one order to the next."""

    def __init__(self, give_way: Callable[[], None]) -> None:
        self._players: dict[tuple[Side, Seat], Agent] = {}
        self._thinker = BackgroundThinker(give_way)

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

    def __init__(self, give_way: Callable[[], None]) -> None:
        """`give_way` is called often from the thread, and may block while something more urgent runs."""
        self._give_way = give_way
        self._question: tuple[Agent, Position] | None = None
        self._answer: Future[Order] = Future()
        self._stop = threading.Event()

    def ask(self, player: Agent, position: Position) -> Order | None:
        """None while it is still thinking."""
        if self._question is None or self._question[0] is not player or self._question[1] is not position:
            self.stop()
            self._question, self._stop = (player, position), threading.Event()
            self._answer = run_in_background(partial(player.decide, position, partial(self._should_stop, self._stop)))
        return self._answer.result() if self._answer.done() else None

    def stop(self) -> None:
        self._stop.set()
        self._question = None

    def _should_stop(self, stop: threading.Event) -> bool:
        self._give_way()
        return stop.is_set()
