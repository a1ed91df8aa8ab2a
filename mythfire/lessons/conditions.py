"""What a lesson can wait for. Each is something that one order brings about, and then it stays met."""

from dataclasses import dataclass

from mythfire.battle.model.events import (
    Destroyed,
    Entered,
    Exited,
    GoalTaken,
    Moved,
    PhaseBegan,
    Rallied,
    Retreated,
    Rolled,
)
from mythfire.battle.model.orders import Attack, Rally
from mythfire.battle.model.position import Phase
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.targeting import can_hit
from mythfire.geometry.hexes import Hex

PUPIL = Side.WEST


@dataclass(frozen=True)
class Reaches:
    unit: str
    hexes: frozenset[Hex]

    def is_met_by(self, step: PlayedOrder) -> bool:
        unit = _moved(step, self.unit)
        return unit is not None and unit.hex in self.hexes


@dataclass(frozen=True)
class Retreats:
    unit: str
    hexes: frozenset[Hex]

    def is_met_by(self, step: PlayedOrder) -> bool:
        retreats = (event for event in step.events if isinstance(event, Retreated))
        return any(each.unit.id == self.unit and each.path[-1] in self.hexes for each in retreats)


@dataclass(frozen=True)
class Threatens:
    unit: str
    enemy: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        unit, enemy = _moved(step, self.unit), step.position.forces.get(self.enemy)
        return bool(unit and enemy and any(can_hit(unit, weapon, enemy) for weapon in unit.creature.attacks))


@dataclass(frozen=True)
class Mounts:
    unit: str
    mount: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        unit = _moved(step, self.unit)
        return unit is not None and unit.mount == self.mount


@dataclass(frozen=True)
class Rallies:
    unit: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        return any(isinstance(each, Rallied) and each.succeeded and each.unit.id == self.unit for each in step.events)


@dataclass(frozen=True)
class Begins:
    """One of the pupil's phases."""

    phase: Phase
    turn: int | None = None

    def is_met_by(self, step: PlayedOrder) -> bool:
        begun = (event for event in step.events if isinstance(event, PhaseBegan) and event.side is PUPIL)
        return any(each.phase is self.phase and self.turn in (None, each.turn) for each in begun)


@dataclass(frozen=True)
class Attacks:
    unit: str
    enemy: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        return any(_has(roll.attackers, self.unit) and not roll.is_extra for roll in _rolls_on(step, self.enemy))


@dataclass(frozen=True)
class Burns:
    unit: str
    victim: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        return any(_has(roll.attackers, self.unit) and roll.is_extra for roll in _rolls_on(step, self.victim))


@dataclass(frozen=True)
class Faces:
    """A roll on this column or a higher one."""

    unit: str
    column: int

    def is_met_by(self, step: PlayedOrder) -> bool:
        return any(roll.column >= self.column for roll in _rolls_on(step, self.unit))


@dataclass(frozen=True)
class Prays:
    unit: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        match step.order:
            case Attack(_, attackers, prayer) if prayer:
                return any(attacker.unit == self.unit for attacker in attackers)
            case Rally(unit, prayer) if prayer:
                return unit == self.unit
        return False


@dataclass(frozen=True)
class Falls:
    unit: str
    only_if_trapped: bool = False

    def is_met_by(self, step: PlayedOrder) -> bool:
        deaths = (event for event in step.events if isinstance(event, Destroyed) and event.unit.id == self.unit)
        return any(death.trapped or not self.only_if_trapped for death in deaths)


@dataclass(frozen=True)
class Enters:
    unit: str
    hexes: frozenset[Hex]
    """With none, any will do."""

    def is_met_by(self, step: PlayedOrder) -> bool:
        entered = (event.unit for event in step.events if isinstance(event, Entered))
        return any(unit.id == self.unit and (unit.hex in self.hexes or not self.hexes) for unit in entered)


@dataclass(frozen=True)
class Exits:
    unit: str

    def is_met_by(self, step: PlayedOrder) -> bool:
        return any(isinstance(event, Exited) and event.unit.id == self.unit for event in step.events)


@dataclass(frozen=True)
class Takes:
    """The pupil comes to hold the place that has this hex."""

    place: Hex

    def is_met_by(self, step: PlayedOrder) -> bool:
        taken = (event for event in step.events if isinstance(event, GoalTaken))
        return any(each.side is PUPIL and self.place in each.goal.hexes for each in taken)


@dataclass(frozen=True)
class Wins:
    def is_met_by(self, step: PlayedOrder) -> bool:
        outcome = step.position.outcome
        return outcome is not None and outcome.winner is PUPIL


_OfMoving = Reaches | Threatens | Mounts | Rallies | Enters | Exits
_OfFighting = Attacks | Burns | Faces | Prays | Retreats | Falls
Condition = _OfMoving | _OfFighting | Begins | Takes | Wins


def _moved(step: PlayedOrder, unit_id: str) -> Unit | None:
    return next((each.after for each in step.events if isinstance(each, Moved) and each.after.id == unit_id), None)


def _rolls_on(step: PlayedOrder, unit_id: str) -> list[Roll]:
    return [event.roll for event in step.events if isinstance(event, Rolled) and _has(event.roll.targets, unit_id)]


def _has(units: tuple[Unit, ...], unit_id: str) -> bool:
    return any(unit.id == unit_id for unit in units)
