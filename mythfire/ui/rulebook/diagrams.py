"""The rulebook's diagrams. Each is a small battle, and the rules work out what is marked on it."""

from functools import lru_cache

from pygame import Surface

from mythfire.battle.model.events import Rolled
from mythfire.battle.model.orders import Move, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules import leadership, movement
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.files.formats.battle import open_battle
from mythfire.files.storage.folders import ASSETS
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, draw_pieces, lay_out
from mythfire.ui.board.stamps import Line, Wash
from mythfire.ui.kit.canvas import Attention, Canvas
from mythfire.ui.picture import StillBoard

SIZE = (470, 430)


@lru_cache(maxsize=8)
def diagram(name: str, scale: float) -> Surface:
    record, _ = open_battle(ASSETS / "diagrams" / f"{name}.yaml").replay()
    position, step = record.position_after(len(record.steps) - 1), record.steps[-1]
    surface = Surface((round(SIZE[0] * scale), round(SIZE[1] * scale)))
    ui = Canvas(surface, scale, Attention(), {})
    pen = StillBoard(ui, ui.rect, position.board, zoom=2).finished()
    marks = _mark_board(pen, position, step)
    pieces = lay_out(position.forces, pen.camera)
    draw_pieces(ui, pieces, marks)
    pen.keep_clear += [piece.rect for piece in pieces]
    for roll in [event.roll for event in step.events if isinstance(event, Rolled)][:1]:
        for attacker in roll.attackers:
            pen.arrow(attacker.hex, roll.targets[0].hex)
    return surface


def _mark_board(pen: Pen, position: Position, step: PlayedOrder) -> Marks:
    board, forces, order = position.board, position.forces, step.order
    if isinstance(order, Move):
        unit = forces[order.unit]
        pen.outline(movement.passable_hexes(position, unit, order.flying), Line.REACH)
        pen.hatch(board.grid.hexes(zone_of_control(board, forces, unit.side.enemy, order.flying)), 0.85)
        pen.path(movement.route_to(position, unit, order.to, order.flying).hexes)
        return Marks([unit.id])
    if isinstance(order, Retreat):
        ways = retreat_paths(position, position.pending[0])
        pen.wash(ways, Wash.GOLD)
        pen.outline(ways, Line.REACH)
        pen.path(ways[order.to])
        return Marks([order.unit])
    if rolls := [event.roll for event in step.events if isinstance(event, Rolled)]:
        pen.outline([rolls[0].targets[0].hex], Line.TARGET)
        pen.hatch([roll.targets[0].hex for roll in rolls[1:]], 0.85)
        return Marks([unit.id for unit in rolls[0].attackers])
    own = forces.of(position.side)
    pen.outline(leadership.command_range(board, [unit for unit in own if unit.creature.leads]), Line.COMMAND)
    return Marks(leaderless=[unit.id for unit in own if not leadership.in_command(forces, unit)])
