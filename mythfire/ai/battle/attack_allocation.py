"""Sharing a side's attacks out among the targets. In a combat phase that is done afresh after every roll."""

from dataclasses import replace
from functools import cache, cached_property, partial
from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.battle.attack_value import (
    BLOCKING_REACH,
    AimedWeapon,
    Aims,
    AttackEstimate,
    Targets,
    WeaponOptions,
    attack_parts,
    may_join,
    strongest_aim,
    weapon_options,
)
from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation
from mythfire.ai.battle.weights import Weights
from mythfire.ai.distances import within
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Attack, Prayer
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Result
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.legal_orders import attack_order
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.targeting import AttackPart
from mythfire.geometry.bitboards import Mask

PRAYER_RESERVE = 0.6
"""A prayer must gain this share of the worth of the enemy's best piece, or it is kept."""

PRAYER_RESERVE_IN_MELEE = 0.35
"""The same while every Hero is next to an enemy, and may not live to pray later."""

_LEAST_GAIN = 1e-9


class ExpectedGain(NamedTuple):
    """What a plan's attacks are expected to bring."""

    gain: float
    deaths: dict[Piece, float]
    """Each target's chance of dying."""


class AttackPlanner:
    def __init__(self, situation: Situation) -> None:
        self.weapon_options = cache(partial(weapon_options, situation))
        self.strongest_aim = cache(partial(strongest_aim, situation))
        self.estimate = cache(partial(AttackEstimate, situation))
        self._reserve = _prayer_reserve(situation)
        self._situation = situation
        self._expected_gains: dict[tuple[Placement | None, ...], ExpectedGain] = {}

    def expected_gain(self, plan: Plan) -> ExpectedGain:
        """Most changes to a plan are behind the front, where they make no difference to this."""
        front, bit = self._front, self._situation.bit
        engaged = tuple([placement if bit[placement.hex] & front else None for placement in plan.placements.values()])
        if engaged not in self._expected_gains:
            attacks = self.attacks(plan)
            prayed_for, surplus = self.prayer(plan, attacks)
            deaths = {
                target: 1 if estimate is prayed_for else estimate.deaths(plan).get(target, 0)
                for estimate in attacks
                for target in estimate.targets
            }
            self._expected_gains[engaged] = ExpectedGain(
                surplus + fsum(estimate.gain(plan) for estimate in attacks), deaths
            )
        return self._expected_gains[engaged]

    def attacks(self, plan: Plan) -> list[AttackEstimate]:
        """A good set of attacks from the plan's placements. Each target and each weapon is in one at most."""
        options = [
            option for piece, placement in plan.placements.items() for option in self.weapon_options(piece, placement)
        ]
        options.sort(key=lambda option: -option.singles[0].weapon.strength)
        return _Allocation(self, plan, options).settle()

    def prayer(self, plan: Plan, attacks: list[AttackEstimate]) -> tuple[AttackEstimate | None, float]:
        """The attack to pray for, if one deserves it, and what that gains over keeping the prayer."""
        if self._reserve is None or not attacks:
            return None, 0
        best = max(attacks, key=lambda estimate: estimate.prayer_value(plan))
        surplus = best.prayer_value(plan) - self._reserve
        return (best, surplus) if surplus > 0 else (None, 0)

    @cached_property
    def _front(self) -> Mask:
        """The hexes where a piece could strike, be burned, or bar a retreat."""
        situation = self._situation
        ranges = (weapon.range[1] for piece in situation.ours for weapon in piece.creature.attacks)
        return within(situation.board.grid, situation.enemy_hexes, max((BLOCKING_REACH, *ranges)))


