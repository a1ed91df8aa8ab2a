"""The ways that a side's unmarched units can take, and the units that each gathers."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mythfire.ai.campaign.judgment.sketch import Sketch
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.campaign.rules.legal_orders import unmarched
from mythfire.campaign.rules.operations.routes import Paths, land_routes, sea_routes

_MOST_STARTS = 14
_MOST_FLEETS = 5


class Way(NamedTuple):
    path: tuple[str, ...]
    points: float
    """Of all the creatures along it."""
    ships: tuple[Troop, ...] = ()
    """Empty by land."""


class Roads:
    def __init__(self, position: WarPosition, start: Sketch) -> None:
        self._position, self._start = position, start
        troops, atlas = position.troops, start.atlas
        hosts = {space: unmarched(position, troops.host(space)) for space in start.own.hosts}
        self._hosts = {space: sorted(host, key=lambda troop: -troop.points) for space, host in hosts.items() if host}
        self.points = {space: points_of(host) for space, host in self._hosts.items()}
        fleets = {space: tuple(unmarched(position, troops.fleet(space))) for space in start.own.fleets}
        largest = sorted((space for space in fleets if fleets[space]), key=lambda space: -len(fleets[space]))
        self.fleets = {space: fleets[space] for space in largest[:_MOST_FLEETS]}
        crossable = start.own.spaces | atlas.open & ~atlas.mask(troops.hosts)
        starts = sorted(self.points, key=lambda space: -self.points[space])[:_MOST_STARTS]
        self._by_land = [self._routes(space, crossable) for space in starts]
        portages = frozenset(at for at in atlas.portage_ends if _is_usable(position, at))
        self._waters = frozenset(start.enemy.fleets.items()), portages
        self.to = cache(self._ways_to)

    def gathered(self, way: Way) -> list[Troop]:
        """The creatures along it, those nearest its start first, and the dearest first in each space."""
        return [troop for space in way.path[:-1] for troop in self._hosts.get(space, ())]

    def _ways_to(self, goal: str) -> list[Way]:
        ways = [self._way(paths[goal]) for paths in self._by_land if goal in paths]
        for port, ships in self.fleets.items():
            if path := self._routes(port).get(goal):
                ways.append(self._way(path, ships))
                ways += (self._way(detour, ships) for detour in self._detours(port, path))
        return ways

    def _detours(self, port: str, direct: tuple[str, ...]) -> Iterable[tuple[str, ...]]:
        """By way of the greatest host on a shore, if the fleet would not pass it."""
        outward = self._routes(port)
        shore = max((space for space in self.points if space in outward), key=self.points.__getitem__, default=None)
        if shore and shore not in direct and (onward := self._routes(shore).get(direct[-1])):
            path = outward[shore] + onward[1:]
            if len(set(path)) == len(path):
                yield path

    def _way(self, path: tuple[str, ...], ships: tuple[Troop, ...] = ()) -> Way:
        return Way(path, sum([self.points.get(space, 0) for space in path[:-1]]), ships)

    def _routes(self, start: str, crossable: int = 0) -> Paths:
        """By land if it is told what can be crossed. Few marches change the routes, so the atlas keeps them."""
        position, kept = self._position, self._start.atlas.routes
        key = start, crossable or self._waters
        if (paths := kept.get(key)) is None:
            paths = kept.keep(key, (land_routes if crossable else sea_routes)(position, position.side, start))
        return paths


def _is_usable(position: WarPosition, portage_end: str) -> bool:
    return position.holders[portage_end] is position.side and portage_end not in position.sabotaged
