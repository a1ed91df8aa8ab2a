"""What one attack is expected to gain."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.battle.aiming import AimedWeapon, Aims, Targets, attack_parts, may_join
from mythfire.ai.battle.casualties import Casualties, Deaths, steps_back
from mythfire.ai.battle.combat_odds import ResultChances
from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation, placed_unit
from mythfire.ai.battle.ways_out import WaysOut, attackers_have_room, target_has_room
from mythfire.battle.model.rolls import has_hero
from mythfire.battle.model.tables import Creature, Result
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import forecast
from mythfire.battle.rules.odds import is_distant, rolls_of
from mythfire.battle.rules.targeting import can_hit
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import beyond

BLOCKING_REACH = 3
"""A piece so near a target may bar its retreat, or that of an attacker or a burned unit beside it."""


class _Harms(NamedTuple):
    """What a roll does to one kind of target, wherever it stands."""

    driven_back: float
    """The chance of that."""
    targets_steps: frozenset[int]
    attackers_steps: tuple[int, ...]
    """The lengths of the retreats that can come up."""


@lru_cache(maxsize=1024)
def _harms(creature: Creature, chances: tuple[tuple[Result, float], ...], fear: bool) -> _Harms:
    attackers = {Result.AR1: 1, Result.AR2: 2}
    retreats = [
        (steps, chance)
        for result, chance in chances
        if result not in attackers and (steps := steps_back(creature, result, fear))
    ]
    return _Harms(
        fsum(chance for _, chance in retreats),
        frozenset(steps for steps, _ in retreats),
        tuple(attackers[result] for result, _ in chances if result in attackers),
    )


class _RollValue(NamedTuple):
    chances: ResultChances
    push: float
    """What driving the targets back is worth."""
    kills: float
    """What destroying them outright is."""
    fatal: float
    """The chance that the attackers are destroyed outright."""
    harms: _Harms
    """To the first target."""


class RollValues:
    """Many groups of attackers come to the same roll."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._known: dict[tuple[Targets, int, bool, bool, bool], _RollValue] = {}

    def of(self, targets: Targets, strength: int, from_afar: bool, hero: bool, fear: bool) -> _RollValue:
        if (value := self._known.get(key := (targets, strength, from_afar, hero, fear))) is None:
            chances = self.chances([target.unit for target in targets], strength, from_afar, hero)
            push = worth = 0.0
            for target in reversed(targets):
                harms = _harms(target.creature, tuple(chances.items()), fear)
                push, worth = push + target.push * harms.driven_back, worth + target.worth
            kills, fatal = worth * chances.get(Result.DX, 0), chances.get(Result.AX, 0)
            value = self._known[key] = _RollValue(chances, push, kills, fatal, harms)
        return value

    def chances(self, targets: list[Unit], strength: int, from_afar: bool, hero: bool) -> ResultChances:
        first = self.situation.ground(targets[0].hex, targets[0].flying)
        defense, shift, cover = 0, first.shift, first.cover
        for target in targets:
            ground = self.situation.ground(target.hex, target.flying)
            defense, shift, cover = (
                defense + target.creature.defense,
                min(shift, ground.shift),
                min(cover, ground.cover),
            )
        return self.situation.odds.chances(strength, defense, shift, cover * from_afar, hero - has_hero(targets))


