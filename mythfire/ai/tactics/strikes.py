"""What each piece could attack from a post."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from mythfire.ai.tactics.scene import Piece, Post, Scene, posed
from mythfire.rules.hexes import distance
from mythfire.rules.position import Position
from mythfire.rules.rolls import is_distant, is_safe
from mythfire.rules.tables import Weapon
from mythfire.rules.targeting import Blow, uses_left, why_not_strike
from mythfire.rules.units import Unit

Targets = tuple[Piece, ...]

_WIDEST_SPREAD = 3
_SPREAD_AMONG = 6
"""Only so many of the targets in range are tried in spreads, as their combinations multiply."""


@dataclass(eq=False, slots=True)
class Strike:
    """One use of a weapon, aimed."""

    piece: Piece
    unit: Unit
    """As it stands when it strikes."""
    weapon: Weapon
    targets: Targets
    is_safe: bool
    from_afar: bool


class Arm(NamedTuple):
    """One use of a weapon, with every way to aim it. A Hydra has five."""

    singles: tuple[Strike, ...]
    spreads: tuple[Strike, ...]


def arms_at(scene: Scene, piece: Piece, post: Post) -> list[Arm]:
    position, unit = scene.position, posed(piece, post)
    arms = []
    for weapon in piece.creature.attacks:
        near = scene.ring(post.hex, *weapon.range) & scene.enemy_hexes
        if near and (
            prey := [
                enemy
                for enemy in scene.theirs
                if near & scene.bit[enemy.unit.hex] and _may_strike(position, unit, weapon, enemy)
            ]
        ):
            singles = tuple(_strike(scene, piece, unit, weapon, (enemy,)) for enemy in prey)
            spreads = tuple(_strike(scene, piece, unit, weapon, targets) for targets in _spreads(weapon, prey))
            arms += [Arm(singles, spreads)] * uses_left(position, unit, weapon)
    return arms


def hardest_blow(scene: Scene, piece: Piece, post: Post, target: Piece) -> tuple[Strike, ...]:
    """Its strongest weapon that can hit the target from there, once for each head that may go at it."""
    position, unit, bit = scene.position, posed(piece, post), scene.bit[target.unit.hex]
    for weapon in sorted(piece.creature.attacks, key=lambda weapon: -weapon.strength):
        if scene.ring(post.hex, *weapon.range) & bit and _may_strike(position, unit, weapon, target):
            heads = min(uses_left(position, unit, weapon), weapon.most_against(target.creature.size))
            return (_strike(scene, piece, unit, weapon, (target,)),) * heads
    return ()


def _may_strike(position: Position, unit: Unit, weapon: Weapon, enemy: Piece) -> bool:
    target = enemy.unit
    return target.id not in position.done.attacked and not why_not_strike(position, Blow(unit, weapon), [target])


def _spreads(weapon: Weapon, prey: list[Piece]) -> Iterator[Targets]:
    """C5, where the weapon is a match for the whole group."""
    if weapon.spread and not weapon.fire:
        for width in range(2, min(len(prey), _WIDEST_SPREAD) + 1):
            for targets in combinations(prey[:_SPREAD_AMONG], width):
                if weapon.strength >= sum(target.creature.defense for target in targets) and all(
                    distance(first.unit.hex, second.unit.hex) <= 1 for first, second in combinations(targets, 2)
                ):
                    yield targets


def _strike(scene: Scene, piece: Piece, unit: Unit, weapon: Weapon, targets: Targets) -> Strike:
    units = [target.unit for target in targets]
    from_afar = unit.flying or is_distant(unit, units)
    return Strike(piece, unit, weapon, targets, is_safe(scene.position, unit, units), from_afar)
