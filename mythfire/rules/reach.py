"""How far a unit gets (M3, M4), for whole frontiers at once. `routes` finds single paths."""

from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.hexes import Hex
from mythfire.rules.sides import Side
from mythfire.rules.units import Forces


def controlled(board: Board, forces: Forces, side: Side, flying: bool) -> Mask:
    """M4: the hexes in one layer that `side` holds or controls."""
    return board.grid.grown(forces.held(side, flying)) & board.grid.everywhere


def entered(board: Board, start: Hex, speed: int, flying: bool, enemies: Mask) -> Mask:
    """Every hex that a move can enter, and its start. Most moves meet no enemy, and so are worked out only once."""
    reached, nearby = board.open_reaches.get((start, speed, flying)) or _unopposed(board, start, speed, flying)
    if not (enemies := enemies & nearby):
        return reached
    # The others are asked for at least twice: to offer them, and to judge the one that is taken.
    question = start, speed, flying, enemies
    return board.opposed_reaches.get(question) or board.opposed_reaches.keep(question, _explored(board, *question))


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
    free, going_on = grid.everywhere & ~enemies, grid.everywhere & ~grid.grown(enemies) | starts
    arrivals = [starts] + [0] * speed
    unseen = free
    for spent in range(speed):
        frontier = arrivals[spent] & unseen
        unseen ^= frontier
        if frontier := frontier & going_on:
            near = grid.grown(frontier)
            for cost, terrain in board.cost_masks:
                if spent + cost <= speed:
                    arrivals[spent + cost] |= near & terrain
            if frontier & board.shortcut_mask:
                for shift, lower_ends in board.road_shifts:
                    arrivals[spent + 1] |= (frontier & lower_ends) << shift | frontier >> shift & lower_ends
    single_steps = grid.grown(starts) & board.passable_mask
    return free ^ unseen | (arrivals[speed] | single_steps) & free


def _explored(board: Board, start: Hex, speed: int, flying: bool, enemies: Mask) -> Mask:
    return (flown if flying else walked)(board, board.grid.bit[start], speed, enemies)


def _unopposed(board: Board, start: Hex, speed: int, flying: bool) -> tuple[Mask, Mask]:
    """The hexes reached, and those in which an enemy could make them fewer."""
    reached = _explored(board, start, speed, flying, enemies=0)
    return board.open_reaches.keep((start, speed, flying), (reached, board.grid.grown(reached)))
