"""The center of any field: a place that neither side is nearer to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import inf
from statistics import fmean

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import Hex, axial

_FEWEST_HEXES = 5
_WALK_WEIGHT, _FLIGHT_WEIGHT = 4, 2
"""How many hexes from the middle it is worth going, to take away a head start of one step on foot, or in the air."""

_Distances = Mapping[Hex, int]


@lru_cache(maxsize=2)
def center_of(board: Board) -> tuple[Hex, ...]:
    """A hex and those round it that both sides can walk to, as near the middle as is fair."""
    walks = [_distances(board, filter(board.can_stand, board.zones[side]), board.step_cost) for side in Side]
    flights = [_distances(board, board.zones[side], lambda start, end: 1) for side in Side]
    homes = board.zones[Side.WEST] | board.zones[Side.EAST]
    ground = set(filter(board.can_stand, board.hexes))
    usable = (walks[0].keys() & walks[1].keys()) - homes or ground - homes or ground or set(board.hexes)
    best: tuple[float, Collection[Hex]] = inf, ()
    for away, heart in _from_the_middle(board):
        if away >= best[0]:
            break
        place = _place_round(board, heart, usable)
        fault = away + _WALK_WEIGHT * _head_start(walks, place) + _FLIGHT_WEIGHT * _head_start(flights, place)
        best = (fault, place) if fault < best[0] else best
    return tuple(sorted(best[1]))


def _from_the_middle(board: Board) -> list[tuple[float, Hex]]:
    points = list(map(axial, board.hexes))
    middle_q, middle_r = (fmean(each) for each in zip(*points, strict=True))
    offsets = ((q - middle_q, r - middle_r) for q, r in points)
    return sorted((max(abs(q), abs(r), abs(q + r)), place) for (q, r), place in zip(offsets, board.hexes, strict=True))


def _place_round(board: Board, heart: Hex, usable: set[Hex]) -> frozenset[Hex]:
    """It widens over a lake or a mountain until it has room to fight in."""
    region = board.with_neighbors([heart])
    while len(region & usable) < min(_FEWEST_HEXES, len(usable)) and (wider := board.with_neighbors(region)) != region:
        region = wider
    return region & usable


def _head_start(distances: list[_Distances], place: Collection[Hex]) -> int:
    """None where a side cannot get there at all, since no shift would mend that."""
    west, east = ([each[spot] for spot in place if spot in each] for each in distances)
    return abs(min(west) - min(east)) if west and east else 0


def _distances(board: Board, starts: Iterable[Hex], cost_of_step: Callable[[Hex, Hex], int | None]) -> _Distances:
    found: dict[Hex, int] = {}
    waiting = [(0, place) for place in starts]
    heapify(waiting)
    while waiting:
        far, place = heappop(waiting)
        if place not in found:
            found[place] = far
            for near in board.neighbors[place]:
                if near not in found and (cost := cost_of_step(place, near)):
                    heappush(waiting, (far + cost, near))
    return found