class AttackEstimate:
    """All that does not depend on where the attackers' friends stand is worked out once."""

    def __init__(self, rolls: RollValues, group: Aims) -> None:
        self.group, self.targets, self._rolls, self._situation = group, group[0].targets, rolls, rolls.situation
        self._attackers: dict[Piece, AimedWeapon] = {}
        self._at_risk: list[AimedWeapon] = []
        self._own_ways: list[tuple[Mask, Mask]] = []
        self._targets_ways: list[WaysOut] = []
        """From the nearest attackers."""
        strength, from_afar, hero, fear, fire, least = 0.0, True, False, False, False, group[0].gap
        for aim in group:
            weapon, ways = aim.weapon, aim.ways_out
            strength += weapon.strength
            from_afar = from_afar and (aim.gap > 1 or aim.unit.flying)
            hero, fear, fire = hero or aim.piece.is_hero, fear or weapon.fear, fire or weapon.fire
            if aim.gap < least:
                least, self._targets_ways = aim.gap, []
            if aim.gap == least:
                self._targets_ways.append(ways)
            if ways.attacker and aim.piece not in self._attackers:
                self._at_risk.append(aim)
                self._own_ways.append(ways.attacker)
            self._attackers[aim.piece] = aim
        # Only a Hero, or a piece with several attacks, can be one too many.
        may_clash = hero or len(self._attackers) < len(group)
        self._is_legal = not may_clash or all(may_join(group[at], group[:at]) for at in range(1, len(group)))
        self._hero, self._fear = hero, fear
        self._roll = roll = rolls.of(self.targets, int(strength), from_afar, hero, fear)
        self._fires = [aim for aim in self._attackers.values() if aim.weapon.fire] if fire and roll.chances else []
        self._burns: dict[tuple[AimedWeapon, Piece, Placement], Casualties] = {}
        self._forecasts: dict[tuple[Placement | None, ...], Deaths] = {}
        risk = roll.fatal and roll.fatal * fsum([aim.piece.worth for aim in self._at_risk])
        self._untrapped_gain = roll.push + roll.kills - risk * self._situation.prudence

    def gain(self, plan: Plan) -> float:
        if not self._is_legal:
            return -inf
        if self._traps_nobody(plan):
            gain = self._untrapped_gain
        else:
            deaths = self._deaths_with_traps(plan)
            gain = self._roll.push - self._risk(deaths)
            for target in self.targets:
                gain += deaths.get(target, 0) * target.worth
        for victim, chance in self.burns(plan) if self._fires else ():
            gain += chance * (-victim.worth if victim in plan.placements else victim.worth)
        return gain

    def deaths(self, plan: Plan) -> Deaths:
        """Of targets and attackers, by the main roll."""
        if not self._traps_nobody(plan):
            return self._deaths_with_traps(plan)
        deaths = {self.targets[0]: self._roll.chances.get(Result.DX, 0)}
        return deaths | {aim.piece: self._roll.fatal for aim in self._at_risk} if self._roll.fatal else deaths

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
        if not self._roll.kills or (self._hero and any(target.is_hero for target in self.targets)):
            return 0
        deaths = self.deaths(plan)
        return self._risk(deaths) + fsum((1 - deaths.get(target, 0)) * target.worth for target in self.targets)

    @property
    def escapes(self) -> Mask:
        """The first steps of its target's retreats."""
        found = 0
        for ways in self._targets_ways:
            found |= ways.target[0]
        return found

    def _traps_nobody(self, plan: Plan) -> bool:
        """True only where that is sure."""
        _, targets_steps, attackers_steps = self._roll.harms
        return not self._roll.chances or (
            len(self.targets) == 1
            and target_has_room(self._targets_ways, plan, self.targets[0].unit.flying, targets_steps)
            and attackers_have_room(self._own_ways, plan, attackers_steps)
        )

    def _deaths_with_traps(self, plan: Plan) -> Deaths:
        deaths = self._casualties.deaths(plan)
        return self._forecast_deaths(plan) if deaths is None else deaths

    @cached_property
    def _casualties(self) -> Casualties:
        attackers = {piece: aim.unit for piece, aim in self._attackers.items()}
        at_risk, targets = {aim.piece: aim.unit for aim in self._at_risk}, {each: each.unit for each in self.targets}
        return Casualties(self._situation, self._roll.chances, attackers, at_risk, targets, fear=self._fear)

    def _risk(self, deaths: Deaths) -> float:
        loss = 0.0
        for piece, chance in deaths.items():
            if piece in self._attackers:
                loss += chance * piece.worth
        return loss * self._situation.prudence

    def _burn(self, aim: AimedWeapon, victim: Piece, unit: Unit, strength: int) -> Casualties:
        from_afar = aim.unit.flying or is_distant(aim.unit, [unit])
        chances = self._rolls.chances([unit], strength, from_afar, aim.piece.is_hero)
        return Casualties(self._situation, chances, {aim.piece: aim.unit}, {}, {victim: unit}, fear=False)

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
