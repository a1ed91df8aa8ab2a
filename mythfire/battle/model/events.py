"""What an order made happen, for the screen to animate and the chronicle to word, and notes from between orders."""

from dataclasses import dataclass
from typing import NamedTuple

from mythfire.battle.model.goals import Goal, HoldGoal
from mythfire.battle.model.position import Outcome, Phase, Position
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Result
from mythfire.battle.model.units import Unit
from mythfire.common.frozen import fast_frozen_dataclass
from mythfire.geometry.hexes import Hex


@fast_frozen_dataclass
class Moved:
    before: Unit
    after: Unit


@fast_frozen_dataclass
class Rallied:
    unit: Unit
    face: int
    prayed: bool
    succeeded: bool


@dataclass(frozen=True, slots=True)
class Rolled:
    roll: Roll
    thrown: tuple[int, ...]
    """Empty if the gods named the face."""
    face: int

    @property
    def die(self) -> int:
        return self.roll.modified(self.face)

    @property
    def result(self) -> Result:
        return self.roll.result(self.face)


@dataclass(frozen=True, slots=True)
class Destroyed:
    unit: Unit
    trapped: bool = False


@dataclass(frozen=True, slots=True)
class Retreated:
    unit: Unit
    path: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class SetDown:
    unit: Unit
    to: Hex


@dataclass(frozen=True, slots=True)
class Bought:
    unit: Unit


@dataclass(frozen=True, slots=True)
class Entered:
    unit: Unit


@dataclass(frozen=True, slots=True)
class Exited:
    unit: Unit


@dataclass(frozen=True, slots=True)
class GoalTaken:
    """A place has changed hands."""

    goal: HoldGoal
    side: Side


@dataclass(frozen=True, slots=True)
class GoalScored:
    """A goal that wins brings no points."""

    goal: Goal
    side: Side
    points: float


@fast_frozen_dataclass
class PhaseBegan:
    turn: int
    phase: Phase
    side: Side


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


UnitEvent = Moved | Rallied | Rolled | Destroyed | Retreated | SetDown | Bought | Entered | Exited
Event = UnitEvent | GoalTaken | GoalScored | PhaseBegan | Ended


class Change(NamedTuple):
    position: Position
    events: tuple[Event, ...] = ()

    def then(self, later: "Change") -> "Change":
        return Change(later.position, self.events + later.events)


@dataclass(frozen=True)
class SeatChanged:
    """A side changed hands after so many orders."""

    at: int
    side: Side
    was: Seat


@dataclass(frozen=True)
class TakenUp:
    """Play went on from a save or a replay after so many orders, so the dice that follow may be a second try."""

    at: int


Note = SeatChanged | TakenUp
"""Something that happened at the table, of which the rules know nothing."""
