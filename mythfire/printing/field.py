"""The field of a battle on paper: its land, with home ground, goals, arrivals, hex numbers and where units start."""

import cmath
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from string import ascii_uppercase

from mythfire.art import emblems, svg
from mythfire.art.counter_shapes import WINGS
from mythfire.art.palette import GOLD, INK
from mythfire.battle.model.goals import LEADER, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.text.unit_names import UnitNames
from mythfire.geometry.hexes import Axial, Hex, around, axial, hex_at, hex_name
from mythfire.printing.counters import UnitCounter, side_token
from mythfire.printing.hex_view import ROOMY_HEX, HexView, center
from mythfire.printing.paper import POINT, box_around
from mythfire.printing.styles import CENTERED, GRAY, SIDE_INK, WHITE, PrintFace, PrintStyle
from mythfire.printing.terrain import PrintedLand

# In map units.
_NUMBER_SPOT, _NUMBER_SIZE = -41.5j, 10.5
_TAG_SPOT, _TAG_HEIGHT, _TAG_WIDTH = -29j, 12, 74
_HOME_SPOTS = {Side.WEST: -42, Side.EAST: 42}
_HOME_DASHES = {Side.WEST: (3, 3), Side.EAST: (0.05, 2.2)}
_COUNTER_SIZE = 80.0
_MOST_TAGS = 6
_NUMBER_PLATE = f'<rect x="-12.5" y="-5" width="25" height="10" rx="3" fill="{WHITE}"/>'
_SMALLEST_WITH_TOKENS = 4
"""The height of a hex, in millimeters."""


def goal_letter(at: int) -> str:
    """Which stands for it on the map, on its markers and in the list of goals."""
    return ascii_uppercase[at]


def goal_emblem(goal: Goal) -> str:
    if isinstance(goal, HoldGoal):
        return emblems.standard(None)
    if isinstance(goal, ExitGoal):
        return emblems.way_out(goal.side)
    return emblems.CROWN if goal.units == (LEADER,) else emblems.QUARRY


def outline_place(view: HexView, region: Collection[Axial]) -> None:
    view.outline(region, 3.5, (INK, 5.5, ()), (GOLD, 3, ()))


def draw_units(view: HexView, units: Iterable[Unit]) -> None:
    """Fliers are winged and lifted, and a rider sits small on its mount's corner."""
    for unit in sorted(units, key=lambda each: (each.flying, each.mount is not None)):
        point, offset, size = axial(unit.hex), 4j - 10j * unit.flying, _COUNTER_SIZE
        if unit.mount:
            offset, size = offset + 22 + 20j, size * 0.6
        elif unit.flying:
            view.draw(WINGS, point, offset - size * (0.45 + 0.5j), size * 0.9 / 100)
        UnitCounter(unit.creature, unit.side).draw(view.pdf, view.spot(point, offset), size * view.scale)


