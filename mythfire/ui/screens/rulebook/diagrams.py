"""The rulebook's diagrams, as pictures."""

from functools import lru_cache

from pygame import Surface

from mythfire.play.rule_diagrams import RuleDiagram, rule_diagram
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.canvas import Canvas, PointerAndFocus
from mythfire.ui.parts.pictures import StillBoard

SIZE = (470, 430)


@lru_cache(maxsize=8)
def diagram(name: str, scale: float) -> Surface:
    shown = rule_diagram(name)
    surface = Surface((round(SIZE[0] * scale), round(SIZE[1] * scale)))
    ui = Canvas(surface, scale, PointerAndFocus(), {})
    pen = StillBoard(ui, ui.rect, shown.position.board, zoom=2).finished()
    _mark_board(pen, shown)
    goal_overlay(shown.position).draw(pen)
    counters = lay_out_counters(shown.units, pen.camera)
    draw_counters(ui, counters, CounterMarks(shown.acting, leaderless=shown.leaderless))
    pen.keep_clear += [placed.rect for placed in counters]
    for attacker, target in shown.arrows:
        pen.arrow(attacker, target)
    return surface


def _mark_board(pen: Pen, shown: RuleDiagram) -> None:
    if shown.lit:
        pen.wash(shown.lit, Wash.GOLD)
    outlines = {LineStyle.REACH: shown.reach, LineStyle.TARGET: shown.target, LineStyle.COMMAND: shown.command}
    for style, hexes in outlines.items():
        if hexes:
            pen.outline(hexes, style)
    if shown.hatched:
        pen.hatch(shown.hatched, 0.85)
    if shown.path:
        pen.path(shown.path)
