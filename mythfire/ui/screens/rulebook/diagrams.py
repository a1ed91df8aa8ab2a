"""The rulebook's diagrams. Each is a small battle, and the rules work out what is marked on it."""

from functools import lru_cache

from pygame import Surface

from mythfire.battle.model.events import Rolled
from mythfire.battle.model.orders import Enter, Move, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules import arrivals, leadership, movement
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.battle import open_battle
from mythfire.files.formats.tables import standard_tables
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.canvas import Canvas, PointerAndFocus
from mythfire.ui.parts.pictures import StillBoard

SIZE = (470, 430)


@lru_cache(maxsize=8)
def diagram(name: str, scale: float) -> Surface:
    record, _ = open_battle(ASSETS / "diagrams" / f"{name}.yaml").replay()
    position, step = record.position_after(len(record.steps) - 1), record.steps[-1]
    surface = Surface((round(SIZE[0] * scale), round(SIZE[1] * scale)))
    ui = Canvas(surface, scale, PointerAndFocus(), {})
    pen = StillBoard(ui, ui.rect, position.board, zoom=2).finished()
    marks = _mark_board(pen, position, step)
    goal_overlay(position).draw(pen)
    # A diagram may be played under tables of its own, but its counters are the standard ones.
    creatures = standard_tables().creatures
    units = (unit._replace(creature=creatures[unit.creature.kind]) for unit in position.forces)
    counters = lay_out_counters(units, pen.camera)
    draw_counters(ui, counters, marks)
    pen.keep_clear += [placed.rect for placed in counters]
    for roll in [event.roll for event in step.events if isinstance(event, Rolled)][:1]:
        for attacker in roll.attackers:
            pen.arrow(attacker.hex, roll.targets[0].hex)
    return surface


def _mark_board(pen: Pen, position: Position, step: PlayedOrder) -> CounterMarks:
    board, forces, order = position.board, position.forces, step.order
    if isinstance(order, Move):
        unit = forces[order.unit]
        pen.outline(movement.passable_hexes(position, unit, order.flying), LineStyle.REACH)
        pen.hatch(board.grid.hexes(zone_of_control(board, forces, unit.side.enemy, order.flying)), 0.85)
        pen.path(movement.route_to(position, unit, order.to, order.flying).hexes)
        return CounterMarks([unit.id])
    if isinstance(order, Retreat):
        ways = retreat_paths(position, position.pending[0])
        pen.wash(ways, Wash.GOLD)
        pen.outline(ways, LineStyle.REACH)
        pen.path(ways[order.to])
        return CounterMarks([order.unit])
    if isinstance(order, Enter):
        places = arrivals.entry_hexes(position, position.setup.units_by_id[order.unit])
        pen.wash(places, Wash.GOLD)
        pen.outline(places, LineStyle.REACH)
        return CounterMarks()
    if position.setup.goals:
        return CounterMarks()
    if rolls := [event.roll for event in step.events if isinstance(event, Rolled)]:
        pen.outline([rolls[0].targets[0].hex], LineStyle.TARGET)
        pen.hatch([roll.targets[0].hex for roll in rolls[1:]], 0.85)
        return CounterMarks([unit.id for unit in rolls[0].attackers])
    own = forces.of(position.side)
    pen.outline(leadership.command_range(board, [unit for unit in own if unit.creature.leads]), LineStyle.COMMAND)
    return CounterMarks(leaderless=[unit.id for unit in own if not leadership.in_command(forces, unit)])
