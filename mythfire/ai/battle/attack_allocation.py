"""Sharing a side's attacks out among the targets. In a combat phase that is done afresh after every roll."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from math import fsum, inf
from operator import attrgetter
from typing import NamedTuple

from mythfire.ai.battle.aiming import AimedWeapon, Aimer, Aims, Targets, WeaponOptions, attack_parts, may_join
from mythfire.ai.battle.attack_value import BLOCKING_REACH, AttackEstimate, RollValues
from mythfire.ai.battle.situation import Piece, Plan, Situation
from mythfire.ai.battle.weights import Weights
from mythfire.ai.distances import within
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Attack, Prayer
from mythfire.battle.model.position import Ending, Position
from mythfire.battle.model.tables import Result
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.legal_orders import attack_order
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.targeting import AttackPart, uses_left
from mythfire.battle.rules.victory.endings import turns_left
from mythfire.geometry.bitboards import Mask

PRAYER_RESERVE = 0.6
"""A prayer must gain this share of the worth of the enemy's best piece, or it is kept."""

PRAYER_RESERVE_IN_MELEE = 0.35
"""The same while every Hero is next to an enemy, and may not live to pray later."""

_LEAST_GAIN = 1e-9
_rank = attrgetter("piece.rank")


Aiming = Mapping[WeaponOptions, AimedWeapon | None]
"""Where each weapon that has a target in range is aimed, if anywhere."""


class ExpectedGain(NamedTuple):
    """What a plan's attacks are expected to bring."""

    gain: float
    deaths: dict[Piece, float]
    """Each target's chance of dying."""
    shares: dict[Piece, float]
    """Of the gain, for each attacker, as if all in an attack counted alike."""
    aiming: Aiming
    escapes: Mask
    """The first steps of the targets' retreats."""


class AttackPlanner:
    def __init__(self, situation: Situation) -> None:
        self.aimer = Aimer(situation)
        self.estimate = cache(partial(AttackEstimate, RollValues(situation)))
        self._reserve = _prayer_reserve(situation)
        self._situation = situation

    def expected_gain(self, plan: Plan, like: ExpectedGain | None = None) -> ExpectedGain:
        """`like` is that of a plan that differs little. Only the weapons that the difference touches are aimed anew."""
        allocation = _Allocation(self, plan)
        attacks = allocation.adjust(like.aiming) if like else allocation.settle()
        prayed_for, surplus = self.prayer(plan, attacks)
        deaths, shares, escapes = {}, {}, 0
        for estimate, gain in attacks.items():
            chances = estimate.deaths(plan)
            for target in estimate.targets:
                deaths[target] = 1 if estimate is prayed_for else chances.get(target, 0)
            for aim in estimate.group:
                shares[aim.piece] = gain / len(estimate.group)
            escapes |= estimate.escapes
        return ExpectedGain(surplus + fsum(attacks.values()), deaths, shares, allocation.aims, escapes)

    def attacks(self, plan: Plan) -> dict[AttackEstimate, float]:
        """A good set of attacks from the plan's placements, with their gains. No target or weapon is in two."""
        return _Allocation(self, plan).settle()

    def prayer(self, plan: Plan, attacks: Collection[AttackEstimate]) -> tuple[AttackEstimate | None, float]:
        """The attack to pray for, if one deserves it, and what that gains over keeping the prayer."""
        if self._reserve is None or not attacks:
            return None, 0
        best = max(attacks, key=lambda estimate: estimate.prayer_value(plan))
        surplus = best.prayer_value(plan) - self._reserve
        return (best, surplus) if surplus > 0 else (None, 0)

    @cached_property
    def front(self) -> Mask:
        """The hexes where a piece could strike, be burned, or bar a retreat."""
        situation = self._situation
        ranges = (weapon.range[1] for piece in situation.ours for weapon in piece.creature.attacks)
        return within(situation.board.grid, situation.enemy_hexes, max((BLOCKING_REACH, *ranges)))


