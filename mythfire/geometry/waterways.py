"""Which hexes the rivers join. Tiles say so, but a map may paint rivers in or out hex by hex."""

from collections.abc import Iterable, Mapping
from itertools import product

from mythfire.geometry.hexes import Axial, around
from mythfire.geometry.tile_joining import Link, link, neighbors_by
from mythfire.geometry.tiles import RIVER

LAKE = "lake"
_OPEN_WATER = (RIVER, LAKE)
_WET = (*_OPEN_WATER, "swamp")

_SHORTEST_LOOP = 6
"""A moat round one hex. Any smaller loop is a blot, not a river."""


def waterways(printed: Iterable[Link], terrain: Mapping[Axial, str]) -> set[Link]:
    """The printed links that still run through water, and new ones for the river hexes that have none."""
    links = {pair for pair in printed if all(terrain.get(point, RIVER) in _WET for point in pair)}
    neighbors = neighbors_by(links)
    painted = [point for point, name in terrain.items() if name == RIVER and point not in neighbors]
    possible = _possible_links(painted, terrain, neighbors)
    # Plain courses come first, and forks only where something is still cut off.
    for may_fork, (first, second) in product((False, True), possible):
        forks = any(len(neighbors.get(point, ())) > 1 for point in (first, second))
        if (may_fork or not forks) and second not in _within_a_loop(first, terrain, neighbors):
            links.add((first, second))
            neighbors.setdefault(first, []).append(second)
            neighbors.setdefault(second, []).append(first)
    for point in painted:
        if len(neighbors.get(point, ())) == 1 and (outlet := _outlet(point, neighbors[point][0], terrain)):
            links.add(link(point, outlet))
    return {pair for pair in links if any(terrain.get(point, LAKE) != LAKE for point in pair)}


def _possible_links(
    painted: list[Axial], terrain: Mapping[Axial, str], printed: Mapping[Axial, list[Axial]]
) -> list[Link]:
    """Best first: those that are no side of a triangle, then those that make no fork in a printed river."""
    water = {point for point, name in terrain.items() if name in _OPEN_WATER}

    def doubt(pair: Link) -> tuple[int, int, Link]:
        triangles = water.intersection(around(pair[0]), around(pair[1]))
        return len(triangles), sum(len(printed.get(point, ())) for point in pair), pair

    return sorted({link(point, near) for point in painted for near in around(point) if near in water}, key=doubt)


def _within_a_loop(start: Axial, terrain: Mapping[Axial, str], neighbors: Mapping[Axial, list[Axial]]) -> set[Axial]:
    """The hexes so near by water that a link to them would close too short a loop."""
    reached = frontier = {start}
    for _ in range(_SHORTEST_LOOP - 2):
        by_river = {near for point in frontier for near in neighbors.get(point, ())}
        lakes = (point for point in frontier if terrain.get(point) == LAKE)
        by_lake = {near for point in lakes for near in around(point) if terrain.get(near) == LAKE}
        frontier = (by_river | by_lake) - reached
        reached = reached | frontier
    return reached


def _outlet(end: Axial, before: Axial, terrain: Mapping[Axial, str]) -> Axial | None:
    """Where a river that heads for the rim leaves the board."""
    ahead = around(end)
    heading = around(before).index(end)
    ways = (ahead[(heading + turn) % 6] for turn in (0, 1, -1))
    return next((point for point in ways if point not in terrain), None)
