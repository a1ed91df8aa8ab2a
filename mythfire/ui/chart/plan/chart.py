"""A chart: its coasts and scenery, a spot for each space, and a line for each path. All are in chart units.

A unit is about a pixel when the whole of a chart of ordinary size is in view.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from mythfire.campaign.model.theatre import PathKind, Theatre
from mythfire.ui.chart.plan.lines import Polyline
from mythfire.ui.kit.layout import Point

Ways = Mapping[tuple[str, str], Polyline]
"""For each two spaces that are joined, the line from the first to the second."""


class Spot(NamedTuple):
    at: Point
    name: str = ""
    """On which side of it the name lies: a point of the compass, such as `se`."""
    host: str = ""
    fleet: Point | None = None


class Legend(NamedTuple):
    """The name of a sea or a country."""

    words: str
    at: Point
    size: float
    is_sea: bool


@dataclass(frozen=True, eq=False)
class Chart:
    size: Point
    coasts: Sequence[Polyline]
    """Closed lines round land. They may overlap."""
    spots: Mapping[str, Spot]
    roads: Ways
    lanes: Ways
    portages: Ways
    rivers: Sequence[Polyline] = ()
    peaks: Sequence[Polyline] = ()
    hills: Sequence[Polyline] = ()
    woods: Sequence[Polyline] = ()
    legends: Sequence[Legend] = ()
    rose: Point | None = None

    def course(self, path: Sequence[str], *, by_sea: bool) -> Polyline:
        """The line through these spaces."""
        legs = [self._leg(one, other, by_sea) for one, other in pairwise(path)]
        return np.vstack([[self.spots[path[0]].at], *(leg[1:] for leg in legs)])

    def is_land(self, points: Polyline) -> np.ndarray:
        """For each point. One off the chart counts as the nearest on it."""
        xs, ys = np.clip(points, 0, np.array(self._land.shape) - 1).astype(int).T
        return np.asarray(self._land[xs, ys] > 0)

    @cached_property
    def _land(self) -> np.ndarray:
        land = pygame.Surface(self.size, depth=8)
        for coast in self.coasts:
            pygame.draw.polygon(land, 1, coast.tolist())
        return pygame.surfarray.array2d(land)

    def _leg(self, one: str, other: str, by_sea: bool) -> Polyline:
        for ways in (self.lanes, self.portages) if by_sea else (self.roads,):
            if (line := way_between(ways, one, other)) is not None:
                return line
        return np.array([self.spots[one].at, self.spots[other].at])


def way_between(ways: Ways, one: str, other: str) -> Polyline | None:
    if (other, one) in ways:
        return ways[other, one][::-1]
    return ways.get((one, other))


def joined(theatre: Theatre, *kinds: PathKind) -> Iterator[tuple[str, str]]:
    """Each two spaces that a path of these kinds joins, once."""
    chains = (chain for kind in kinds for chain in theatre.paths.get(kind, ()))
    return iter({frozenset(pair): pair for chain in chains for pair in pairwise(chain)}.values())
