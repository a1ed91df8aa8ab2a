"""A battle: a set-up and the orders played so far."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from mythfire.rules import referee
from mythfire.rules.archive import STRETCH, archived
from mythfire.rules.dice import dice_after
from mythfire.rules.events import PhaseBegan
from mythfire.rules.notation import parse_order
from mythfire.rules.orders import Order, dice_of
from mythfire.rules.position import Position
from mythfire.rules.referee import Played
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Seat, Setup
from mythfire.rules.sides import Side

_ROOM = 250_000
"""For the latest positions, counted in units. It comes to about 20 MB, and holds the whole of any usual battle."""

_BARE_POSITION = 20
"""What a position takes besides its units, by that count."""


class Record:
    def __init__(self, setup: Setup) -> None:
        self._opening = Position.opening(setup)
        self.setup = self._opening.setup
        self._steps: list[Played] = []
        self._archived = 0
        self._dice_used = 0

    @property
    def steps(self) -> Sequence[Played]:
        return self._steps

    @property
    def position(self) -> Position:
        return self.position_after(len(self._steps))

    def position_after(self, orders: int) -> Position:
        return self._steps[orders - 1].position if orders else self._opening

    def turn_starts(self) -> list[int]:
        """For each turn, the orders played before it. Asking every position would replay a long battle."""
        starts = [0]
        for played, step in enumerate(self._steps, start=1):
            if isinstance(began := step.events[0], PhaseBegan) and began.turn > len(starts):
                starts.append(played)
        return starts

    def check(self, order: Order | str) -> Refusal | None:
        parsed = parse_order(order) if isinstance(order, str) else order
        return parsed if isinstance(parsed, Refusal) else referee.check(self.position, parsed)

    def play(self, order: Order | str) -> Played | Refusal:
        parsed = parse_order(order) if isinstance(order, str) else order
        if isinstance(parsed, Refusal):
            return parsed
        played = referee.play(self.position, parsed, dice_after(self.setup.seed, self._dice_used))
        if isinstance(played, Played):
            self._steps.append(played)
            self._dice_used += len(dice_of(played.order))
            self._make_room(played.position)
        return played

    def copy(self) -> "Record":
        twin = copy(self)
        twin._steps = list(self._steps)
        return twin

    def reseat(self, side: Side, seat: Seat) -> None:
        """The positions keep the set-up that they were made with, since no rule reads a seat."""
        self.setup = self.setup.seated({side: seat})

    def branch(self, orders: int, seed: int, title: str) -> "Record":
        """A new battle with the same first orders and their dice, and other dice from there on."""
        branch = Record(replace(self.setup, seed=seed, title=title))
        for step in self._steps[:orders]:
            branch.play(step.order)
        return branch

    def why_not_undo(self, orders: int = 1) -> str | None:
        if orders > len(self._steps):
            return "There is nothing to undo."
        if any(dice_of(step.order) for step in self._steps[-orders:]):
            return "A die has been rolled, and undo never crosses a die."
        return None

    def undo(self) -> Played:
        """Takes back the last order, which `why_not_undo` must allow."""
        self._archived = min(self._archived, len(self._steps) - 1)
        return self._steps.pop()

    def _make_room(self, latest: Position) -> None:
        start, end = self._archived, self._archived + STRETCH
        if (len(self._steps) - end) * (len(latest.forces.by_id) + _BARE_POSITION) > _ROOM:
            self._steps[start:end] = archived(self.position_after(start), self._steps[start:end])
            self._archived = end
