"""An order that has not been given, drawn on the board."""

from mythfire.art import emblems
from mythfire.battle.model.orders import Attack, Buy, Enter, Exit, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules.movement import route_to
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.board.goals.signs import way_off
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen

_GHOST = 0.72


def hexes_of(position: Position, order: Order) -> list[Hex]:
    """Where the order begins, and last where it ends."""
    forces = position.forces
    match order:
        case Move(unit, to) | Retreat(unit, to):
            return [forces[unit].hex, to]
        case Rally(unit) | Exit(unit):
            return [forces[unit].hex]
        case Attack(targets, attackers):
            return [*(forces[each.unit].hex for each in attackers), forces[targets[0]].hex]
        case Buy(_, at) | Enter(_, at):
            return [at]
    return []


def draw_trace(pen: Pen, position: Position, order: Order) -> None:
    hexes = hexes_of(position, order)
    pen.outline(hexes[-1:], LineStyle.TARGET if isinstance(order, Attack) else LineStyle.REACH)
    if isinstance(order, Move):
        pen.path(route_to(position, position.forces[order.unit], order.to, order.flying).hexes)
    elif isinstance(order, Enter):
        ghost = position.setup.units_by_id[order.unit]._replace(hex=order.at)
        draw_counters(pen.ui, lay_out_counters([ghost], pen.camera), CounterMarks(opacity={ghost.id: _GHOST}))
    elif isinstance(order, Exit):
        way, height = way_off(position.board, hexes[0]), pen.camera.hex_height
        x, y = pen.spot(hexes[0]) + way * height * 0.85
        draw_emblem(pen.ui, emblems.way_out(None), (x, y), height * 0.9, round(way.as_polar()[1]))
    elif isinstance(order, Attack | Retreat):
        for start in set(hexes[:-1]) - {hexes[-1]}:
            pen.arrow(start, hexes[-1])
