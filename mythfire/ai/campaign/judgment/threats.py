"""Roughly how many points a side can bring to each space, and what comes of it."""

from functools import cache

from mythfire.ai.campaign.judgment.sketch import Holdings, Sketch
from mythfire.campaign.model.numbers import Numbers
from mythfire.campaign.rules.council.plots import chance_of

_RETINUE = 5
"""The points that a usual general adds to a host."""
_STEEPNESS = 3.2
"""How much the greater host's chances grow with the ratio of points."""
_GATHERED = 0.7
"""The share of a region's lesser hosts that one path can pick up."""


@cache
def die_chance(needs: int) -> float:
    return float(chance_of(needs))


def rough_chance(points: float, against: float) -> float:
    """That a host wins a battle, knowing nothing but the points."""
    return 1 / (1 + float(((against + _RETINUE) / (points + _RETINUE)) ** _STEEPNESS))


class Reach:
    def __init__(self, sketch: Sketch, side: Holdings, numbers: Numbers) -> None:
        self._atlas = sketch.atlas
        atlas, most = sketch.atlas, numbers.most_march_points
        other = sketch.enemy if side is sketch.own else sketch.own
        barred = atlas.mask((*other.hosts, *sketch.neutral.hosts))
        self._by_land = []
        self.fronts = 0
        """The spaces from which a host can walk to the enemy."""
        for region, reach in atlas.regions(side.spaces | atlas.open & ~barred):
            if hosts := [points for space, points in side.hosts.items() if atlas.bit[space] & region]:
                self._by_land.append((reach, min(most, _gathered(hosts))))
            if (reach & other.spaces).bit_count() > 1:
                self.fronts |= region
        self.ships = max(side.fleets.values(), default=0)
        ashore = [points for space, points in side.hosts.items() if atlas.bit[space] & atlas.coast]
        self.by_sea = min(most, self.ships * numbers.points_a_ship, max(ashore, default=0))

    def by_land(self, space: str) -> float:
        bit = self._atlas.bit[space]
        return max([points for reach, points in self._by_land if reach & bit], default=0)


def _gathered(hosts: list[float]) -> float:
    return max(hosts) + _GATHERED * (sum(hosts) - max(hosts))
