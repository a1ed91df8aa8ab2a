"""The few marches that are worth weighing: the most tempting goals, and parties of a size that suits each."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile
from math import ceil
from random import Random

from mythfire.ai.campaign.counsel import WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.threats import rough_chance
from mythfire.ai.campaign.operations.roads import Roads, Way
from mythfire.campaign.model.position import Party
from mythfire.campaign.model.troops import Troop

_LEAST = 0.5
"""Less than any creature's points are likely to be."""
_ENOUGH = 1.4
"""So many times a host's points will usually beat it."""
_FRIENDLY_SHARE = 0.4
"""Of the goals that are looked at, as many again are friendly."""
_FIRST_GLANCE = 0.4
"""The spread of a first glance's error, so that every goal has its turn."""
_PRESSING = 0.4
"""While an attack is worth so much, moving hosts about can wait."""
_EDGES = (1, 3)

Candidate = tuple[tuple[str, ...], Party]


class Candidates:
    def __init__(self, appraisal: Appraisal, level: WarLevel, chance: Random) -> None:
        self._appraisal, self._level, self._chance = appraisal, level, chance
        self._position, self._start = appraisal.position, appraisal.start
        self._numbers = appraisal.position.numbers
        self.roads = Roads(appraisal.position, appraisal.start)

    def worth_trying(self, best_so_far: Callable[[], float]) -> Iterator[Candidate]:
        """It passes over a goal that at first glance cannot better the best march so far."""
        start, spaces = self._start, self._start.atlas.spaces
        friendly, neutral = ceil(self._level.goals * _FRIENDLY_SHARE), start.neutral.spaces & self._bounties()
        searches = (
            (start.enemy.spaces, self._temptation, self._attacks, self._level.goals),
            (start.own.spaces & start.atlas.coast, self._station, self._stationings, friendly),
            (neutral, self._appraisal.enemy_posts.prize, self._attacks, 1),
            (start.own.spaces, self._need, self._reinforcements, friendly),
        )
        for goals, glance, marches, most in searches:
            if marches == self._reinforcements and best_so_far() > self._level.patience * _PRESSING:
                break
            noticed = self._level.noticed(spaces(goals), self._chance)
            glances = {goal: glance(goal) * self._chance.uniform(1 - _FIRST_GLANCE, 1) for goal in noticed}
            ranked = sorted(glances, key=glances.__getitem__, reverse=True)
            hopeful = takewhile(lambda goal: glances[goal] * self._level.patience > best_so_far(), ranked)  # noqa: B023
            for goal in islice(filter(self.roads.to, hopeful), most):
                yield from dict.fromkeys(marches(goal))

    def _bounties(self) -> int:
        """The only neutrals worth making enemies of."""
        atlas, bounties = self._start.atlas, self._position.theatre.bounties
        return sum({atlas.area[bounty.area] for bounty in bounties})

    def _temptation(self, goal: str) -> float:
        appraisal, start, bit = self._appraisal, self._start, self._start.atlas.bit[goal]
        reach = appraisal.own_posts.reach
        force = max(reach.by_land(goal), reach.by_sea if bit & start.atlas.coast else 0)
        if not (force or bit & start.atlas.coast):
            return 0
        worth = appraisal.enemy.ravage(goal, start.ravaged)
        if not force:
            return worth
        prize = appraisal.enemy_posts.prize(goal) + self._station(goal) + self._rising(goal)
        if goal in start.enemy.fleets:
            prize += self._relief(goal)
        if bit & start.atlas.open:
            worth += prize
        else:
            is_first = not self._position.sides[appraisal.side].has_taken_fortress
            worth += appraisal.enemy_posts.fall(goal, 0, force) * (prize + is_first * appraisal.successes_worth(1))
        if host := start.enemy.hosts.get(goal):
            return rough_chance(force, host) * (worth + appraisal.successes_worth(1))
        return worth

    def _rising(self, goal: str) -> float:
        enemy, bit = self._appraisal.enemy, self._start.atlas.bit[goal]
        helots = (books for books in enemy.books if books.helots & bit)
        return sum(books.tribute(enemy.holdings.spaces, 0) for books in helots) * enemy.prices.revenue / 2

    def _relief(self, goal: str) -> float:
        """What the side's trade gains if the enemy's ships there are driven off."""
        own, atlas, fleets = self._appraisal.own, self._start.atlas, self._start.enemy.fleets
        others = atlas.watched_by(space for space in fleets if space != goal)
        return own.trade(own.holdings.spaces, others) - own.trade(own.holdings.spaces, atlas.watched_by(fleets))

    def _station(self, goal: str) -> float:
        """What a ship there would do."""
        start, enemy = self._start, self._appraisal.enemy
        if not (self.roads.fleets and start.atlas.bit[goal] & start.atlas.coast):
            return 0
        watched = start.atlas.watched_by(start.own.fleets)
        worth = enemy.trade(start.enemy.spaces, watched)
        worth -= enemy.trade(start.enemy.spaces, watched | start.atlas.sea_zone[goal])
        if start.atlas.bit[goal] & start.own.spaces:
            posts, ships = self._appraisal.own_posts, start.own.fleets.get(goal, 0)
            worth += (
                posts.fleet(goal, ships + 1) - posts.fleet(goal, ships) * bool(ships) - self._appraisal.own.prices.ship
            )
        return worth

    def _need(self, goal: str) -> float:
        """What a host there would do, beyond what it does anywhere."""
        posts, has = self._appraisal.own_posts, self._start.own.hosts.get(goal, 0)
        more = max(
            self._numbers.garrison_points, min(max(self.roads.points.values(), default=0), posts.threat(goal) - has)
        )
        gain = posts.host(goal, has + more) - (posts.host(goal, has) if has else 0)
        return gain - more * self._appraisal.own.prices.point + self._rising(goal) * (not has)

    def _attacks(self, goal: str) -> Iterator[Candidate]:
        numbers, host = self._numbers, self._position.troops.points(goal)
        overwhelming = float(numbers.overwhelming)
        sizes = [(_LEAST, False), (numbers.garrison_points, False)]
        if self._position.theatre.spaces[goal].is_fortress:
            sizes.append((overwhelming * (host + numbers.fortress_strength), False))
        if host:
            sizes = [
                *sizes[2:],
                (overwhelming * host - _LEAST, True),
                (_ENOUGH * host, False),
                (numbers.most_march_points, True),
            ]
        ways = self.roads.to(goal)
        for size, is_limit in self._level.noticed(sizes, self._chance):
            for way in self._suited(ways, size):
                yield from self._parties(way, size, is_limit=is_limit)
        if self._position.holders[goal] and self._appraisal.enemy.ravage(goal, self._start.ravaged):
            yield from self._squadrons(ways, (1,))

    def _reinforcements(self, goal: str) -> Iterator[Candidate]:
        has, threat = self._start.own.hosts.get(goal, 0), self._appraisal.own_posts.threat(goal)
        for size in (self._numbers.garrison_points, max(threat - has, self._numbers.most_march_points / 3)):
            for way in self._suited(self.roads.to(goal), size):
                yield from self._parties(way, size, is_limit=False)

    def _stationings(self, goal: str) -> Iterator[Candidate]:
        return self._squadrons(self.roads.to(goal), (1, self._numbers.most_units))

    def _squadrons(self, ways: list[Way], sizes: tuple[int, ...]) -> Iterator[Candidate]:
        """Ships alone."""
        for way in {way.path[0]: way for way in reversed(ways) if way.ships}.values():
            for ships in (*sizes, *self._escorts(way)):
                yield way.path, Party((), way.ships[-ships:])

    def _suited(self, ways: list[Way], size: float) -> Iterator[Way]:
        """By land and by sea, the shortest of those that bring most nearly enough."""
        room = self._numbers.points_a_ship
        by_land = [way for way in ways if not way.ships]
        by_sea = [way for way in ways if way.ships and way.points]
        if by_land:
            yield max(by_land, key=lambda way: (min(size, way.points), -len(way.path)))
        if by_sea:
            yield max(by_sea, key=lambda way: (min(size, way.points, room * len(way.ships)), len(way.ships)))

    def _parties(self, way: Way, size: float, *, is_limit: bool) -> Iterator[Candidate]:
        room = self._numbers.points_a_ship
        most = (
            min(self._numbers.most_march_points, room * len(way.ships))
            if way.ships
            else self._numbers.most_march_points
        )
        creatures, points = _picked(
            self.roads.gathered(way), min(size, most), most if not is_limit else min(size, most)
        )
        if not creatures:
            return
        if not way.ships:
            first = min(way.path.index(troop.space) for troop in creatures)
            yield way.path[first:], Party(creatures, ())
            return
        needed = max(1, ceil(points / max(1, room)))
        for ships in (needed, *self._escorts(way)):
            yield way.path, Party(creatures, way.ships[-max(needed, ships) :])

    def _escorts(self, way: Way) -> list[int]:
        """The ships that would have a slight edge over the enemy's on the way, and a safe one."""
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
