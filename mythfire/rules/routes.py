"""One cheapest path, to draw it and to say why a hex is out of reach."""

from heapq import heappop, heappush
from typing import NamedTuple

from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.hexes import Hex, axial, distance


class Route(NamedTuple):
    hexes: tuple[Hex, ...]
    """From the start to the end."""
    spent: tuple[int, ...]
    """Movement used on reaching each of them."""

    @property
    def cost(self) -> int:
        return self.spent[-1]


def cheapest_route(board: Board, start: Hex, end: Hex, *, flying: bool, barred: Mask, stops: Mask) -> Route | None:
    """Never enters `barred`, nor goes on from `stops`. Of equal routes it takes the straightest."""
    bit = board.grid.bit
    settled: set[Hex] = set()
    queue = [(0, 0, Route((start,), (0,)))]
    while queue:
        _, crookedness, route = heappop(queue)
        here = route.hexes[-1]
        if here == end:
            return route
        if here in settled or (here != start and bit[here] & stops):
            continue
        settled.add(here)
        for near in board.neighbors[here]:
            step = 1 if flying else board.step_cost(here, near)
            if step is not None and near not in settled and not bit[near] & barred:
                longer = Route((*route.hexes, near), (*route.spent, route.cost + step))
                heappush(queue, (longer.cost + distance(near, end), crookedness + _off_line(start, end, near), longer))
    return None


def _off_line(start: Hex, end: Hex, place: Hex) -> int:
    (q0, r0), (q1, r1), (q, r) = axial(start), axial(end), axial(place)
    return abs((q1 - q0) * (r - r0) - (r1 - r0) * (q - q0))
