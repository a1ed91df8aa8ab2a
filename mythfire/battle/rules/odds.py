"""The rolls that an attack makes: their odds, terrain shifts and cover, and fire's extra rolls (C6, C8, S1, S3)."""

from collections.abc import Iterator, Sequence

from mythfire.battle.model.dice import Keep
from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import OPEN_AIR, Roll, has_hero
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.targeting import AttackPart, can_hit, total_strength
from mythfire.geometry.hexes import beyond, distance


def odds_of(attack: int, defense: int) -> int:
    """C6."""
    return attack // defense if attack > defense else -(defense // attack)


def shifted(odds: int, shift: int) -> int:
    """C6: along a ladder that has no 0."""
    rung = (odds - 1 if odds > 0 else odds) + shift
    return rung + 1 if rung >= 0 else rung


def rolls_of(position: Position, parts: Sequence[AttackPart], targets: Sequence[Unit]) -> tuple[Roll, ...]:
    """The main roll of a legal attack, then fire's extra rolls in S3's order."""
    attackers = tuple(part.unit for part in parts)
    safe = frozenset(unit.id for unit in attackers if is_safe(position, unit, targets))
    fear = any(part.weapon.fear for part in parts)
    main = _roll(position, attackers, tuple(targets), total_strength(parts), safe, is_extra=False, fear=fear)
    extras = [
        _roll(position, (part.unit,), (burned,), strength, frozenset([part.unit.id]), is_extra=True, fear=False)
        for part in parts
        if part.weapon.fire
        for burned, strength in _burned(position, part, targets[0])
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


def _burned(position: Position, part: AttackPart, target: Unit) -> Iterator[tuple[Unit, int]]:
    for unit in position.forces.at(target.hex):
        if unit.id != target.id and can_hit(part.unit, part.weapon, unit):
            yield unit, int(part.strength)
    if part.weapon.beyond and (behind := beyond(part.unit.hex, target.hex)) is not None:
        for unit in position.forces.at(behind):
            yield unit, part.weapon.beyond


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
    favored = has_hero(attackers)
    if favored == has_hero(targets):
        return Keep.ONLY
    return Keep.HIGHER if favored else Keep.LOWER
