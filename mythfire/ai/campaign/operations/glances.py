"""What a goal promises at first glance, before any party is chosen to go there."""

from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.threats import rough_chance
from mythfire.ai.campaign.operations.roads import Roads


class Glances:
    def __init__(self, appraisal: Appraisal, roads: Roads) -> None:
        self._appraisal, self._roads = appraisal, roads
        self._position, self._start = appraisal.position, appraisal.start

    def temptation(self, goal: str) -> float:
        """What an attack there might gain."""
        appraisal, start, bit = self._appraisal, self._start, self._start.atlas.bit[goal]
        reach = appraisal.own_posts.reach
        force = max(reach.by_land(goal), reach.by_sea if bit & start.atlas.coast else 0)
        if not (force or bit & start.atlas.coast):
            return 0
        worth = appraisal.enemy.ravage(goal, start.ravaged)
        if not force:
            return worth
        prize = appraisal.enemy_posts.prize(goal) + self.station(goal) + self._rising(goal)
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
        needed = self._position.numbers.helot_spaces
        return sum(books.tribute(enemy.holdings.spaces, 0) for books in helots) * enemy.prices.revenue / needed

    def _relief(self, goal: str) -> float:
        """What the side's trade gains if the enemy's ships there are driven off."""
        own, atlas, fleets = self._appraisal.own, self._start.atlas, self._start.enemy.fleets
        others = atlas.watched_by(space for space in fleets if space != goal)
        return own.trade(own.holdings.spaces, others) - own.trade(own.holdings.spaces, atlas.watched_by(fleets))

    def station(self, goal: str) -> float:
        """What a ship there would do."""
        start, enemy = self._start, self._appraisal.enemy
        if not (self._roads.fleets and start.atlas.bit[goal] & start.atlas.coast):
            return 0
        watched = start.atlas.watched_by(start.own.fleets)
        worth = enemy.trade(start.enemy.spaces, watched)
        worth -= enemy.trade(start.enemy.spaces, watched | start.atlas.sea_zone[goal])
        if start.atlas.bit[goal] & start.own.spaces:
            posts, ships = self._appraisal.own_posts, start.own.fleets.get(goal, 0)
            worth += posts.fleet(goal, ships + 1) - posts.fleet(goal, ships) * bool(ships)
            worth -= self._appraisal.own.prices.ship
        return worth

    def need(self, goal: str) -> float:
        """What a host there would do, beyond what it does anywhere."""
        posts, has = self._appraisal.own_posts, self._start.own.hosts.get(goal, 0)
        at_hand = max(self._roads.points.values(), default=0)
        more = max(self._position.numbers.garrison_points, min(at_hand, posts.threat(goal) - has))
        gain = posts.host(goal, has + more) - posts.host(goal, has) * bool(has)
        return gain - more * self._appraisal.own.prices.point + self._rising(goal) * (not has)
