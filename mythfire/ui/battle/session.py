"""A battle being played at the screen: its record, what can be redone, and its autosave."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from mythfire.battle.model.dice import Dice
from mythfire.battle.model.orders import End, Order, Resign, Truce, dice_of
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.files import limits
from mythfire.files.formats.battle import GrowingSave
from mythfire.files.storage.autosave import Autosave
from mythfire.files.storage.folders import Folder
from mythfire.play.dice import fresh_dice

_UNNOTICED_SECONDS = 0.01


def is_idle(position: Position) -> bool:
    """Whether the phase has nothing left to do but end."""
    return position.outcome is None and next(phase_orders(position), None) is None


class Session:
    def __init__(self, record: Record, continues: Path | None = None, dice: Dice | None = fresh_dice) -> None:
        """`dice` are for a battle that has no seed."""
        self.record = record
        record.dice = dice if record.setup.seed is None else None
        self.autosave = Autosave(Folder.AUTOSAVES.path, record.setup.title or "Battle", continues)
        self._save = GrowingSave()
        self._undone: list[Order] = []
        self._play_on()

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def order_to_redo(self) -> Order | None:
        return self._undone[-1] if self._undone else None

    def computer_at(self, position: Position) -> Seat | None:
        """The level at which the computer gives the next order there, if it does."""
        player = self.record.setup.players[position.chooser]
        return player.seat if player.is_computer and not position.outcome else None

    def reseat(self, side: Side, seat: Seat) -> None:
        self.record.reseat(side, seat)
        self._after_change()

    def play(self, order: Order) -> Sequence[PlayedOrder] | Refusal:
        """The order's step, and those of any phases that then ended by themselves."""
        # The disk is then at most this one order behind, unless it is so slow that waiting would show.
        self.autosave.flush(_UNNOTICED_SECONDS)
        if refusal := self.record.check(order):
            return refusal
        if self.autosave.has_gone_on_elsewhere():
            self.record.take_up()
        played_before = len(self.record.steps)
        self.record.play(order)
        self._undone = self._undone[:-1] if order == self.order_to_redo else []
        self._play_on()
        self._after_change()
        steps = self.record.steps[played_before:]
        if dice_of(steps[0].order):
            # A die is on disk before it is shown, so that quitting takes nothing back.
            self.autosave.flush()
        return steps

    def why_not_undo(self) -> str | None:
        return self.record.why_not_undo(self._orders_to_undo())

    def position_if_undone(self) -> Position:
        return self.record.position_after(len(self.record.steps) - self._orders_to_undo())

    def undo(self) -> None:
        """Takes back a player's last order, which `why_not_undo` must allow."""
        undone = [self.record.undo() for _ in range(self._orders_to_undo())]
        self._undone.append(undone[-1].order)
        self._after_change()

    def _orders_to_undo(self) -> int:
        """Undo steps over the computer's orders, and over phases that ended by themselves."""
        steps = self.record.steps
        for at in reversed(range(len(steps))):
            order, before = steps[at].order, self.record.position_after(at)
            is_a_persons = isinstance(order, Resign | Truce) or not self.computer_at(before)
            if dice_of(order) or (is_a_persons and not (order == End() and is_idle(before))):
                return len(steps) - at
        return len(steps) + 1

    def keep(self) -> None:
        self.autosave.keep(self._text())

    def make_sure(self) -> OSError | None:
        """Waits until the battle is on disk, and gives why it is not."""
        return self.autosave.make_sure(self._text())

    def _text(self) -> Callable[[], str]:
        return partial(self._save.text, self.record.setup, tuple(self.record.steps), self.record.notes)

    def _after_change(self) -> None:
        self.keep()

    def _play_on(self) -> None:
        """Gives the orders that need nobody's choice."""
        while is_idle(self.position) and not self._is_full:
            self.record.play(End())
        if self._is_full and not self.position.outcome:
            self.record.play(Truce())

    @property
    def _is_full(self) -> bool:
        """A save with more orders than the limit could not be opened again."""
        return len(self.record.steps) >= limits.ORDERS - 1
