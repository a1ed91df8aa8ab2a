"""Who gives a battle's orders: people and the computer at a screen, or two programs.

Also the orders that nobody chooses: the end of an idle phase, and the truce that stops an endless battle.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from time import process_time

from mythfire.ai.battle.players import Agent
from mythfire.ai.battle.resignation import GivesUp
from mythfire.battle.model.orders import End, Order, Resign, Truce, dice_of
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import is_idle, would_have_combat
from mythfire.common import limits
from mythfire.play.background_thinking import ComputerPlayers
from mythfire.play.resignation import LostHopes

MOST_TURNS = 200
"""Replacements can feed a battle for ever. Between programs, one with no last turn ends in a truce after this many."""


class Seats(ABC):
    @abstractmethod
    def is_person(self, record: Record, side: Side) -> bool: ...

    def forced_order(self, record: Record) -> Order | None:
        """One that needs nobody's choice. It is played at once, along with the order before it."""
        # A save with more orders than the limit could not be opened again.
        return Truce() if record.order_count >= limits.ORDERS - 1 and not record.position.outcome else None

    def ends_by_itself(self, record: Record, orders: int) -> bool:
        """Whether nobody is asked to end the phase, once so many orders have been played."""
        return is_idle(record.position_after(orders))

    def waits_for_computer(self, record: Record) -> bool:
        return not (record.position.outcome or self.is_person(record, record.position.chooser))

    def computer_order(self, record: Record) -> Order | None:
        """None unless it is the computer's move, and it has made up its mind."""
        return None

    def has_lost_hope(self, record: Record, side: Side) -> bool:
        """Whether someone at the screen should be offered that side's resignation."""
        return False

    def take_offer_to_resign(self, record: Record) -> bool:
        """Whether the computer, before it moves, asks a person to accept its resignation. It asks only once."""
        return False

    def stop_thinking(self) -> None:
        return


class SeatsAtScreen(Seats):
    """As the record's set-up has them, which can change in mid-battle."""

    def __init__(self, yield_to_frames: Callable[[], None], gives_up: GivesUp | None = None) -> None:
        """`gives_up` says when a side has lost hope, if that is not as in any battle."""
        self._computers = ComputerPlayers(yield_to_frames)
        self._hopes = LostHopes(gives_up)

    def is_person(self, record: Record, side: Side) -> bool:
        return not record.setup.players[side].is_computer

    def forced_order(self, record: Record) -> Order | None:
        return super().forced_order(record) or (End() if self.ends_by_itself(record, len(record.steps)) else None)

    def ends_by_itself(self, record: Record, orders: int) -> bool:
        """An idle phase does, unless that would hand over a turn whose last choice a person could still take back."""
        position = record.position_after(orders)
        if not is_idle(position):
            return False
        last = record.steps[orders - 1].order if orders else End()
        if last == End() or dice_of(last) or not self.is_person(record, position.side):
            return True
        was_theirs = record.position_after(orders - 1).chooser is position.side
        return not was_theirs or would_have_combat(position)

    def computer_order(self, record: Record) -> Order | None:
        if not self.waits_for_computer(record):
            return None
        side = record.position.chooser
        if not self.is_person(record, side.enemy) and self.has_lost_hope(record, side):
            return Resign(side)
        return self._computers.order(record.position, record.setup.players[side].seat)

    def has_lost_hope(self, record: Record, side: Side) -> bool:
        return self._hopes.has_lost_hope(record, side)

    def take_offer_to_resign(self, record: Record) -> bool:
        side = record.position.side
        faces_a_person = self.is_person(record, side.enemy) and not self.is_person(record, side)
        return faces_a_person and self._hopes.take_first_offer(record)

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
