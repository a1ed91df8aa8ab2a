"""Where a unit had best end this turn's move, when it is bound for somewhere that it may not reach."""

from collections.abc import Sequence
from typing import NamedTuple

from mythfire.ai.distances import along_roads, distance_bands
from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.movement import end_mask
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.targeting import strike_hexes
from mythfire.geometry.bitboards import BitGrid, Mask
from mythfire.geometry.hexes import Axial, Hex, axial, line_between, squared_distance


class Course(NamedTuple):
    """Sets of hexes, the best first, each with the point in it to keep near."""

    board: Board
    choices: Sequence[tuple[Mask, Axial]]

    def best(self, room: Mask) -> Hex:
        """Some choice must lie in `room`."""
        hexes, center = next((hexes & room, center) for hexes, center in self.choices if hexes & room)
        grid, exact = self.board.grid, self.board.hex_at(center)
        if exact is not None and hexes & grid.bit[exact]:
            return exact
        return min(grid.hexes(hexes), key=lambda place: squared_distance(axial(place), center))


def free_ends(position: Position, unit: Unit, flying: bool) -> Mask:
    """Where a move could end without mounting."""
    return end_mask(position, unit, flying) & ~position.forces.held(unit.side, flying)


def as_far_as_it_can(position: Position, unit: Unit, goal: Hex, flying: bool) -> Hex | None:
    """By the quickest way, and into no enemy's zone. None if no move would bring it nearer."""
    board = position.board
    room = free_ends(position, unit, flying) & ~zone_of_control(board, position.forces, unit.side.enemy, flying)
    ground = connected(board, unit.hex, flying)
    for band in distance_bands(board, nearest(board.grid, ground, goal), flying=flying):
        if band & board.grid.bit[unit.hex]:
            return None
        if band & room:
            return Course(board, [(band, axial(goal))]).best(room)
    return None


def place_to_strike(position: Position, unit: Unit, target: Unit, flying: bool) -> Hex | None:
    """The best hex within this move from which it could attack the target."""
    room = free_ends(position, unit, flying)
    choices = striking_choices(position, unit._replace(flying=flying, mount=None), target)
    return Course(position.board, choices).best(room) if any(hexes & room for hexes, _ in choices) else None


def striking_choices(position: Position, unit: Unit, target: Unit) -> list[tuple[Mask, Axial]]:
    """Where its rider can strike too, if there is such a place; then out of arm's reach; then on sheltered ground."""
    board, rider = position.board, position.forces.get(unit.rider or "")
    masks = [_all_strike_hexes(board.grid, each._replace(flying=unit.flying), target) for each in (unit, rider) if each]
    distant = ~board.grid.within(target.hex, 1)
    anywhere = masks[0] | masks[-1]
    shifts = {place: 0 if unit.flying else board.terrain[place].shift for place in board.grid.hexes(anywhere)}
    grounds = [board.grid.mask(at for at in shifts if shifts[at] == shift) for shift in sorted(set(shifts.values()))]
    return [
        (hexes & reach & ground, axial(unit.hex))
        for hexes in (masks[0] & masks[-1], anywhere)
        for reach in (distant, anywhere)
        for ground in grounds
    ]


def connected(board: Board, start: Hex, flying: bool) -> Mask:
    """All that a unit there could ever get to in its layer."""
    ground = board.grid.everywhere if flying else board.passable_mask
    reached = board.grid.bit[start]
    while (further := reached | board.grid.grown(reached) & ground | along_roads(board, reached)) != reached:
        reached = further
    return reached


def within_steps(board: Board, ends: Mask, unit: Unit) -> list[Mask]:
    """The hexes within no steps of `ends`, one step, and so on as far as the unit, which must be able to get there."""
    grid, found = board.grid, [ends]
    entered, stood_on = (grid.everywhere,) * 2 if unit.flying else (board.passable_mask, board.standing_mask)
    has_passes = stood_on != entered
    while not (near := found[-1]) & grid.bit[unit.hex]:
        found.append(near | grid.grown(near & entered) & stood_on | (has_passes and along_roads(board, near)))
    return found


def waypoint(board: Board, unit: Unit, ground: Mask, goal: Hex, least: int) -> Hex:
    """The farthest hex of its way to the goal that it can go straight to, but at least so many steps along that way.

    `ground` is all that it is connected to.
    """
    steps = within_steps(board, nearest(board.grid, ground, goal), unit)
    way = [unit.hex]
    for nearer in reversed(steps[:-1]):
        here = way[-1]
        onward = (near for near in board.neighbors[here] if unit.flying or board.step_cost(here, near))
        nexts = [near for near in onward if nearer & board.grid.bit[near]]
        way.append(min(nexts, key=lambda near: squared_distance(axial(near), axial(goal))))
    is_open = board.grid.everywhere if unit.flying else board.passable_mask
    for steps_on, place in reversed(list(enumerate(way))):
        line = (board.hex_at(point) for point in line_between(axial(unit.hex), axial(place)))
        if steps_on <= least or all(each is not None and is_open & board.grid.bit[each] for each in line):
            break
    return goal if place == way[-1] else place


def nearest(grid: BitGrid, hexes: Mask, place: Hex) -> Mask:
    """Those of `hexes`, which are not none, that lie nearest to a place."""
    around = grid.bit[place]
    while not around & hexes:
        around = grid.grown(around)
    return around & hexes


def _all_strike_hexes(grid: BitGrid, unit: Unit, target: Unit) -> Mask:
    found = 0
    for weapon in unit.creature.attacks:
        found |= strike_hexes(grid, unit, weapon, target)
    return found
