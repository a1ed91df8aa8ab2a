"""One roll of an attack, and what each face of it would do (C7, C8, S6, S7).

The forecast and the attack itself both read these, so the chances shown are the real ones.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from mythfire.battle.model.dice import Keep
from mythfire.battle.model.tables import Creature, Result, Terrain, Trait
from mythfire.battle.model.units import Unit
from mythfire.common.frozen import fast_frozen_dataclass
from mythfire.geometry.hexes import Hex, distance

OPEN_AIR = Terrain("air")


class Harm(IntEnum):
    """Mildest first. A retreat's value is its steps."""

    NONE = 0
    RETREAT_1 = 1
    RETREAT_2 = 2
    DESTROYED = 3


class SpecialRule(Enum):
    """A rule that makes a unit's fate differ from the table's result."""

    SAFE = "C8"
    STEADFAST = "S6"
    FEAR = "S7"


class CombatEffect(NamedTuple):
    unit: Unit
    harm: Harm
    away_from: tuple[Hex, ...]
    special_rule: SpecialRule | None = None


_TO_ATTACKERS = {Result.AR1: Harm.RETREAT_1, Result.AR2: Harm.RETREAT_2, Result.AX: Harm.DESTROYED}
_TO_TARGETS = {
    Result.NR: Harm.NONE,
    Result.DR1: Harm.RETREAT_1,
    Result.DR2: Harm.RETREAT_2,
    Result.DX: Harm.DESTROYED,
}


@fast_frozen_dataclass
class Roll:
    attackers: tuple[Unit, ...]
    targets: tuple[Unit, ...]
    attack: int
    defense: int
    odds: int
    shifted_by: Terrain
    column: int
    results: tuple[Result, ...]
    covered_by: Terrain
    """OPEN_AIR where cover does not count."""
    keep: Keep
    is_extra: bool
    safe: frozenset[str]
    fear: bool

    @property
    def is_duel(self) -> bool:
        """A Hero on both sides."""
        return has_hero(self.attackers) and has_hero(self.targets)

    def modified(self, face: int) -> int:
        return max(1, min(6, face + self.covered_by.cover))

    def result(self, face: int) -> Result:
        return self.results[self.modified(face) - 1]

    def effects(self, face: int) -> tuple[CombatEffect, ...]:
        """On each unit that the result is for, as the order named them."""
        result = self.result(face)
        if result in _TO_TARGETS:
            foes = [unit.hex for unit in self.attackers]
            harms = [(unit, *harm_to_target(unit.creature, result, fear=self.fear)) for unit in self.targets]
        else:
            foes = [unit.hex for unit in self.targets]
            harms = [(unit, *self._harm_to_attacker(unit, result)) for unit in self.attackers]
        return tuple(
            CombatEffect(unit, harm, nearest_hexes(unit.hex, foes) if harm else (), special_rule)
            for unit, harm, special_rule in harms
            if harm or special_rule
        )

    def _harm_to_attacker(self, unit: Unit, result: Result) -> tuple[Harm, SpecialRule | None]:
        return (Harm.NONE, SpecialRule.SAFE) if unit.id in self.safe else harm_to_attacker(unit.creature, result)


def harm_to_target(creature: Creature, result: Result, *, fear: bool) -> tuple[Harm, SpecialRule | None]:
    """C7 and S7, for a result from NR up."""
    harm = _TO_TARGETS[result]
    if fear and harm <= Harm.RETREAT_1 and Trait.MAN_TYPE in creature.traits and not creature.is_hero:
        return _unless_steadfast(creature, Harm(harm + 1), SpecialRule.FEAR)
    return _unless_steadfast(creature, harm, None)


def harm_to_attacker(creature: Creature, result: Result) -> tuple[Harm, SpecialRule | None]:
    """C7, for a result below NR and an attacker that is not safe."""
    return _unless_steadfast(creature, _TO_ATTACKERS[result], None)


def has_hero(units: Sequence[Unit]) -> bool:
    return any(unit.creature.is_hero for unit in units)


def nearest_hexes(place: Hex, foes: Sequence[Hex]) -> tuple[Hex, ...]:
    """R2: those that a unit there retreats from."""
    if len(foes) == 1:
        return (foes[0],)
    least = min(distance(place, foe) for foe in foes)
    return tuple(sorted({foe for foe in foes if distance(place, foe) == least}))


def _unless_steadfast(creature: Creature, harm: Harm, why: SpecialRule | None) -> tuple[Harm, SpecialRule | None]:
    """S6."""
    if harm is Harm.RETREAT_1 and Trait.STEADFAST in creature.traits:
        return Harm.NONE, SpecialRule.STEADFAST
    return harm, why
