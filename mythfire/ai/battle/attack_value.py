"""What each piece could attack from a hex, and what one attack is expected to gain."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation, placed_unit
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Trait, Weapon
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_distant, is_safe
from mythfire.battle.rules.targeting import AttackPart, can_hit, uses_left, why_not_strike
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import beyond, distance

Targets = tuple[Piece, ...]

_WIDEST_SPREAD = 3
_SPREAD_AMONG = 6
"""Only so many of the targets in range are tried in spreads, as their combinations multiply."""


@dataclass(eq=False, slots=True)
class AimedWeapon:
    """One use of a weapon, aimed."""

    piece: Piece
    unit: Unit
    """As it stands when it strikes."""
    weapon: Weapon
    targets: Targets
    is_safe: bool
    from_afar: bool


class WeaponOptions(NamedTuple):
    """One use of a weapon, with every way to aim it. A Hydra has five."""

    singles: tuple[AimedWeapon, ...]
    spreads: tuple[AimedWeapon, ...]


def weapon_options(situation: Situation, piece: Piece, placement: Placement) -> list[WeaponOptions]:
    position, unit = situation.position, placed_unit(piece, placement)
    options = []
    for weapon in piece.creature.attacks:
        near = situation.ring(placement.hex, *weapon.range) & situation.enemy_hexes
        if near and (
            prey := [
                enemy
                for enemy in situation.theirs
                if near & situation.bit[enemy.unit.hex] and _may_strike(position, unit, weapon, enemy)
            ]
        ):
            singles = tuple(_aim(situation, piece, unit, weapon, (enemy,)) for enemy in prey)
            spreads = tuple(_aim(situation, piece, unit, weapon, targets) for targets in _spreads(weapon, prey))
            options += [WeaponOptions(singles, spreads)] * uses_left(position, unit, weapon)
    return options


def strongest_aim(situation: Situation, piece: Piece, placement: Placement, target: Piece) -> tuple[AimedWeapon, ...]:
    """Its strongest weapon that can hit the target from there, once for each head that may go at it."""
    position, unit, bit = situation.position, placed_unit(piece, placement), situation.bit[target.unit.hex]
    for weapon in sorted(piece.creature.attacks, key=lambda weapon: -weapon.strength):
        if situation.ring(placement.hex, *weapon.range) & bit and _may_strike(position, unit, weapon, target):
            heads = min(uses_left(position, unit, weapon), weapon.most_against(target.creature.size))
            return (_aim(situation, piece, unit, weapon, (target,)),) * heads
    return ()


def _may_strike(position: Position, unit: Unit, weapon: Weapon, enemy: Piece) -> bool:
    target = enemy.unit
    return target.id not in position.done.attacked and not why_not_strike(position, AttackPart(unit, weapon), [target])


def _spreads(weapon: Weapon, prey: list[Piece]) -> Iterator[Targets]:
    """C5, where the weapon is a match for the whole group."""
    if weapon.spread and not weapon.fire:
        for width in range(2, min(len(prey), _WIDEST_SPREAD) + 1):
            for targets in combinations(prey[:_SPREAD_AMONG], width):
                if weapon.strength >= sum(target.creature.defense for target in targets) and all(
                    distance(first.unit.hex, second.unit.hex) <= 1 for first, second in combinations(targets, 2)
                ):
                    yield targets


def _aim(situation: Situation, piece: Piece, unit: Unit, weapon: Weapon, targets: Targets) -> AimedWeapon:
    units = [target.unit for target in targets]
    from_afar = unit.flying or is_distant(unit, units)
    return AimedWeapon(piece, unit, weapon, targets, is_safe(situation.position, unit, units), from_afar)


Aims = tuple[AimedWeapon, ...]
"""Aims at the same targets."""

PUSH = 0.03
"""The share of a target's worth that driving it back is worth."""


def may_join(aim: AimedWeapon, group: Aims) -> bool:
    """S1's duel, S4 and S5."""
    heads, is_duel = 1, any(target.is_hero for target in aim.targets)
    for other in group:
        if other.piece is not aim.piece:
            if is_duel and (other.piece.is_hero or aim.piece.is_hero):
                return False
        elif other.weapon is aim.weapon:
            heads += 1
        else:
            return False
    return heads == 1 or all(heads <= aim.weapon.most_against(target.creature.size) for target in aim.targets)


class _Escape(NamedTuple):
    """R2 for one target, before the attacker's own pieces are put in its way."""

    target: Piece
    first_steps: Mask
    short_ends: Mask
    long_ends: Mask


