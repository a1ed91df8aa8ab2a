"""Distances on a board, as the crow flies and on foot."""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from mythfire.battle.model.board import Board
from mythfire.common.bounded_cache import BoundedCache
from mythfire.geometry.bitboards import BitGrid, Mask
from mythfire.geometry.hexes import Hex

_Kept = TypeVar("_Kept")


def kept_per_board(work_out: Callable[[Board], _Kept]) -> Callable[[Board], _Kept]:
    """For the last few boards. `lru_cache` would compare a board with an equal one hex by hex, at every call."""
    kept: BoundedCache[BitGrid, _Kept] = BoundedCache(most=4)

    @wraps(work_out)
    def for_board(board: Board) -> _Kept:
        return kept.get(board.grid) or kept.keep(board.grid, work_out(board))

    return for_board


def within(grid: BitGrid, centers: Mask, reach: int) -> Mask:
    """The hexes of the board at most `reach` from any of `centers`."""
    for _ in range(reach):
        centers = grid.grown(centers)
    return centers & grid.everywhere


def distance_bands(board: Board, goals: Mask, *, flying: bool) -> list[Mask]:
    """Every hex, by what it costs to go from there to the nearest goal.

    Ground with no way there on foot comes last, as if it were flown over.
    """
    found = [goals] if flying else _walking_bands(board, goals)
    reached = sum(found)
    while frontier := within(board.grid, reached, 1) & ~reached:
        found.append(frontier)
        reached |= frontier
    return found


def walking_distances(board: Board, goals: Mask) -> dict[Hex, int]:
    """The distance bands on foot, as a cost for each hex."""
    levels = distance_bands(board, goals, flying=False)
    return {place: cost for cost, level in enumerate(levels) for place in board.grid.hexes(level)}


def along_roads(board: Board, hexes: Mask) -> Mask:
    """One step on from these, wherever a road is quicker than the ground that it crosses."""
    found = 0
    for shift, lower_ends in board.road_shifts:
        found |= (hexes & lower_ends) << shift | hexes >> shift & lower_ends
    return found


def _walking_bands(board: Board, goals: Mask) -> list[Mask]:
    grid = board.grid
    arrivals: defaultdict[int, Mask] = defaultdict(int, {0: goals})
    found: list[Mask] = []
    unseen = grid.everywhere
    while arrivals:
        spent = len(found)
        frontier = arrivals.pop(spent, 0) & unseen
        found.append(frontier)
        unseen &= ~frontier
        for cost, terrain in board.cost_masks:
            if entered := frontier & terrain:
                arrivals[spent + cost] |= grid.grown(entered)
        if frontier & board.road_mask:
            arrivals[spent + 1] |= along_roads(board, frontier)
    return found
