"""The best path to each space that a march can reach."""

from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.operations.marching import can_cross, sea_steps
from mythfire.campaign.rules.zones import sea_zones, ships_covering

Paths = dict[str, tuple[str, ...]]
"""For each goal, the path from the start to it."""


def land_routes(position: WarPosition, side: Side, start: str, avoiding: Collection[str] = ()) -> Paths:
    """The shortest."""

    def onward(space: str) -> tuple[str, ...]:
        return position.theatre.by_land[space] if can_cross(position, side, space) else ()

    return best_paths(start, onward, lambda space: 0, avoiding)


def sea_routes(position: WarPosition, side: Side, start: str, avoiding: Collection[str] = ()) -> Paths:
    """Past the weakest fleet that cannot be avoided, and then short."""
    watching = {space: len(ships_covering(position, side.enemy, space)) for space in sea_zones(position, side.enemy)}
    return best_paths(
        start, lambda space: sea_steps(position, side, space), lambda space: watching.get(space, 0), avoiding
    )


def best_paths(
    start: str, onward: Callable[[str], Iterable[str]], danger: Callable[[str], int], avoiding: Collection[str] = ()
) -> Paths:
    """By the greatest danger after the start, then by length."""
    paths: Paths = {}
    frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 1, (start,))]
    while frontier:
        worst, length, path = heappop(frontier)
        if path[-1] in paths:
            continue
        paths[path[-1]] = path
        for space in onward(path[-1]):
            if space not in paths and space not in avoiding:
                heappush(frontier, (max(worst, danger(space)), length + 1, (*path, space)))
    del paths[start]
    return paths