class _Allocation:
    """Aims every weapon, then betters that: one weapon at a time, and all at once where it takes several to pay."""

    def __init__(self, attack_planner: AttackPlanner, plan: Plan, options: list[WeaponOptions]) -> None:
        self._estimate, self._plan, self._options = attack_planner.estimate, plan, options
        self._aims: list[AimedWeapon | None] = [None] * len(options)
        self._groups: dict[Targets, Aims] = {}
        self._gains: dict[Aims, float] = {(): 0}

    def settle(self) -> list[AttackEstimate]:
        options = self._options
        # At first nobody may hold back, or two who are each too weak alone would never meet.
        # Those with the least choice go first, for the others to join.
        for at in sorted(range(len(options)), key=lambda at: len(options[at].singles)):
            self._turn(at, least=-inf)
        torn = [aim.targets for option in options if len(option.singles) > 1 for aim in option.singles]
        for targets in dict.fromkeys(torn):
            if torn.count(targets) > 1:
                self._try_all_on(targets)
        for at in reversed(range(len(options))):
            self._turn(at, least=_LEAST_GAIN)
        for targets in dict.fromkeys(aim.targets for option in options for aim in option.spreads):
            self._try_all_on(targets)
        return [self._estimate(group) for group in self._groups.values() if self._gain(group) > 0]

    def _turn(self, at: int, least: float) -> None:
        """Aims one weapon at the single target where it adds the most, or at none if that is not more than `least`."""
        groups, before = self._groups, self._aims[at]
        whole: Aims = ()
        if before:
            whole = groups[before.targets]
            place = whole.index(before)
            groups[before.targets] = whole[:place] + whole[place + 1 :]
        best = None
        for aim in self._options[at].singles:
            others = groups.get(aim.targets, ())
            joined = whole if aim is before else (*others, aim)
            if (added := self._gain(joined) - self._gain(others)) > least:
                best, least = joined, added
                self._aims[at] = aim
        if best:
            groups[best[0].targets] = best
        else:
            self._aims[at] = None

    def _try_all_on(self, targets: Targets) -> None:
        """Puts every weapon that can into one attack on `targets`, in place of any other on them, if that pays."""
        aims = [aim if aim and not any(target in aim.targets for target in targets) else None for aim in self._aims]
        group: Aims = ()
        for at, option in enumerate(self._options):
            for aim in option.singles if len(targets) == 1 else option.spreads:
                if aim.targets == targets and may_join(aim, group):
                    aims[at], group = aim, (*group, aim)
        groups: dict[Targets, Aims] = {}
        for aim in filter(None, aims):
            groups[aim.targets] = (*groups.get(aim.targets, ()), aim)
        if self._total(groups) > self._total(self._groups):
            self._aims, self._groups = aims, groups

    def _total(self, groups: dict[Targets, Aims]) -> float:
        return fsum(max(0, self._gain(group)) for group in groups.values())

    def _gain(self, group: Aims) -> float:
        if (gain := self._gains.get(group)) is None:
            gain = self._gains[group] = self._estimate(group).gain(self._plan)
        return gain


def _prayer_reserve(situation: Situation) -> float | None:
    position = situation.position
    if why_not_pray(position, position.side):
        return None
    melee = zone_of_control(situation.board, position.forces, position.side.enemy, flying=False)
    in_melee = all(melee & situation.bit[piece.unit.hex] for piece in situation.ours if piece.is_hero)
    return (PRAYER_RESERVE_IN_MELEE if in_melee else PRAYER_RESERVE) * max(enemy.worth for enemy in situation.theirs)


def worthwhile_attacks(position: Position) -> list[tuple[list[AttackPart], list[Unit]]]:
    """The attackers and the targets of each, the most gainful first."""
    situation = Situation(position)
    plan = Plan.standing_still(situation)
    attacks = sorted(AttackPlanner(situation).attacks(plan), key=lambda each: -each.gain(plan))
    return [(attack_parts(each.group), [target.unit for target in each.targets]) for each in attacks]


class AttackChoice(NamedTuple):
    order: Attack
    gain: float


def best_attack(position: Position, weights: Weights) -> AttackChoice | None:
    situation = Situation(position, weights)
    attack_planner, plan = AttackPlanner(situation), Plan.standing_still(situation)
    attacks = attack_planner.attacks(plan)
    if not attacks:
        return None
    prayed_for, surplus = attack_planner.prayer(plan, attacks)
    estimate = prayed_for or max(attacks, key=lambda each: each.gain(plan))
    parts, targets = attack_parts(estimate.group), [target.unit for target in estimate.targets]
    order = attack_order(parts, targets)
    if prayed_for:
        roll = rolls_of(position, parts, targets)[0]
        order = replace(order, prayer=Prayer(max(face for face in FACES if roll.result(face) is Result.DX)))
    return AttackChoice(order, estimate.gain(plan) + surplus)
