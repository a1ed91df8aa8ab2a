"""The rules, from the rulebook's one source, with its diagrams drawn for paper."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import groupby

from mythfire.art import svg
from mythfire.art.palette import DANGER, INK, LEADERSHIP
from mythfire.battle.model.goals import HoldGoal
from mythfire.files.formats.rulebook import Article, RulebookPassage, articles
from mythfire.geometry.hexes import Axial, Hex, axial
from mythfire.play.rule_diagrams import RuleDiagram, rule_diagram
from mythfire.printing import styles
from mythfire.printing.field import draw_units, outline_place
from mythfire.printing.flow import Flow
from mythfire.printing.hex_view import HEX_HEIGHT, HEX_RADIUS, HEXAGON, HexView, center, extent, path_through
from mythfire.printing.styles import ACCENT, CENTERED, WHITE, PrintFace
from mythfire.printing.terrain import PrintedLand

_TEXT = styles.BODY.sized(8.3)
_RULE_NAME = styles.STRONG.sized(8.8)
_CAPTION = styles.NOTE.sized(7.2).aligned(CENTERED)
_DIAGRAM_HEX, _TALLEST_DIAGRAM = 10, 48
_LIT, _COMMANDED = "#f9e7b4", "#efe6f5"
_HATCHING = svg.stroke("M-44 -8L-8 -44M-44 16L16 -44M-35 31L31 -35M-20 40L39 -19M2 42L46 -2", DANGER, 2.2)
_ARROWHEAD = "M14 0L-12 -14V14Z"
_LEADERLESS = svg.fill("M0 -17L17 13H-17Z", DANGER) + svg.stroke("M0 -6V2M0 8v0.1", WHITE, 4)


def print_rules(flow: Flow, note: str) -> None:
    flow.new_page("The rules", note)
    flow.begin_part("The rules")
    with flow.in_columns(2):
        for chapter, in_it in groupby(articles(), lambda article: article.chapter):
            flow.heading(chapter)
            flow.pdf.bookmark(chapter, level=1)
            for article in in_it:
                _print_article(flow, article)


def _print_article(flow: Flow, article: Article) -> None:
    if article.rule:
        flow.make_room(_RULE_NAME.line + 3 * _TEXT.line)
        start = flow.take(_RULE_NAME.line, 0.2).at(0, 0.5)
        flow.pdf.text(article.rule, start, _RULE_NAME._replace(face=PrintFace.BOLD, color=ACCENT))
        flow.pdf.text(article.title, start + 6, _RULE_NAME)
    for passage in article.passages:
        if passage.diagram:
            _print_diagram(flow, passage)
        else:
            flow.paragraph(passage.text, _TEXT, 1.3)
    flow.skip(0.7)


def _print_diagram(flow: Flow, passage: RulebookPassage) -> None:
    shown = rule_diagram(passage.diagram)
    land, goals = PrintedLand.of(shown.position.board), shown.position.setup.goals
    places = [place for goal in goals if isinstance(goal, HoldGoal) for place in goal.hexes]
    marked = [*shown.lit, *shown.hatched, *shown.command, *shown.path, *places]
    wanted = _points([*(unit.hex for unit in shown.units), *marked])
    height = min(_TALLEST_DIAGRAM, extent(wanted).height * _DIAGRAM_HEX / HEX_HEIGHT + 1)
    flow.make_room(height + 3 * _CAPTION.line)
    frame = flow.take(height, 0.5).inset(0, 0.5)
    view = HexView.fitted(flow.pdf, wanted, frame, _DIAGRAM_HEX)
    room = frame.inset(HEX_RADIUS * view.scale - 0.1, view.hex_height / 2 - 0.1)
    view = view._replace(points=[point for point in land.terrain if room.holds(view.spot(point))])
    for tint, hexes in ((_LIT, shown.lit), (_COMMANDED, shown.command)):
        for point in sorted(_points(hexes)):
            view.draw(svg.fill(HEXAGON, tint), point)
    land.draw(view, framed=False)
    outline_place(view, _points(places))
    _mark(view, shown)
    flow.paragraph(passage.text, _CAPTION, 2)


def _mark(view: HexView, shown: RuleDiagram) -> None:
    for point in _points(shown.hatched):
        view.draw(_HATCHING, point)
    outline_place(view, _points(shown.lit))
    view.outline(_points(shown.command), 0, (WHITE, 5, ()), (LEADERSHIP, 11, (0.1, 19.1)))
    view.outline(_points(shown.target), 0, (DANGER, 6, ()))
    if len(shown.path) > 1:
        _draw_arrow(view, shown.path, 0, 12)
    draw_units(view, shown.units)
    for attacker, target in shown.arrows:
        _draw_arrow(view, [attacker, target], 36, 44)
    for unit in shown.units:
        if unit.id in shown.leaderless:
            view.draw(_LEADERLESS, axial(unit.hex), 34 + 26j)


def _draw_arrow(view: HexView, hexes: Sequence[Hex], late: float, early: float) -> None:
    """Through the hexes' centers. It begins `late` and ends `early` by so many map units."""
    spots = [center(axial(place)) for place in hexes]
    first, last = (way / abs(way) for way in (spots[1] - spots[0], spots[-1] - spots[-2]))
    tip = spots[-1] - last * early
    shaft = path_through([spots[0] + first * late, *spots[1:-1], tip])
    head = svg.stroke(_ARROWHEAD, WHITE, 5) + svg.fill(_ARROWHEAD, INK)
    arrow = svg.stroke(shaft, WHITE, 12) + svg.placed(head, tip.real, tip.imag, 1, math.degrees(cmath.phase(last)))
    view.draw(arrow + svg.stroke(shaft, INK, 7), (0, 0))


def _points(hexes: Iterable[Hex]) -> set[Axial]:
    return set(map(axial, hexes))
