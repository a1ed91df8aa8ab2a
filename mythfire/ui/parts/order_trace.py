"""An order that has not been given, drawn on the board."""

from mythfire.battle.model.orders import Attack, Buy, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules.movement import route_to
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen


def hexes_of(position: Position, order: Order) -> list[Hex]:
    """Where the order begins, and last where it ends."""
    forces = position.forces
    match order:
        case Move(unit, to) | Retreat(unit, to):
            return [forces[unit].hex, to]
        case Rally(unit):
            return [forces[unit].hex]
        case Attack(targets, attackers):
            return [*(forces[each.unit].hex for each in attackers), forces[targets[0]].hex]
        case Buy(_, at):
            return [at]
    return []


def draw_trace(pen: Pen, position: Position, order: Order) -> None:
    hexes = hexes_of(position, order)
    pen.outline(hexes[-1:], LineStyle.TARGET if isinstance(order, Attack) else LineStyle.REACH)
    if isinstance(order, Move):
        pen.path(route_to(position, position.forces[order.unit], order.to, order.flying).hexes)
    elif isinstance(order, Attack | Retreat):
        for start in set(hexes[:-1]) - {hexes[-1]}:
            pen.arrow(start, hexes[-1])
