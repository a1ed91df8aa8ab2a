"""How far a unit gets (M3, M4), for whole frontiers at once. `routes` finds single paths."""

from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.sides import Side
from mythfire.rules.units import Forces


def controlled(board: Board, forces: Forces, side: Side, flying: bool) -> Mask:
    """M4: the hexes in one layer that `side` holds or controls."""
    return board.grid.grown(forces.held(side, flying)) & board.grid.everywhere


def flown(board: Board, starts: Mask, speed: int, enemies: Mask) -> Mask:
    """Every hex that a flight can enter, and its start."""
    grid = board.grid
    open_air, stops = grid.everywhere & ~enemies, grid.grown(enemies)
    reached = frontier = starts
    for _ in range(speed):
        frontier = grid.grown(frontier) & open_air & ~reached
        reached |= frontier
        frontier &= ~stops
    return reached


def walked(board: Board, starts: Mask, speed: int, enemies: Mask) -> Mask:
    """Every hex that a walk can enter, and its start."""
    grid = board.grid
    free, going_on = ~enemies, ~grid.grown(enemies) | starts
    arrivals = [starts] + [0] * speed
    reached = 0
    for spent in range(speed):
        frontier = arrivals[spent] & free & ~reached
        reached |= frontier
        if frontier := frontier & going_on:
            near = grid.grown(frontier)
            for cost, terrain in board.cost_masks:
                if spent + cost <= speed:
                    arrivals[spent + cost] |= near & terrain
            if frontier & board.road_mask:
                for shift, lower_ends in board.road_shifts:
                    arrivals[spent + 1] |= (frontier & lower_ends) << shift | frontier >> shift & lower_ends
    single_steps = grid.grown(starts) & board.passable_mask
    return reached | (arrivals[speed] | single_steps) & free
