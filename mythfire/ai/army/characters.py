"""The kinds of army that the computer buys, and how each shares out its points. All follow from the tables' numbers."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from mythfire.ai.army import needs
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import cost_of

Budget = dict[Creature, float]
"""The points that an army means to spend on each of its few kinds."""

_CROWD = 3.6
"""Cheap units for the square root of the points: 16 at 20 points, 36 at 100. Each costs thinking time and clicks."""

_AIRBOUND = 0.5
"""The taste for a creature that can never land, and so can never dig an enemy out of cover."""

_POINTS_AN_AIR_STRENGTH = 10
_POINTS_A_LEADER = 15
_MOST_FOR_A_NEED = 0.25
"""Of the points, for leaders or for an answer to fliers, where the tables make those dear."""

_POINTS_FOR_MORE_KINDS = 40
_POINTS_FOR_A_CROWD = 8
"""Support of more points than these is not left to cheap units, or every large army would be a swarm."""


class Character(NamedTuple):
    name: str
    odds: int
    suits: Callable[[Creature, Tables], bool]
    """Whether a creature may be of its core."""
    kinds: int
    share: float
    """Of the points, for the core."""


def is_cheap(creature: Creature, tables: Tables) -> bool:
    """Among the cheapest quarter."""
    costs = sorted(each.cost for each in tables.creatures.values())
    return creature.cost <= costs[len(costs) // 4]


def _mean_cost(tables: Tables) -> float:
    return cost_of(tables.creatures.values()) / len(tables.creatures)


def _swarms(creature: Creature, tables: Tables) -> bool:
    return is_cheap(creature, tables) and not creature.leads


def _is_monster(creature: Creature, tables: Tables) -> bool:
    return creature.cost >= _mean_cost(tables) and not creature.leads and not creature.carries


CHARACTERS = (
    Character("swarm", 3, _swarms, kinds=2, share=0.85),
    Character("monsters", 4, _is_monster, kinds=2, share=0.8),
    Character("archers", 2, lambda creature, _: creature.longest_range > 1, kinds=1, share=0.65),
    Character("flying wing", 2, lambda creature, _: creature.fly > 0, kinds=2, share=0.65),
    Character("riders", 2, lambda creature, _: bool(creature.carries), kinds=2, share=0.55),
    Character("hero's band", 2, lambda creature, _: creature.is_hero, kinds=1, share=0.25),
    Character("mixed host", 3, lambda *_: True, kinds=3, share=0.6),
)


def pick_character(points: float, tables: Tables, chance: Random) -> Character:
    """One whose core the points can buy. The last suits any tables."""
    affordable = [each for each in tables.creatures.values() if each.cost <= points]
    possible = [each for each in CHARACTERS if any(each.suits(kind, tables) for kind in affordable)] or CHARACTERS[-1:]
    return chance.choices(possible, [each.odds for each in possible])[0]


def draw_budget(character: Character, have: Sequence[Creature], points: int, tables: Tables, chance: Random) -> Budget:
    """For the points that `have` leaves: the core, then an answer to fliers, leaders, and others in support."""
    planner = _Planner(have, points, tables, chance)
    extra_kinds = points >= _POINTS_FOR_MORE_KINDS
    planner.add_core(character, character.kinds + (extra_kinds and chance.random() < 0.5))
    planner.add_answer_to_fliers()
    planner.add_leaders()
    planner.add_support(1 + extra_kinds + (character.share < 0.5))
    return planner.budget


class _Planner:
    def __init__(self, have: Sequence[Creature], points: int, tables: Tables, chance: Random) -> None:
        self._have, self._points, self._tables, self._chance = have, points, tables, chance
        self._kinds = list(tables.creatures.values())
        self._cheap = {each for each in self._kinds if is_cheap(each, tables)}
        self._leader = needs.cheapest_leader(tables)
        self._purse = points - cost_of(have)
        self._crowd_left = _CROWD * sqrt(points)
        self.budget: Budget = {}

    def add_core(self, character: Character, kinds: int) -> None:
        suited = [each for each in self._kinds if character.suits(each, self._tables)]
        self._share_out(character.share * self._purse, suited, kinds)

    def add_answer_to_fliers(self) -> None:
        lacking = 1 + self._points / _POINTS_AN_AIR_STRENGTH - self._total(needs.air_strength)
        hunters = self._affordable([each for each in self._kinds if needs.air_strength(each)])
        if self._tables.has_fliers and lacking >= 1 and hunters:
            # The dearer are favored, since the cheapest is often all that a small army can afford.
            (hunter,) = self._chance.choices(hunters, [min(each.cost, _mean_cost(self._tables)) for each in hunters])
            wanted = lacking / needs.air_strength(hunter) * hunter.cost
            self._allot(hunter, min(wanted, self._most_for_a_need), is_needed=True)

    def add_leaders(self) -> None:
        """Enough to lose one. The recruiter adds more as the followers need them."""
        lacking = 1 + self._points // _POINTS_A_LEADER - self._total(needs.leads_anyone)
        if self._leader and self._total(needs.follows):
            self._allot(self._leader, min(lacking * self._leader.cost, self._most_for_a_need), is_needed=True)

    def add_support(self, kinds: int) -> None:
        """On foot, which makes room for fliers (A2), and dear enough to take the points that are left."""
        afoot = [each for each in self._kinds if not (each.fly or each.leads or each.carries)]
        dear = [each for each in afoot if each not in self._cheap]
        unmatched_fliers = self._total(lambda each: 1 if each.fly else -1)
        if unmatched_fliers > 0:
            afoot = [each for each in afoot if each.cost * unmatched_fliers <= self._unplanned]
        elif self._unplanned > _POINTS_FOR_A_CROWD:
            afoot = dear
        for among, count in (afoot, kinds), (dear, 1):
            self._share_out(self._unplanned, [each for each in among if each.cost <= self._unplanned], count)

    @property
    def _unplanned(self) -> float:
        return self._purse - sum(self.budget.values())

    @property
    def _most_for_a_need(self) -> float:
        return _MOST_FOR_A_NEED * self._points

    def _total(self, measure: Callable[[Creature], float]) -> float:
        """Over the army as it is planned so far."""
        planned = sum(measure(each) * points / each.cost for each, points in self.budget.items())
        return planned + sum(map(measure, self._have))

    def _share_out(self, points: float, among: Sequence[Creature], kinds: int) -> None:
        """To as many as `kinds` of them. A mount's riders are paid for besides."""
        for kinds_left in range(kinds, 0, -1):
            if points <= 0 or not (offered := self._affordable([each for each in among if each not in self.budget])):
                return
            (kind,) = self._chance.choices(offered, [1 if each.walk else _AIRBOUND for each in offered])
            is_last = kinds_left == 1 or len(offered) == 1
            spent = self._allot(kind, points if is_last else points / kinds_left * self._chance.uniform(0.6, 1.4))
            if riders := self._riders(kind):
                # A rider who leads serves twice.
                (rider,) = self._chance.choices(riders, [each.cost**-2 * (1 + each.leads) for each in riders])
                self._allot(rider, min(spent / kind.cost * rider.cost, spent / 2))
            points -= spent

    def _allot(self, kind: Creature, points: float, *, is_needed: bool = False) -> float:
        """The points that it gets: enough for one, and no more than makes a crowd unless it `is_needed`."""
        if kind in self._cheap and not is_needed:
            points = min(points, self._crowd_left * kind.cost)
            self._crowd_left -= max(0, points) / kind.cost
        points = max(points, 0 if kind in self.budget else kind.cost)
        self.budget[kind] = self.budget.get(kind, 0) + points
        return points

    def _riders(self, mount: Creature) -> list[Creature]:
        return [each for each in self._kinds if each.kind in mount.carries]

    def _affordable(self, kinds: Sequence[Creature]) -> list[Creature]:
        """Beside one of each kind that is planned, and with a rider and a leader if it needs them."""
        left = self._purse - cost_of(self.budget)
        is_led = any(map(needs.leads_anyone, (*self._have, *self.budget)))
        leading = self._leader.cost if self._leader and not is_led else 0

        def outlay(kind: Creature) -> float:
            rider = min((each.cost * (each not in self.budget) for each in self._riders(kind)), default=0)
            return kind.cost + max(rider, 0 if needs.leads_anyone(kind) else leading)

        return [each for each in kinds if outlay(each) <= left]
