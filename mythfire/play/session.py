"""A battle being played: at the screen, in a lesson, or between two programs.

A session is handed everything that differs between those: its seats, its dice, its storage, and what to do with the
result.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mythfire.battle.model.dice import Dice
from mythfire.battle.model.orders import End, Order, Resign, Truce, dice_of
from mythfire.battle.model.position import Outcome, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.common import limits
from mythfire.play.seats import Seats


@dataclass(frozen=True)
class BattleResult:
    """Every unit still has the `identity` that it came with."""

    outcome: Outcome
    survivors: tuple[Unit, ...]
    """Those on the board, then those that left it, then those that never entered."""
    fallen: tuple[Unit, ...]

    @classmethod
    def of(cls, end: Position) -> "BattleResult | None":
        """None while the battle goes on."""
        if not end.outcome:
            return None
        return cls(end.outcome, (*end.forces, *end.progress.departed, *end.progress.to_come), end.fallen)


class Storage:
    """Where a battle is kept as it is played. This one keeps nothing."""

    @property
    def path(self) -> Path | None:
        return None

    @property
    def failure(self) -> OSError | None:
        """Why the last write failed, if it did."""
        return None

    def save(self, record: Record) -> None:
        """After any change but a new order."""

    def save_orders(self, record: Record, first: int) -> None:
        """After new orders, which begin at the place `first`."""

    def ensure_saved(self, record: Record) -> OSError | None:
        """Waits until the battle is safe, and gives why it is not."""
        return None


class Session:
    def __init__(
        self,
        record: Record,
        seats: Seats,
        *,
        dice: Dice | None = None,
        storage: Storage | None = None,
        on_result: Callable[[BattleResult], object] = lambda result: None,
        fixed_orders: int = 0,
    ) -> None:
        """Without `dice`, they follow from the seed. The first `fixed_orders` of the record cannot be undone.

        `on_result` is called when an order ends the battle, and again if that is undone and it ends anew.
        """
        self.record, self.seats, self.storage = record, seats, storage or Storage()
        self._on_result, self._fixed_orders = on_result, fixed_orders
        self._undone: list[tuple[Order, ...]] = []
        self._act_began: dict[int, int] = {}
        """For the place of each order that was given here, that of the first one given with it."""
        record.dice = dice
        if not record.position.outcome:
            self._play_forced_orders()
            self._hand_back_any_result()

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def result(self) -> BattleResult | None:
        return BattleResult.of(self.record.position)

    def is_persons_turn(self, position: Position) -> bool:
        """Whether someone at the screen gives the next order there."""
        return not position.outcome and self.seats.is_person(self.record, position.chooser)

    def reseat(self, side: Side, seat: Seat) -> None:
        self.seats.stop_thinking()
        self.record.reseat(side, seat)
        self.storage.save(self.record)

    def play(self, *orders: Order) -> Sequence[PlayedOrder] | Refusal:
        """The orders' steps, and those of the orders that then needed nobody's choice.

        Several are one act, which one undo takes back. It stops at any that is refused.
        """
        record = self.record
        first = len(record.steps)
        for order in orders:
            if isinstance(refusal := record.play(order), Refusal):
                if len(record.steps) == first:
                    return refusal
                break
            self._act_began[len(record.steps) - 1] = first
            self._play_forced_orders()
        if self._undone:
            self._undone = self._undone[:-1] if orders == self._undone[-1] else []
        self.storage.save_orders(record, first)
        self._hand_back_any_result()
        return record.steps[first:]

    def let_computer_play(self, *, hold: bool = False) -> Sequence[PlayedOrder]:
        """Plays its order if that is ready, and gives the steps. With `hold` it may think, but not yet play."""
        order = self.seats.computer_order(self.record)
        if order is None or hold:
            return ()
        if isinstance(steps := self.play(order), Refusal):
            raise AssertionError(f"The computer ordered '{order}'. {steps}")
        return steps

    def play_to_the_end(self) -> BattleResult:
        """For seats that need no person, and never wait. Nobody is watching, so it is stored only at the end."""
        record, seats = self.record, self.seats
        while order := seats.forced_order(record) or seats.computer_order(record):
            if isinstance(refusal := record.play(order), Refusal):
                raise AssertionError(f"The computer ordered '{order}'. {refusal}")
        self.storage.save(record)
        self._hand_back_any_result()
        if (result := self.result) is None:
            raise AssertionError("The battle waits for a person.")
        return result

    @property
    def orders_to_redo(self) -> tuple[Order, ...]:
        return self._undone[-1] if self._undone else ()

    @property
    def place_if_undone(self) -> int:
        """Undo steps over forced orders, and over those of a side that the computer now has. -1 if no order is left."""
        steps = self.record.steps
        for at in reversed(range(self._fixed_orders, len(steps))):
            order, before = steps[at].order, self.record.position_after(at)
            is_a_persons = isinstance(order, Resign | Truce) or self.is_persons_turn(before)
            was_forced = at >= limits.ORDERS - 1 or (order == End() and self.seats.ends_by_itself(self.record, at))
            if dice_of(order) or (is_a_persons and not was_forced):
                return self._act_began.get(at, at)
        return -1

    def why_not_undo(self) -> str | None:
        return self.record.why_not_undo(len(self.record.steps) - self.place_if_undone)

    def undo(self) -> None:
        """Takes back a person's last act, which `why_not_undo` must allow."""
        place, steps = self.place_if_undone, self.record.steps
        given = [at for at in range(place, len(steps)) if self._act_began.pop(at, None) == place or at == place]
        self._undone.append(tuple(steps[at].order for at in given))
        for _ in range(len(steps) - place):
            self.record.undo()
        self.storage.save(self.record)

    def rewind(self, orders: int) -> None:
        """To where so many were played. Unlike undo this crosses a die, so it is only for dice that follow a seed."""
        setup = self.record.setup
        self.record, self._undone = self.record.branch(orders, setup.seed, setup.title), []
        self._act_began = {at: began for at, began in self._act_began.items() if at < orders}
        self.storage.save(self.record)

    def save_now(self) -> OSError | None:
        """Stores even a battle in which no order has been given. Gives why that failed."""
        self.storage.save(self.record)
        return self.ensure_saved()

    def ensure_saved(self) -> OSError | None:
        """Waits until the battle is safe in its storage, and gives why it is not."""
        return self.storage.ensure_saved(self.record)

    def _play_forced_orders(self) -> None:
        while order := self.seats.forced_order(self.record):
            self.record.play(order)

    def _hand_back_any_result(self) -> None:
        if result := self.result:
            self._on_result(result)
