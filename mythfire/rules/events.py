"""What an order made happen, for the screen to animate and the chronicle to word."""

from typing import NamedTuple

from mythfire.rules.hexes import Hex
from mythfire.rules.position import Outcome, Phase, Position
from mythfire.rules.rolls import Roll
from mythfire.rules.sides import Side
from mythfire.rules.tables import Result
from mythfire.rules.units import Unit
from mythfire.rules.values import value


@value
class Moved:
    before: Unit
    after: Unit


@value
class Rallied:
    unit: Unit
    face: int
    prayed: bool
    succeeded: bool


@value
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


@value
class Destroyed:
    unit: Unit
    trapped: bool = False


@value
class Retreated:
    unit: Unit
    path: tuple[Hex, ...]


@value
class SetDown:
    unit: Unit
    to: Hex


@value
class Bought:
    unit: Unit


@value
class PhaseBegan:
    turn: int
    phase: Phase
    side: Side


@value
class Ended:
    outcome: Outcome


Event = Moved | Rallied | Rolled | Destroyed | Retreated | SetDown | Bought | PhaseBegan | Ended


class Change(NamedTuple):
    position: Position
    events: tuple[Event, ...] = ()

    def then(self, later: "Change") -> "Change":
        return Change(later.position, self.events + later.events)
