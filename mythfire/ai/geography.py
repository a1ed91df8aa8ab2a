"""Distances on a board, as the crow flies and on foot."""

from collections.abc import Iterable
from heapq import heappop, heappush

from mythfire.rules.bits import BitGrid, Mask
from mythfire.rules.board import Board
from mythfire.rules.hexes import Hex


def within(grid: BitGrid, centers: Mask, reach: int) -> Mask:
    """The hexes of the board at most `reach` from any of `centers`."""
    for _ in range(reach):
        centers = grid.grown(centers)
    return centers & grid.everywhere


def marches(board: Board, goals: Iterable[Hex]) -> dict[Hex, int]:
    """What it costs to walk to the nearest goal, from each hex that has a way there."""
    costs: dict[Hex, int] = {}
    queue = [(0, goal) for goal in sorted(goals)]
    while queue:
        cost, end = heappop(queue)
        if end not in costs:
            costs[end] = cost
            for start in board.neighbors[end]:
                if start not in costs and (step := board.step_cost(start, end)) is not None:
                    heappush(queue, (cost + step, start))
    return costs
