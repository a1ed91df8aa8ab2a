"""How far a unit gets (M3, M4): all its hexes at once on bitboards, or one cheapest path to draw and to explain."""

from heapq import heappop, heappush
from typing import NamedTuple

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Forces
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, axial, distance


def zone_of_control(board: Board, forces: Forces, side: Side, flying: bool) -> Mask:
    """M4: the hexes in one layer that `side` holds or controls."""
    return board.grid.grown(forces.held(side, flying)) & board.grid.everywhere


def reachable(board: Board, start: Hex, speed: int, flying: bool, enemies: Mask) -> Mask:
    """Every hex that a move can enter, and its start. Most moves meet no enemy, and so are worked out only once."""
    reached, nearby = board.unopposed_reach_cache.get((start, speed, flying)) or _unopposed(board, start, speed, flying)
    if not (enemies := enemies & nearby):
        return reached
    # The others are asked for at least twice: to offer them, and to judge the one that is taken.
    question = start, speed, flying, enemies
    return board.opposed_reach_cache.get(question) or board.opposed_reach_cache.keep(
        question, _explored(board, *question)
    )


def reachable_by_air(board: Board, starts: Mask, speed: int, enemies: Mask) -> Mask:
    """Every hex that a flight can enter, and its start."""
    grid = board.grid
    open_air, stops = grid.everywhere & ~enemies, grid.grown(enemies)
    reached = frontier = starts
    for _ in range(speed):
        frontier = grid.grown(frontier) & open_air & ~reached
        reached |= frontier
        frontier &= ~stops
    return reached


def reachable_on_foot(board: Board, starts: Mask, speed: int, enemies: Mask) -> Mask:
    """Every hex that a walk can enter, and its start."""
    grid = board.grid
    free, going_on = grid.everywhere & ~enemies, grid.everywhere & ~grid.grown(enemies) | starts
    arrivals = [starts] + [0] * speed
    unseen = free
    for spent in range(speed):
        frontier = arrivals[spent] & unseen
        unseen ^= frontier
        if frontier := frontier & going_on:
            near = grid.grown(frontier)
            for cost, terrain in board.cost_masks:
                if spent + cost > speed:
                    break
                arrivals[spent + cost] |= near & terrain
            if frontier & board.shortcut_mask:
                for shift, lower_ends in board.road_shifts:
                    arrivals[spent + 1] |= (frontier & lower_ends) << shift | frontier >> shift & lower_ends
    single_steps = grid.grown(starts) & board.passable_mask
    return free ^ unseen | (arrivals[speed] | single_steps) & free


def _explored(board: Board, start: Hex, speed: int, flying: bool, enemies: Mask) -> Mask:
    return (reachable_by_air if flying else reachable_on_foot)(board, board.grid.bit[start], speed, enemies)


def _unopposed(board: Board, start: Hex, speed: int, flying: bool) -> tuple[Mask, Mask]:
    """The hexes reached, and those in which an enemy could make them fewer."""
    reached = _explored(board, start, speed, flying, enemies=0)
    return board.unopposed_reach_cache.keep((start, speed, flying), (reached, board.grid.grown(reached)))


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
