"""One roll of an attack, and what each face of it would do (C7, C8, S6, S7).

The forecast and the attack itself both read these, so the chances shown are the real ones.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from mythfire.battle.model.dice import Keep
from mythfire.battle.model.tables import Result, Terrain, Trait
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
            found = [self._on_target(unit, _TO_TARGETS[result]) for unit in self.targets]
        else:
            found = [self._on_attacker(unit, _TO_ATTACKERS[result]) for unit in self.attackers]
        return tuple(_unless_steadfast(effect) for effect in found if effect.harm or effect.special_rule)

    def _on_target(self, unit: Unit, harm: Harm) -> CombatEffect:
        away_from = _nearest(unit, self.attackers)
        fearful = Trait.MAN_TYPE in unit.creature.traits and not unit.creature.is_hero
        if self.fear and fearful and harm <= Harm.RETREAT_1:
            return CombatEffect(unit, Harm(harm + 1), away_from, SpecialRule.FEAR)
        return CombatEffect(unit, harm, away_from)

    def _on_attacker(self, unit: Unit, harm: Harm) -> CombatEffect:
        if unit.id in self.safe:
            return CombatEffect(unit, Harm.NONE, (), SpecialRule.SAFE)
        return CombatEffect(unit, harm, _nearest(unit, self.targets))


def has_hero(units: Sequence[Unit]) -> bool:
    return any(unit.creature.is_hero for unit in units)


def _nearest(unit: Unit, opponents: Sequence[Unit]) -> tuple[Hex, ...]:
    """R2."""
    if len(opponents) == 1:
        return (opponents[0].hex,)
    least = min(distance(unit.hex, opponent.hex) for opponent in opponents)
    return tuple(sorted({opponent.hex for opponent in opponents if distance(unit.hex, opponent.hex) == least}))


def _unless_steadfast(effect: CombatEffect) -> CombatEffect:
    """S6."""
    if effect.harm is Harm.RETREAT_1 and Trait.STEADFAST in effect.unit.creature.traits:
        return CombatEffect(effect.unit, Harm.NONE, (), SpecialRule.STEADFAST)
    return effect
