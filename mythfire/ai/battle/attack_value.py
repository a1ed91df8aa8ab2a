"""What each piece could attack from a hex, and what one attack is expected to gain."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.battle.casualties import Casualties, Deaths, Fighters
from mythfire.ai.battle.combat_odds import ResultChances
from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation, placed_unit
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Result, Weapon
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import forecast
from mythfire.battle.rules.odds import is_distant, is_safe, rolls_of
from mythfire.battle.rules.targeting import AttackPart, can_hit, uses_left, why_not_strike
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
BLOCKING_REACH = 3
"""A piece so near a target may bar its retreat, or that of an attacker or a burned unit beside it."""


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


def attack_parts(group: Aims) -> list[AttackPart]:
    return [AttackPart(aim.unit, aim.weapon, heads) for aim, heads in Counter(group).items()]


class AttackEstimate:
    """All that does not depend on where the attackers' friends stand is worked out once."""

    def __init__(self, situation: Situation, group: Aims) -> None:
        self.group, self.targets, self._situation = group, group[0].targets, situation
        self._attackers = {aim.piece: aim for aim in group}
        self._is_legal = all(may_join(group[at], group[:at]) for at in range(1, len(group)))
        targets = {target: target.unit for target in self.targets}
        strength = int(sum(aim.weapon.strength for aim in group))
        attackers = {aim.piece: aim.unit for aim in group}
        self._chances = self._roll_chances(strength, attackers, targets, from_afar=all(aim.from_afar for aim in group))
        at_risk, fear = {aim.piece: aim.unit for aim in group if not aim.is_safe}, any(aim.weapon.fear for aim in group)
        self._casualties = Casualties(situation, self._chances, attackers, at_risk, targets, fear=fear)
        self._push = fsum(target.worth * PUSH * chance for target, chance in self._casualties.driven_back.items())
        self._fires = [aim for aim in self._attackers.values() if aim.weapon.fire and strength]
        self._burns: dict[tuple[AimedWeapon, Piece, Placement], Casualties] = {}
        self._forecasts: dict[tuple[Placement | None, ...], Deaths] = {}

    def gain(self, plan: Plan) -> float:
        if not self._is_legal:
            return -inf
        deaths = self.deaths(plan)
        gain = self._push - self._risk(deaths)
        for target in self.targets:
            gain += deaths.get(target, 0) * target.worth
        for victim, chance in self.burns(plan) if self._fires else ():
            gain += chance * (-victim.worth if victim in plan.placements else victim.worth)
        return gain

    def deaths(self, plan: Plan) -> Deaths:
        """Of targets and attackers, by the main roll."""
        deaths = self._casualties.deaths(plan)
        return self._forecast_deaths(plan) if deaths is None else deaths

    def burns(self, plan: Plan) -> Iterator[tuple[Piece, float]]:
        """S3: the victim of each extra roll, friend or foe, with its chance of dying by that roll."""
        for aim in self._fires:
            for victim, placement, strength in self._in_line_of_fire(aim, plan):
                if (key := (aim, victim, placement)) not in self._burns:
                    self._burns[key] = self._burn(aim, victim, placed_unit(victim, placement), strength)
                # One that retreats alone needs no forecast.
                yield victim, (self._burns[key].deaths(plan) or {}).get(victim, 0)

    def prayer_value(self, plan: Plan) -> float:
        """S2: what naming the die would add."""
        is_duel = any(piece.is_hero for piece in self._attackers) and any(target.is_hero for target in self.targets)
        if is_duel or Result.DX not in self._chances:
            return 0
        deaths = self.deaths(plan)
        return self._risk(deaths) + fsum((1 - deaths.get(target, 0)) * target.worth for target in self.targets)

    def _risk(self, deaths: Deaths) -> float:
        """As the clock runs out, a poor attack is better than none."""
        loss = 0.0
        for piece, chance in deaths.items():
            if piece in self._attackers:
                loss += chance * piece.worth
        return loss * (1 - self._situation.time_pressure)

    def _roll_chances(self, strength: int, attackers: Fighters, targets: Fighters, *, from_afar: bool) -> ResultChances:
        grounds = [self._situation.ground(target.hex, target.flying) for target in targets.values()]
        return self._situation.odds.chances(
            strength,
            sum(target.creature.defense for target in targets),
            min(ground.shift for ground in grounds),
            min(ground.cover for ground in grounds) if from_afar else 0,
            any(piece.is_hero for piece in attackers) - any(target.is_hero for target in targets),
        )

    def _burn(self, aim: AimedWeapon, victim: Piece, unit: Unit, strength: int) -> Casualties:
        attackers, targets = {aim.piece: aim.unit}, {victim: unit}
        from_afar = aim.unit.flying or is_distant(aim.unit, [unit])
        chances = self._roll_chances(strength, attackers, targets, from_afar=from_afar)
        return Casualties(self._situation, chances, attackers, {}, targets, fear=False)

    def _in_line_of_fire(self, aim: AimedWeapon, plan: Plan) -> Iterator[tuple[Piece, Placement, int]]:
        """Each with the strength that reaches it."""
        weapon, target = aim.weapon, self.targets[0]
        behind = beyond(aim.unit.hex, target.unit.hex) if weapon.beyond else None
        for enemy in self._situation.theirs:
            unit = enemy.unit
            if unit.hex == behind:
                yield enemy, Placement(unit.hex, unit.flying), weapon.beyond
            elif unit.hex == target.unit.hex and enemy is not target and can_hit(aim.unit, weapon, unit):
                yield enemy, Placement(unit.hex, unit.flying), int(weapon.strength * self.group.count(aim))
        yield from ((friend, at, weapon.beyond) for friend, at in plan.placements.items() if at.hex == behind)

    def _forecast_deaths(self, plan: Plan) -> Deaths:
        """By the rules' own forecast, asked once for each way that our pieces stand round the targets."""
        situation, near = self._situation, 0
        for target in self.targets:
            near |= situation.ring(target.unit.hex, 0, BLOCKING_REACH)
        key = tuple([at if situation.bit[at.hex] & near else None for at in plan.placements.values()])
        if key not in self._forecasts:
            position = plan.position()
            parts = [part._replace(unit=position.forces[part.unit.id]) for part in attack_parts(self.group)]
            (results,) = forecast(position, rolls_of(position, parts, [target.unit for target in self.targets])[:1])
            deaths: dict[Piece, float] = defaultdict(float)
            for result in results:
                for each in result.unit_results:
                    deaths[situation.by_id[each.unit.id]] += float(result.chance) * each.dies
            self._forecasts[key] = dict(deaths)
        return self._forecasts[key]
