"""The rolls of an attack, and what each face would do (C6 to C8, S1, S3, S6, S7).

The forecast and the attack itself both read these, so the chances shown are the real ones.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from mythfire.rules.dice import Keep
from mythfire.rules.hexes import Hex, beyond, distance
from mythfire.rules.position import Position
from mythfire.rules.tables import Result, Terrain, Trait
from mythfire.rules.targeting import Blow, can_hit, total_strength
from mythfire.rules.units import Unit
from mythfire.rules.values import value

OPEN_AIR = Terrain("air")


class Harm(IntEnum):
    """Mildest first. A retreat's value is its steps."""

    NONE = 0
    RETREAT_1 = 1
    RETREAT_2 = 2
    DESTROYED = 3


class Twist(Enum):
    """A rule that makes a unit's fate differ from the table's result."""

    SAFE = "C8"
    STEADFAST = "S6"
    FEAR = "S7"


class Effect(NamedTuple):
    unit: Unit
    harm: Harm
    away_from: tuple[Hex, ...]
    twist: Twist | None = None


_TO_ATTACKERS = {Result.AR1: Harm.RETREAT_1, Result.AR2: Harm.RETREAT_2, Result.AX: Harm.DESTROYED}
_TO_TARGETS = {
    Result.NR: Harm.NONE,
    Result.DR1: Harm.RETREAT_1,
    Result.DR2: Harm.RETREAT_2,
    Result.DX: Harm.DESTROYED,
}


@value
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
        return _has_hero(self.attackers) and _has_hero(self.targets)

    def modified(self, face: int) -> int:
        return max(1, min(6, face + self.covered_by.cover))

    def result(self, face: int) -> Result:
        return self.results[self.modified(face) - 1]

    def effects(self, face: int) -> tuple[Effect, ...]:
        """On each unit that the result is for, as the order named them."""
        result = self.result(face)
        if result in _TO_TARGETS:
            found = [self._on_target(unit, _TO_TARGETS[result]) for unit in self.targets]
        else:
            found = [self._on_attacker(unit, _TO_ATTACKERS[result]) for unit in self.attackers]
        return tuple(_braced(effect) for effect in found if effect.harm or effect.twist)

    def _on_target(self, unit: Unit, harm: Harm) -> Effect:
        away_from = _nearest(unit, self.attackers)
        fearful = Trait.MAN_TYPE in unit.creature.traits and not unit.creature.is_hero
        if self.fear and fearful and harm <= Harm.RETREAT_1:
            return Effect(unit, Harm(harm + 1), away_from, Twist.FEAR)
        return Effect(unit, harm, away_from)

    def _on_attacker(self, unit: Unit, harm: Harm) -> Effect:
        if unit.id in self.safe:
            return Effect(unit, Harm.NONE, (), Twist.SAFE)
        return Effect(unit, harm, _nearest(unit, self.targets))


def odds_of(attack: int, defense: int) -> int:
    """C6."""
    return attack // defense if attack > defense else -(defense // attack)


def shifted(odds: int, shift: int) -> int:
    """C6: along a ladder that has no 0."""
    rung = (odds - 1 if odds > 0 else odds) + shift
    return rung + 1 if rung >= 0 else rung


def rolls_of(position: Position, blows: Sequence[Blow], targets: Sequence[Unit]) -> tuple[Roll, ...]:
    """The main roll of a legal attack, then fire's extra rolls in S3's order."""
    attackers = tuple(blow.unit for blow in blows)
    safe = frozenset(unit.id for unit in attackers if is_safe(position, unit, targets))
    fear = any(blow.weapon.fear for blow in blows)
    main = _roll(position, attackers, tuple(targets), total_strength(blows), safe, is_extra=False, fear=fear)
    extras = [
        _roll(position, (blow.unit,), (burned,), strength, frozenset([blow.unit.id]), is_extra=True, fear=False)
        for blow in blows
        if blow.weapon.fire
        for burned, strength in _burned(position, blow, targets[0])
        if strength >= 1
    ]
    return (main, *extras)


def is_safe(position: Position, attacker: Unit, targets: Sequence[Unit]) -> bool:
    """C8."""
    if is_distant(attacker, targets):
        return True
    foes = [foe for target in targets for foe in (target, position.forces.partner(target)) if foe]
    return not any(can_hit(foe, weapon, attacker) for foe in foes for weapon in foe.creature.attacks)


def is_distant(attacker: Unit, targets: Sequence[Unit]) -> bool:
    return all(distance(attacker.hex, target.hex) > 1 for target in targets)


def _burned(position: Position, blow: Blow, target: Unit) -> Iterator[tuple[Unit, int]]:
    for unit in position.forces.at(target.hex):
        if unit.id != target.id and can_hit(blow.unit, blow.weapon, unit):
            yield unit, int(blow.strength)
    if blow.weapon.beyond and (behind := beyond(blow.unit.hex, target.hex)) is not None:
        for unit in position.forces.at(behind):
            yield unit, blow.weapon.beyond


def _roll(
    position: Position,
    attackers: tuple[Unit, ...],
    targets: tuple[Unit, ...],
    attack: int,
    safe: frozenset[str],
    *,
    is_extra: bool,
    fear: bool,
) -> Roll:
    tables = position.setup.tables
    defense = sum(target.creature.defense for target in targets)
    odds = odds_of(attack, defense)
    grounds = [OPEN_AIR if target.flying else position.board.terrain[target.hex] for target in targets]
    shifted_by = min(grounds, key=lambda ground: ground.shift)
    column = max(tables.columns[0], min(tables.columns[-1], shifted(odds, shifted_by.shift)))
    from_afar = all(unit.flying or is_distant(unit, targets) for unit in attackers)
    return Roll(
        attackers=attackers,
        targets=targets,
        attack=attack,
        defense=defense,
        odds=odds,
        shifted_by=shifted_by,
        column=column,
        results=tables.combat[column],
        covered_by=min(grounds, key=lambda ground: ground.cover) if from_afar else OPEN_AIR,
        keep=_keep(attackers, targets),
        is_extra=is_extra,
        safe=safe,
        fear=fear,
    )


def _keep(attackers: Sequence[Unit], targets: Sequence[Unit]) -> Keep:
    """S1."""
    favored = _has_hero(attackers)
    if favored == _has_hero(targets):
        return Keep.ONLY
    return Keep.HIGHER if favored else Keep.LOWER


def _has_hero(units: Sequence[Unit]) -> bool:
    return any(unit.creature.is_hero for unit in units)


def _nearest(unit: Unit, opponents: Sequence[Unit]) -> tuple[Hex, ...]:
    """R2."""
    if len(opponents) == 1:
        return (opponents[0].hex,)
    least = min(distance(unit.hex, opponent.hex) for opponent in opponents)
    return tuple(sorted({opponent.hex for opponent in opponents if distance(unit.hex, opponent.hex) == least}))


def _braced(effect: Effect) -> Effect:
    """S6."""
    if effect.harm is Harm.RETREAT_1 and Trait.STEADFAST in effect.unit.creature.traits:
        return Effect(effect.unit, Harm.NONE, (), Twist.STEADFAST)
    return effect
