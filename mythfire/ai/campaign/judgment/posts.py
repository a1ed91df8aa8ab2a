"""What a side's host or fleet is worth where it stands: for itself, as a guard, and as a target."""

from functools import cache, cached_property
from math import exp

from mythfire.ai.campaign.judgment.estate import Estate
from mythfire.ai.campaign.judgment.prices import years_left
from mythfire.ai.campaign.judgment.sketch import Sketch
from mythfire.ai.campaign.judgment.threats import Reach, die_chance, rough_chance

_AT_THE_FRONT, _ASHORE, _INLAND = 1.0, 0.8, 0.6
"""Of a point's worth: where it can walk to the enemy, where ships could fetch it, and elsewhere."""
_ABOARD = 0.4
"""What a point gains by having ships at hand, up to half of their room."""
_MASSING = 0.006
"""What each unit adds to the worth of the others in its space."""
_FLEET_MASSING = 0.025

_BLOW_THIS_YEAR = 0.07
"""For each march that the enemy has left, the chance that it falls on a tempting space."""
_BLOW_NEXT_YEAR = 0.2
_TEMPTING = 0.6
"""The gain at which a space draws half of those blows."""
_USUAL_SKILL = 1
_SUCCESS = 1.2
"""In points of will."""
_MOST_REPEATS = 1

_REBELLION = 0.06
"""A tributary's chance of it in a year, beyond what the enemy's sway adds."""
_SWAYED_REBELLION = 0.6
"""What that adds once the enemy's stake has reached the price."""
_GARRISON_STAKE = 0.5
"""As influence in each council."""
_HOME_WATERS = 0.5
"""The share of raids on a home port that a fleet beside it could prevent."""


