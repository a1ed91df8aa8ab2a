"""The parties that suit a goal: how many points and ships, and by which way."""

from collections.abc import Iterable, Iterator
from functools import partial
from heapq import nlargest
from math import ceil
from random import Random
from typing import NamedTuple

from mythfire.ai.campaign.counsel import WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.operations.roads import Roads, Way
from mythfire.campaign.model.position import Party
from mythfire.campaign.model.troops import Troop

_LEAST = 0.5
"""Costs go in steps of so many points."""
_ENOUGH = 1.4
"""So many times a host's points will usually beat it."""
_USUAL_REINFORCEMENT = 1 / 3
"""Of a full march."""
_EDGES = (1, 3)
"""A slight one on the dice of a sea battle, and a safe one."""


class Candidate(NamedTuple):
    path: tuple[str, ...]
    party: Party


class _Size(NamedTuple):
    points: float
    is_limit: bool = False
    """Whether it is better to fall short than to go over."""


class Parties:
    def __init__(self, appraisal: Appraisal, roads: Roads, level: WarLevel, chance: Random) -> None:
        self._appraisal, self._roads, self._level, self._chance = appraisal, roads, level, chance
        self._position, self._start, self._numbers = appraisal.position, appraisal.start, appraisal.position.numbers

    def to_attack(self, goal: str) -> Iterator[Candidate]:
        numbers, host = self._numbers, self._position.troops.points(goal)
        overwhelming = float(numbers.overwhelming)
        if host:
            # F1: a host that withdraws before just too few to overwhelm it gives the march a success.
            shaming = _Size(overwhelming * host - _LEAST, is_limit=True)
            sizes = [shaming, _Size(_ENOUGH * host), _Size(numbers.most_march_points)]
        else:
            sizes = [_Size(_LEAST), _Size(numbers.garrison_points)]
        if self._position.theatre.spaces[goal].is_fortress:
            sizes.append(_Size(overwhelming * (host + numbers.fortress_strength)))
        yield from self._hosts(goal, self._level.noticed(sizes, self._chance))
        if self._position.holders[goal] and self._appraisal.enemy.ravage(goal, self._start.ravaged):
            yield from self._squadrons(goal, whole_fleets=False)

    def to_reinforce(self, goal: str) -> Iterator[Candidate]:
        lacking = self._appraisal.own_posts.threat(goal) - self._start.own.hosts.get(goal, 0)
        usual = _USUAL_REINFORCEMENT * self._numbers.most_march_points
        return self._hosts(goal, [_Size(self._numbers.garrison_points), _Size(max(lacking, usual))])

    def to_station(self, goal: str) -> Iterator[Candidate]:
        return self._squadrons(goal, whole_fleets=True)

    def _squadrons(self, goal: str, *, whole_fleets: bool) -> Iterator[Candidate]:
        """Ships alone, by each fleet's direct way."""
        for way in {way.path[0]: way for way in reversed(self._roads.to(goal)) if way.ships}.values():
            for ships in (1, *self._escorts(way), *[len(way.ships)] * whole_fleets):
                yield Candidate(way.path, Party((), way.ships[-ships:]))

    def _hosts(self, goal: str, sizes: list[_Size]) -> Iterator[Candidate]:
        """By land and by sea, along the ways that bring most nearly enough."""
        ways = [way for way in self._roads.to(goal) if way.points]
        for size in sizes:
            for alike in ([way for way in ways if not way.ships], [way for way in ways if way.ships]):
                for way in nlargest(self._level.ways, alike, key=partial(self._fit, size.points)):
                    yield from self._along(way, size)

    def _fit(self, points: float, way: Way) -> tuple[float, int, int]:
        return min(points, way.points, self._room(way)), len(way.ships), -len(way.path)

    def _room(self, way: Way) -> float:
        most = self._numbers.most_march_points
        return min(most, self._numbers.points_a_ship * len(way.ships)) if way.ships else most

    def _along(self, way: Way, size: _Size) -> Iterator[Candidate]:
        wanted = min(size.points, room := self._room(way))
        creatures, points = _picked(self._roads.gathered(way), wanted, wanted if size.is_limit else room)
        if creatures and way.ships:
            needed = ceil(points / self._numbers.points_a_ship)
            for ships in (needed, *self._escorts(way)):
                yield Candidate(way.path, Party(creatures, way.ships[-max(needed, ships) :]))
        elif creatures:
            first = min(way.path.index(troop.space) for troop in creatures)
            yield Candidate(way.path[first:], Party(creatures, ()))

    def _escorts(self, way: Way) -> list[int]:
        """The ships that would have each edge over the enemy's on the way."""
        start, side, seamanship = self._start, self._appraisal.side, self._position.theatre.seamanship
        watched, bit = start.atlas.watched_by(start.enemy.fleets), start.atlas.bit
        cover = max([start.covering(start.enemy, space) for space in way.path[1:] if bit[space] & watched], default=0)
        if not cover:
            return []
        lacking = (max(0, edge - seamanship[side] + seamanship[side.enemy]) for edge in _EDGES)
        return [int(cover + bonus * self._numbers.ships_a_bonus) for bonus in lacking]


def _picked(creatures: Iterable[Troop], wanted: float, most: float) -> tuple[tuple[Troop, ...], float]:
    """As near to the points wanted as comes easily, and more only if fewer would fall short."""
    taken, left, points = [], [], 0.0
    for creature in creatures:
        if points + creature.points <= wanted:
            taken.append(creature)
            points += creature.points
        else:
            left.append(creature)
    if points < wanted and left and points + (extra := min(left, key=lambda troop: troop.points)).points <= most:
        return (*taken, extra), points + extra.points
    return tuple(taken), points