class _Allocation:
    """Aims every weapon, then betters that: one weapon at a time, and all at once where it takes several to pay."""

    def __init__(self, attack_planner: AttackPlanner, plan: Plan) -> None:
        self._estimate, self._plan = attack_planner.estimate, plan
        options_at = attack_planner.aimer.options
        self.aims: dict[WeaponOptions, AimedWeapon | None] = {
            option: None for piece, placement in plan.placements.items() for option in options_at(piece, placement)
        }
        self._groups: dict[Targets, Aims] = {}
        self._gains: dict[Aims, float] = {(): 0}

    def settle(self) -> dict[AttackEstimate, float]:
        options = sorted(self.aims, key=lambda option: -option.weapon.strength)
        # At first nobody may hold back, or two who are each too weak alone would never meet.
        # Those with the least choice go first, for the others to join.
        for option in sorted(options, key=lambda option: len(option.singles)):
            self._turn(option, least=-inf)
        torn = [aim.targets for option in options if len(option.singles) > 1 for aim in option.singles]
        self._try_all_on_each(targets for targets in torn if torn.count(targets) > 1)
        for option in reversed(options):
            self._turn(option, least=_LEAST_GAIN)
        self._try_all_on_each(aim.targets for option in options for aim in option.spreads)
        return self._attacks()

    def adjust(self, earlier: Aiming) -> dict[AttackEstimate, float]:
        """Like `settle`, from the aims of a similar plan."""
        aims, groups = self.aims, self._groups
        fresh = [option for option in aims if option not in earlier]
        touched = {aim.targets for option, aim in earlier.items() if aim and option not in aims}
        loose = []
        for option in aims:
            if not (aim := earlier.get(option)):
                continue
            if aim.targets in touched:
                loose.append(option)
            # What is left of a spread may be too weak for it.
            if len(aim.targets) == 1 or not (touched or fresh):
                aims[option] = aim
                groups[aim.targets] = _joined(groups.get(aim.targets, ()), aim)
            elif aim.targets not in touched:
                loose.append(option)
        if fresh:
            wanted = {aim.targets for option in fresh for aim in option.singles}
            idle = (option for option, aim in earlier.items() if not aim and option in aims)
            fresh += [option for option in idle if any(aim.targets in wanted for aim in option.singles)]
        for option in fresh:
            self._turn(option, least=-inf)
        for option in loose + fresh:
            self._turn(option, least=_LEAST_GAIN)
        self._try_all_on_each(aim.targets for option in loose + fresh for aim in option.spreads)
        return self._attacks()

    def _attacks(self) -> dict[AttackEstimate, float]:
        return {self._estimate(group): gain for group in self._groups.values() if (gain := self._gain(group)) > 0}

    def _turn(self, option: WeaponOptions, least: float) -> None:
        """Aims one weapon at the single target where it adds the most, or at none if that is not more than `least`."""
        groups, before = self._groups, self.aims[option]
        whole: Aims = ()
        if before:
            whole = groups[before.targets]
            place = whole.index(before)
            groups[before.targets] = whole[:place] + whole[place + 1 :]
        best = chosen = None
        for aim in option.singles:
            others = groups.get(aim.targets, ())
            joined = whole if aim is before else _joined(others, aim)
            if (added := self._gain(joined) - self._gain(others)) > least:
                best, chosen, least = joined, aim, added
        self.aims[option] = chosen
        if best:
            groups[best[0].targets] = best

    def _try_all_on_each(self, choices: Iterable[Targets]) -> None:
        for targets in dict.fromkeys(choices):
            self._try_all_on(targets)

    def _try_all_on(self, targets: Targets) -> None:
        """Puts every weapon that can into one attack on `targets`, in place of any other on them, if that pays."""
        aims = {
            option: aim if aim and not any(target in aim.targets for target in targets) else None
            for option, aim in self.aims.items()
        }
        group: Aims = ()
        for option in aims:
            for aim in option.singles if len(targets) == 1 else option.spreads:
                if aim.targets == targets and may_join(aim, group):
                    aims[option], group = aim, (*group, aim)
        groups: dict[Targets, Aims] = {}
        for aim in filter(None, aims.values()):
            groups[aim.targets] = _joined(groups.get(aim.targets, ()), aim)
        if self._total(groups) > self._total(self._groups):
            self.aims, self._groups = aims, groups

    def _total(self, groups: dict[Targets, Aims]) -> float:
        return fsum(max(0, self._gain(group)) for group in groups.values())

    def _gain(self, group: Aims) -> float:
        if (gain := self._gains.get(group)) is None:
            gain = self._gains[group] = self._estimate(group).gain(self._plan)
        return gain


def _joined(group: Aims, aim: AimedWeapon) -> Aims:
    """In the pieces' order, so that one group is always the same key."""
    if group and group[-1].piece.rank > aim.piece.rank:
        return tuple(sorted((*group, aim), key=_rank))
    return *group, aim


def _prayer_reserve(situation: Situation) -> float | None:
    position = situation.position
    if not situation.theirs or why_not_pray(position, position.side):
        return None
    melee = zone_of_control(situation.board, position.forces, position.side.enemy, flying=False)
    in_melee = all(melee & situation.bit[piece.unit.hex] for piece in situation.ours if piece.is_hero)
    if turns_left(position) == (1, Ending.LAST_TURN):
        return 0
    return (PRAYER_RESERVE_IN_MELEE if in_melee else PRAYER_RESERVE) * max(enemy.worth for enemy in situation.theirs)


def worthwhile_attacks(position: Position) -> list[tuple[list[AttackPart], list[Unit]]]:
    """The attackers and the targets of each, the most gainful first."""
    situation = Situation(position)
    gains = AttackPlanner(situation).attacks(Plan.standing_still(situation))
    attacks = sorted(gains, key=lambda each: -gains[each])
    return [(attack_parts(each.group), [target.unit for target in each.targets]) for each in attacks]


class AttackChoice(NamedTuple):
    order: Attack
    gain: float


def best_attack(position: Position, weights: Weights) -> AttackChoice | None:
    if not _has_an_enemy_in_range(position):
        return None
    situation = Situation(position, weights)
    attack_planner, plan = AttackPlanner(situation), Plan.standing_still(situation)
    attacks = attack_planner.attacks(plan)
    if not attacks:
        return None
    prayed_for, surplus = attack_planner.prayer(plan, attacks)
    estimate = prayed_for or max(attacks, key=attacks.__getitem__)
    parts, targets = attack_parts(estimate.group), [target.unit for target in estimate.targets]
    order = attack_order(parts, targets)
    if prayed_for:
        roll = rolls_of(position, parts, targets)[0]
        order = replace(order, prayer=Prayer(max(face for face in FACES if roll.result(face) is Result.DX)))
    return AttackChoice(order, attacks[estimate] + surplus)


def _has_an_enemy_in_range(position: Position) -> bool:
    """Of a unit with an attack left. Most phases end without one, and this spares them a whole plan."""
    forces = position.forces
    fresh = forces.grid.mask(
        unit.hex for unit in forces.of(position.side.enemy) if unit.id not in position.done.attacked
    )
    return any(
        fresh & forces.grid.within(unit.hex, weapon.range[1]) and uses_left(position, unit, weapon)
        for unit in forces.of(position.side)
        for weapon in unit.creature.attacks
    )
