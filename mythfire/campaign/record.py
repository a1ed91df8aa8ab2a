"""A campaign: a set-up, the orders played so far, and the battles fought along the way."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from mythfire.battle.model.events import Note
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.record import Record
from mythfire.campaign.model.draws import Draw, nth_draw
from mythfire.campaign.model.events import CouncilRevealed, YearBegan
from mythfire.campaign.model.orders import Report, WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.opening import opening
from mythfire.campaign.rules.referee import WarStep
from mythfire.campaign.text.notation import WrittenOrder, parse_war_order
from mythfire.common import limits


class KeptBattle(NamedTuple):
    """A campaign's battle as text, which is played again only when someone opens it."""

    setup: Setup
    orders: tuple[str, ...]
    notes: tuple[Note, ...] = ()

    @classmethod
    def of(cls, record: Record) -> "KeptBattle":
        return cls(record.setup, tuple(str(step.order) for step in record.steps), record.notes)

    def replay(self) -> Record:
        """Up to the first order that is refused."""
        record = Record(self.setup)
        for order in self.orders:
            if isinstance(record.play(order), Refusal):
                break
        record.set_notes(self.notes)
        return record


class WarRecord:
    def __init__(self, setup: WarSetup) -> None:
        self.setup = setup
        """With the players as they are now. The positions keep those that they were made with."""
        self._opening = opening(setup)
        self._steps: list[WarStep] = []
        self._draws_used = 0
        self.battles: dict[int, KeptBattle] = {}
        """By the number of the `stand` that began each, counted from 1."""
        self.draw: Draw | None = None
        """In place of the seed's."""

    @property
    def steps(self) -> Sequence[WarStep]:
        return self._steps

    @property
    def position(self) -> WarPosition:
        return self.position_after(len(self._steps))

    def position_after(self, orders: int) -> WarPosition:
        return self._steps[orders - 1].position if orders else self._opening

    def year_starts(self) -> list[int]:
        """For each year, the orders played before it."""
        began = (at for at, step in enumerate(self._steps, 1) if step.events and isinstance(step.events[-1], YearBegan))
        return [0, *began]

    def check(self, order: WarOrder | str) -> Refusal | None:
        step = self._step(order, self._seeded_draw())
        return step if isinstance(step, Refusal) else None

    def play(self, order: WarOrder | str) -> WarStep | Refusal:
        step = self._step(order, self.draw or self._seeded_draw())
        if isinstance(step, WarStep):
            self._add(step)
        return step

    def copy(self) -> "WarRecord":
        twin = copy(self)
        twin._steps, twin.battles = list(self._steps), dict(self.battles)
        return twin

    def branch(self, orders: int, seed: int | None, title: str) -> "WarRecord":
        """A new campaign with the same first orders and their dice, and other dice from there on."""
        branch = WarRecord(replace(self.setup, seed=seed, title=title))
        for step in self._steps[:orders]:
            branch.play(str(step))
        branch.battles = {at: battle for at, battle in self.battles.items() if at < orders}
        return branch

    def why_not_undo(self) -> str | None:
        if not self._steps:
            return "There is nothing to undo."
        if self._steps[-1].rolls:
            return "A die has been rolled, and undo never crosses a die."
        if any(isinstance(event, CouncilRevealed) for event in self._steps[-1].events):
            return "The councils have been revealed, and undo never hides a secret again."
        if len(self._steps) - isinstance(self._steps[-1].order, Report) in self.battles:
            return "The battle has been joined, and undo never crosses a battle."
        return None

    def undo(self) -> WarStep:
        """Takes back the last order, which `why_not_undo` must allow."""
        return self._steps.pop()

    def _step(self, order: WarOrder | str, draw: Draw) -> WarStep | Refusal:
        written = parse_war_order(order) if isinstance(order, str) else WrittenOrder(order)
        if isinstance(written, Refusal):
            return written
        if len(self._steps) >= limits.WAR_ORDERS:
            return Refusal("Y5", f"The campaign has reached the limit of {limits.WAR_ORDERS:,} orders.")
        if written.rolls:
            return referee.play_with_rolls(self.position, *written)
        return referee.play(self.position, written.order, draw)

    def _add(self, step: WarStep) -> None:
        self._steps.append(step)
        self._draws_used += len(step.rolls)

    def _seeded_draw(self) -> Draw:
        numbers = count(self._draws_used + 1)
        return lambda faces: nth_draw(self.setup.seed, next(numbers), faces)