class PrintedField:
    def __init__(self, setup: Setup) -> None:
        board = setup.board
        self.setup, self.land = setup, PrintedLand.of(board)
        self.names = UnitNames(list(setup.units_by_id.values()))
        self._zones = {side: _points(board.zones[side]) for side in Side}
        self._edges = {side: _points(board.edges[side]) for side in Side}
        self._tags: dict[Axial, list[tuple[Side | None, str]]] = defaultdict(list)
        for at, goal in enumerate(setup.goals):
            if not isinstance(goal, SlayGoal) and goal.hexes:
                self._tags[_heart_of(goal.hexes)].append((None, f"{goal_letter(at)} · {goal.name}"))
        for arrival in setup.arrivals:
            for place in arrival.at:
                self._tags[axial(place)].append((arrival.side, f"From turn {arrival.turn}"))
        for unit in setup.units:
            self._tags[axial(unit.hex)].append((unit.side, self.names.of(unit)))

    def draw(self, view: HexView) -> None:
        """All but the words and the counters."""
        self.land.draw(view)
        for side in Side:
            self._draw_home(view, side)
        # Where there is room, an arrow leaves the terrain in view.
        offset, scale = (36j, 0.24) if view.hex_height >= ROOMY_HEX else (0, 0.5)
        for arrival in self.setup.arrivals:
            for point in _points(arrival.at).intersection(view.points):
                view.draw(emblems.way_in(arrival.side), point, offset, scale, self._way_off(point) + 180)
        for goal in self.setup.goals:
            if isinstance(goal, HoldGoal):
                outline_place(view, _points(goal.hexes))
            elif isinstance(goal, ExitGoal):
                view.outline(_points(goal.hexes), 3.5, (WHITE, 5.5, ()), (INK, 2.6, (5, 5.5)))
                for point in _points(goal.hexes).intersection(view.points):
                    view.draw(goal_emblem(goal), point, offset * 0.85, scale * 1.2, self._way_off(point))

    def draw_goal_letters(self, view: HexView) -> None:
        """For a small map, which has no room for their names."""
        for at, goal in enumerate(self.setup.goals):
            if not isinstance(goal, SlayGoal) and goal.hexes:
                spot = view.spot(_heart_of(goal.hexes), -48j)
                view.pdf.draw(svg.disc(0, 0, 2.1, WHITE) + svg.disc(0, 0, 1.85, INK), spot)
                view.pdf.text(goal_letter(at), spot, PrintStyle(7.5, PrintFace.BOLD, WHITE, CENTERED))

    def write(self, view: HexView) -> None:
        """Each hex's number at its top, and under that what starts there."""
        style = PrintStyle(_NUMBER_SIZE * view.scale / POINT, PrintFace.SEMIBOLD, GRAY, CENTERED)
        for point in view.points:
            view.draw(_NUMBER_PLATE, point, _NUMBER_SPOT)
            view.pdf.text(hex_name(hex_at(point) or Hex(0)), view.spot(point, _NUMBER_SPOT), style)
            tags = list(dict.fromkeys(self._tags.get(point, ())))
            for at, (side, words) in enumerate(tags[-_MOST_TAGS:]):
                draw_tag(view, view.spot(point, _TAG_SPOT + at * (_TAG_HEIGHT + 1) * 1j), side, words)

    def _draw_home(self, view: HexView, side: Side) -> None:
        zone, edge = self._zones[side], self._edges[side]
        width = min(8, max(2.2, 0.4 / view.scale))
        view.outline(zone, 2 * width, (SIDE_INK[side], width, tuple(width * length for length in _HOME_DASHES[side])))
        if view.hex_height >= _SMALLEST_WITH_TOKENS:
            for point in (zone | edge).intersection(view.points):
                view.draw(side_token(side, filled=point in edge), point, _HOME_SPOTS[side], 0.1)

    def _way_off(self, point: Axial) -> float:
        """In degrees: where the board ends there, or else away from its middle."""
        board = self.setup.board
        out = sum(center(near) - center(point) for near in around(point) if near not in self.land.terrain)
        middle = (center(axial(board.hexes[0])) + center(axial(board.hexes[-1]))) / 2
        return math.degrees(cmath.phase(out if abs(out) > 1 else center(point) - middle))


def draw_tag(view: HexView, spot: complex, side: Side | None, words: str) -> None:
    """A side's has its shape before the words, and a goal's is white on black."""
    pdf, height = view.pdf, _TAG_HEIGHT * view.scale
    token = height * 0.75 if side else 0
    style = PrintStyle(height * 0.76 / POINT, PrintFace.SEMIBOLD, INK if side else WHITE, CENTERED)
    words, style = pdf.fitted(words, style, _TAG_WIDTH * view.scale - token - height / 2)
    plate = box_around(spot, pdf.width_of(words, style) + token + height / 2, height)
    pdf.box(plate, WHITE if side else INK, SIDE_INK[side] if side else INK, 0.15, height / 4)
    pdf.text(words, spot + token / 2, style)
    if side:
        pdf.draw(side_token(side), plate.at(0, 0.5) + height / 2, height / 200)


def _points(hexes: Iterable[Hex]) -> frozenset[Axial]:
    return frozenset(map(axial, hexes))


def _heart_of(hexes: Sequence[Hex]) -> Axial:
    points = [axial(place) for place in hexes]
    middle = sum(map(center, points)) / len(points)
    return min(points, key=lambda point: abs(center(point) - middle))