class AttackEstimate:
    """All that does not depend on where the attackers' friends stand is worked out once."""

    def __init__(self, situation: Situation, group: Aims) -> None:
        self.group = group
        self.targets = targets = group[0].targets
        self._situation = situation
        attackers = {aim.piece: aim for aim in group}
        grounds = [situation.ground(target.unit.hex, target.unit.flying) for target in targets]
        self._has_hero = any(piece.is_hero for piece in attackers)
        self._hits_hero = any(target.is_hero for target in targets)
        self._strength = int(sum(aim.weapon.strength for aim in group))
        self.chances = situation.odds.chances(
            self._strength,
            sum(target.creature.defense for target in targets),
            min(ground.shift for ground in grounds),
            min(ground.cover for ground in grounds) if all(aim.from_afar for aim in group) else 0,
            self._has_hero - self._hits_hero,
        )
        self.prize = fsum(target.worth for target in targets)
        self._escapes = [self._escape(target) for target in targets]
        self._fires = [aim for aim in attackers.values() if aim.weapon.fire and self._strength]
        stake = fsum(piece.worth for piece, aim in attackers.items() if not aim.is_safe)
        # As the clock runs out, a poor attack is better than none.
        self._risk = self.chances.backfire * stake * (1 - situation.time_pressure)
        self._sure_gain = self.prize * PUSH * (self.chances.push_1 + self.chances.push_2) - self._risk
        if not all(may_join(group[at], group[:at]) for at in range(1, len(group))):
            self._sure_gain = -inf

    def gain(self, plan: Plan) -> float:
        gain = self._sure_gain
        for target, chance in self.deaths(plan):
            gain += chance * target.worth
        for aim in self._fires:
            gain += self._burning(plan, aim)
        return gain

    def deaths(self, plan: Plan) -> list[tuple[Piece, float]]:
        """The chance that each target dies, outright or for want of a retreat."""
        _, push_1, push_2, kill = self.chances
        clear, grown = ~(plan.ground | plan.air), self._situation.board.grid.grown
        found = []
        for target, first_steps, short_ends, long_ends in self._escapes:
            chance = kill
            if not short_ends & clear and Trait.STEADFAST not in target.creature.traits:
                chance += push_1
            if not grown(first_steps & ~plan.held(target.unit.flying)) & long_ends & clear:
                chance += push_2
            found.append((target, chance))
        return found

    def prayer_value(self, plan: Plan) -> float:
        """S2: what naming the die would add."""
        if not self.chances.kill or (self._has_hero and self._hits_hero):
            return 0
        return self._risk + fsum((1 - chance) * target.worth for target, chance in self.deaths(plan))

    def _escape(self, target: Piece) -> _Escape:
        situation, unit = self._situation, target.unit
        board = situation.board
        gaps = [distance(aim.unit.hex, unit.hex) for aim in self.group]
        nearest = min(gaps)
        first_steps = second_steps = 0
        for aim, gap in zip(self.group, gaps, strict=True):
            if gap == nearest:
                first_steps |= situation.ring(aim.unit.hex, gap + 1, gap + 1)
                second_steps |= situation.ring(aim.unit.hex, gap + 2, gap + 2)
        footing = board.grid.everywhere if unit.flying else board.passable_mask | board.road_mask
        vacant = footing & ~situation.position.forces.held(unit.side, unit.flying)
        first_steps &= situation.ring(unit.hex, 1, 1) & footing
        return _Escape(
            target, first_steps, first_steps & vacant, second_steps & situation.ring(unit.hex, 2, 2) & vacant
        )

    def _burning(self, plan: Plan, aim: AimedWeapon) -> float:
        """S3's extra rolls: enemies burned, less friends."""
        weapon, target = aim.weapon, self.targets[0]
        behind = beyond(aim.unit.hex, target.unit.hex) if weapon.beyond else None
        gain = 0.0
        for enemy in self._situation.theirs:
            unit = enemy.unit
            if unit.hex == behind:
                gain += self._burn(aim, weapon.beyond, enemy, Placement(unit.hex, unit.flying))
            elif unit.hex == target.unit.hex and enemy is not target and can_hit(aim.unit, weapon, unit):
                gain += self._burn(aim, int(weapon.strength), enemy, Placement(unit.hex, unit.flying))
        for friend, placement in plan.placements.items():
            if placement.hex == behind:
                gain -= self._burn(aim, weapon.beyond, friend, placement)
        return gain

    def _burn(self, aim: AimedWeapon, strength: int, victim: Piece, placement: Placement) -> float:
        ground = self._situation.ground(placement.hex, placement.flying)
        cover = ground.cover if aim.unit.flying or distance(aim.unit.hex, placement.hex) > 1 else 0
        edge = aim.piece.is_hero - victim.is_hero
        return (
            victim.worth
            * self._situation.odds.chances(strength, victim.creature.defense, ground.shift, cover, edge).kill
        )
