"""Sharing a side's attacks out among the targets."""

from functools import cache, cached_property, partial
from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.geography import within
from mythfire.ai.tactics.assault import Assault, Group, may_join
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post, Scene
from mythfire.ai.tactics.strikes import Arm, Strike, Targets, arms_at, hardest_blow
from mythfire.rules.bits import Mask
from mythfire.rules.prayer import why_not_pray
from mythfire.rules.reach import controlled

PRAYER_RESERVE = 0.6
"""A prayer must gain this share of the worth of the enemy's best piece, or it is kept."""

PRAYER_RESERVE_IN_MELEE = 0.35
"""The same while every Hero is next to an enemy, and may not live to pray later."""

_LEAST_GAIN = 1e-9
_LONGEST_RETREAT = 2


class Harvest(NamedTuple):
    """What a plan's attacks are expected to bring."""

    gain: float
    deaths: dict[Piece, float]
    """Each target's chance of dying."""


class Offense:
    def __init__(self, scene: Scene) -> None:
        self.arms_at = cache(partial(arms_at, scene))
        self.hardest_blow = cache(partial(hardest_blow, scene))
        self.assault = cache(partial(Assault, scene))
        self._reserve = _prayer_reserve(scene)
        self._scene = scene
        self._harvests: dict[tuple[Post | None, ...], Harvest] = {}

    def harvest(self, plan: Plan) -> Harvest:
        """Most changes to a plan are behind the front, where they make no difference to this."""
        front, bit = self._front, self._scene.bit
        engaged = tuple([post if bit[post.hex] & front else None for post in plan.posts.values()])
        if engaged not in self._harvests:
            attacks = self.attacks(plan)
            prayed_for, surplus = self.prayer(plan, attacks)
            deaths = {
                target: 1 if assault is prayed_for else chance
                for assault in attacks
                for target, chance in assault.deaths(plan)
            }
            self._harvests[engaged] = Harvest(surplus + fsum(assault.gain(plan) for assault in attacks), deaths)
        return self._harvests[engaged]

    def attacks(self, plan: Plan) -> list[Assault]:
        """A good set of attacks from the plan's posts. Each target and each arm is in one at most."""
        arms = [arm for piece, post in plan.posts.items() for arm in self.arms_at(piece, post)]
        arms.sort(key=lambda arm: -arm.singles[0].weapon.strength)
        return _Allotment(self, plan, arms).settle()

    def prayer(self, plan: Plan, attacks: list[Assault]) -> tuple[Assault | None, float]:
        """The attack to pray for, if one deserves it, and what that gains over keeping the prayer."""
        if self._reserve is None or not attacks:
            return None, 0
        best = max(attacks, key=lambda assault: assault.boon(plan))
        surplus = best.boon(plan) - self._reserve
        return (best, surplus) if surplus > 0 else (None, 0)

    @cached_property
    def _front(self) -> Mask:
        """The hexes where a piece could strike, be burned, or bar a retreat."""
        scene = self._scene
        ranges = (weapon.range[1] for piece in scene.ours for weapon in piece.creature.attacks)
        return within(scene.board.grid, scene.enemy_hexes, max((_LONGEST_RETREAT, *ranges)))


class _Allotment:
    """Aims every arm, then betters that: one arm at a time, and all at once where it takes several to pay."""

    def __init__(self, offense: Offense, plan: Plan, arms: list[Arm]) -> None:
        self._assault, self._plan, self._arms = offense.assault, plan, arms
        self._aims: list[Strike | None] = [None] * len(arms)
        self._groups: dict[Targets, Group] = {}
        self._gains: dict[Group, float] = {(): 0}

    def settle(self) -> list[Assault]:
        arms = self._arms
        # At first nobody may hold back, or two who are each too weak alone would never meet.
        # Those with the least choice go first, for the others to join.
        for at in sorted(range(len(arms)), key=lambda at: len(arms[at].singles)):
            self._turn(at, least=-inf)
        torn = [strike.targets for arm in arms if len(arm.singles) > 1 for strike in arm.singles]
        for targets in dict.fromkeys(torn):
            if torn.count(targets) > 1:
                self._try_all_on(targets)
        for at in reversed(range(len(arms))):
            self._turn(at, least=_LEAST_GAIN)
        for targets in dict.fromkeys(strike.targets for arm in arms for strike in arm.spreads):
            self._try_all_on(targets)
        return [self._assault(group) for group in self._groups.values() if self._gain(group) > 0]

    def _turn(self, at: int, least: float) -> None:
        """Aims one arm at the single target where it adds the most, or at none if that is not more than `least`."""
        groups, before = self._groups, self._aims[at]
        whole: Group = ()
        if before:
            whole = groups[before.targets]
            place = whole.index(before)
            groups[before.targets] = whole[:place] + whole[place + 1 :]
        best = None
        for strike in self._arms[at].singles:
            others = groups.get(strike.targets, ())
            joined = whole if strike is before else (*others, strike)
            if (added := self._gain(joined) - self._gain(others)) > least:
                best, least = joined, added
                self._aims[at] = strike
        if best:
            groups[best[0].targets] = best
        else:
            self._aims[at] = None

    def _try_all_on(self, targets: Targets) -> None:
        """Puts every arm that can into one attack on `targets`, in place of any other on them, if that gains more."""
        aims = [aim if aim and not any(target in aim.targets for target in targets) else None for aim in self._aims]
        group: Group = ()
        for at, arm in enumerate(self._arms):
            for strike in arm.singles if len(targets) == 1 else arm.spreads:
                if strike.targets == targets and may_join(strike, group):
                    aims[at], group = strike, (*group, strike)
        groups: dict[Targets, Group] = {}
        for aim in filter(None, aims):
            groups[aim.targets] = (*groups.get(aim.targets, ()), aim)
        if self._total(groups) > self._total(self._groups):
            self._aims, self._groups = aims, groups

    def _total(self, groups: dict[Targets, Group]) -> float:
        return fsum(max(0, self._gain(group)) for group in groups.values())

    def _gain(self, group: Group) -> float:
        if (gain := self._gains.get(group)) is None:
            gain = self._gains[group] = self._assault(group).gain(self._plan)
        return gain


def _prayer_reserve(scene: Scene) -> float | None:
    position = scene.position
    if why_not_pray(position, position.side):
        return None
    melee = controlled(scene.board, position.forces, position.side.enemy, flying=False)
    in_melee = all(melee & scene.bit[piece.unit.hex] for piece in scene.ours if piece.is_hero)
    return (PRAYER_RESERVE_IN_MELEE if in_melee else PRAYER_RESERVE) * max(enemy.worth for enemy in scene.theirs)