class Posts:
    def __init__(self, start: Sketch, own: Estate, enemy: Estate, wariness: float) -> None:
        self._start, self._own, self._enemy = start, own, enemy
        self._position, self._atlas = own.position, start.atlas
        next_year = _BLOW_NEXT_YEAR if years_left(own.position) else 0
        self._danger = wariness * (next_year + _BLOW_THIS_YEAR * enemy.marches)
        self._overwhelming = float(own.position.numbers.overwhelming)
        self.host = cache(self._host)
        self.fleet = cache(self._fleet)
        self.prize = cache(self._prize)
        self.threat = cache(self._threat)
        self.garrison = cache(self._garrison)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self._start, self._own.holdings, self._position.numbers)

    @cached_property
    def _enemy_reach(self) -> Reach:
        return Reach(self._start, self._enemy.holdings, self._position.numbers)

    def _prize(self, space: str) -> float:
        """What hangs on who holds it."""
        ravaged = self._start.ravaged
        return self._own.holding(space, ravaged) + self._enemy.holding(space, ravaged)

    def _threat(self, space: str) -> float:
        """The points that the enemy can bring there."""
        reach, atlas = self._enemy_reach, self._atlas
        by_land = reach.by_land(space)
        if by_land >= reach.by_sea or not atlas.bit[space] & atlas.coast:
            return by_land
        cover = self._start.covering(self._own.holdings, space)
        return by_land if cover and self._sea_hold(cover) > 1 / 2 else reach.by_sea

    def _sea_hold(self, ships: float) -> float:
        """Roughly the chance that so many ships stop the enemy's greatest fleet."""
        position, own = self._position, self._own.side
        seamanship, more = position.theatre.seamanship, ships - self._enemy_reach.ships
        edge = seamanship[own] - seamanship[own.enemy] + more / position.numbers.ships_a_bonus
        return 1 / (1 + exp(max(-20, min(20, -0.7 * edge))))

    def _garrison(self, space: str) -> float:
        """What it is worth that the space cannot rebel."""
        position, side = self._position, self._own.side
        area = position.theatre.area_of(space)
        if not area.tributary or area.seat != space or area.serfs or not self._own.prices.horizon:
            return 0
        if position.theatre.states[area.tributary].side is not side or not position.sides[side].dominant:
            return 0
        risk = _REBELLION
        if people := position.people.get(space):
            price = 100 * max(1, position.theatre.price_of(area))
            risk += _SWAYED_REBELLION * min(1, people.stakes.of(side.enemy) / price)
        return min(1, risk * self._own.prices.horizon) * self.prize(space)

    def _host(self, space: str, points: float) -> float:
        position, prices, bit = self._position, self._own.prices, self._atlas.bit[space]
        use = _AT_THE_FRONT if bit & self.reach.fronts else _ASHORE if bit & self._atlas.coast else _INLAND
        worth = points * prices.point * use * (1 + _MASSING * min(points, position.numbers.most_march_points))
        if ships := self._own.holdings.fleets.get(space):
            worth += _ABOARD * prices.point * min(points, ships * position.numbers.points_a_ship / 2)
        if points >= position.numbers.garrison_points:
            worth += self.garrison(space)
        if people := position.people.get(space):
            denied = position.theatre.yields[space] / 2 if people.controller is self._enemy.side else 0
            worth += (_GARRISON_STAKE + denied) * prices.influence
        if self._danger and self.threat(space):
            worth -= self._exposure(space, points)
            if bit & self._own.holdings.spaces:
                worth += self._exposure(space, 0)
        return worth

    def _exposure(self, space: str, points: float) -> float:
        """What the enemy's blows there are expected to cost."""
        numbers, threat = self._position.numbers, self.threat(space)
        gain = self.fall(space, points, threat) * self.prize(space) + self._own.ravage(space, 0)
        if not points:
            return self._danger * _drawn(gain)
        # F1: a march of just too few to overwhelm it wins a success even if it withdraws, and can be made again.
        bullies, success = min(threat, self._overwhelming * points), _SUCCESS * self._own.will_worth
        at_stake, shame = numbers.land_successes * success, numbers.withdrawal_successes * success
        crushed, bullied = rough_chance(threat, points), rough_chance(bullies, points)
        crushing = min(gain, crushed * gain + (2 * crushed - 1) * at_stake)
        bullying = min(gain + shame, bullied * gain + (2 * bullied - 1) * at_stake)
        again = max(0, min(shame, (2 * bullied - 1) * at_stake)) * min(_MOST_REPEATS, threat / max(bullies, points) - 1)
        return self._danger * _drawn(max(0, crushing, bullying) + again)

    def fall(self, space: str, points: float, threat: float) -> float:
        """Roughly the chance that the space is taken once its host has left the field."""
        position, numbers, side = self._position, self._position.numbers, self._own.side
        if (walls := position.theatre.spaces[space].walls) is None:
            return 1
        if space == position.theatre.capital(side) and position.sides[side].dominant:
            return 0
        strength, needs = points + numbers.fortress_strength, numbers.siege_needs + walls - _USUAL_SKILL
        if threat < strength:
            needs += numbers.siege_weak_penalty
        elif threat >= self._overwhelming * strength:
            needs -= numbers.siege_overwhelming_bonus
        return die_chance(needs)

    def _fleet(self, space: str, ships: float) -> float:
        own, atlas = self._own, self._atlas
        worth = ships * own.prices.ship * (1 + _FLEET_MASSING * min(ships, 1 / _FLEET_MASSING / 3))
        if own.holdings.hosts.get(space, 0) < self._position.numbers.garrison_points:
            worth += self.garrison(space)
        if self._danger and self._enemy_reach.ships:
            for port in atlas.spaces(atlas.sea_zone[space] & own.books[0].home & atlas.coast):
                worth += self._danger * _HOME_WATERS * self._sea_hold(ships) * own.ravage(port, 0)
        return worth


def _drawn(gain: float) -> float:
    """What a space stands to lose, times the share of the enemy's blows that so much draws."""
    return gain * abs(gain) / (abs(gain) + _TEMPTING)
