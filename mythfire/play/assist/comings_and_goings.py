"""The orders that bring all due arrivals on, and those that take units off by an exit."""

from collections.abc import Sequence
from typing import NamedTuple

from mythfire.battle.model.orders import Enter, Exit, Move, Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import arrivals, leadership, movement
from mythfire.battle.rules.victory.exits import exit_board, exits_for, may_exit
from mythfire.geometry.hexes import Hex, axial, distance, squared_distance
from mythfire.play.assist.course import free_ends


class Passage(NamedTuple):
    orders: list[Order]
    units: list[Unit]
    """Those that enter, as they then stand, or those that leave."""
    after: Position


def entering_together(position: Position) -> Passage:
    """A leader first, as near to its army as may be, and the others round it."""
    orders: list[Order] = []
    entered: list[Unit] = []
    for unit in sorted(arrivals.units_due(position), key=lambda unit: -unit.creature.leads):
        if places := arrivals.entry_hexes(position, unit):
            place = _nearest_to(places, entered[:1] or position.forces.of(unit.side) or list(position.forces))
            position = arrivals.enter(position, unit, place).position
            orders.append(Enter(unit.id, place))
            entered.append(position.forces[unit.id])
    return Passage(orders, entered, position)


def _nearest_to(places: Sequence[Hex], units: Sequence[Unit]) -> Hex:
    return min(places, key=lambda place: sum(squared_distance(axial(place), axial(unit.hex)) for unit in units))


def leaving_together(position: Position, units: Sequence[Unit]) -> Passage:
    """Each that stands on an exit or can reach one. They file out, so one hex serves them all, and leaders go last."""
    orders: list[Order] = []
    gone = len(position.progress.departed)
    waiting = sorted(
        (unit for unit in units if exits_for(position, unit)),
        key=lambda unit: bool(leadership.leaders_on(position.forces, unit)),
    )
    while not position.outcome:
        present = (position.forces[unit.id] for unit in waiting if unit.id in position.forces)
        ways = ((unit, place) for unit in present if (place := _exit_within_reach(position, unit)) is not None)
        if not (way := next(ways, None)):
            break
        unit, place = way
        if place != unit.hex:
            orders.append(Move(unit.id, place, _stays_aloft(unit)))
            position = movement.move(position, unit, place, _stays_aloft(unit)).position
        orders.append(Exit(unit.id))
        position = exit_board(position, position.forces[unit.id]).position
    return Passage(orders, list(position.progress.departed[gone:]), position)


def _exit_within_reach(position: Position, unit: Unit) -> Hex | None:
    if may_exit(position, unit):
        return unit.hex
    if not leadership.may_move(position, unit):
        return None
    grid = position.board.grid
    exits = grid.mask(place for goal in exits_for(position, unit) for place in goal.hexes)
    reached = grid.hexes(exits & free_ends(position, unit, _stays_aloft(unit)))
    return min(reached, key=lambda place: distance(unit.hex, place), default=None)


def _stays_aloft(unit: Unit) -> bool:
    return unit.flying and not unit.mount
