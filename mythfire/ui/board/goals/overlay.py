"""A position's goals and arrivals, drawn on the board and explained where they are pointed at.

    goals = goal_overlay(position)  # for a set-up, Position.opening(setup)
    goals.draw(pen)
    draw_counters(ui, counters, CounterMarks(emblems=goals.emblems))
    goals.explain(pen, board.pointer(ui))

It all lies under the counters but the emblems, which stand on top of them, so it never hides a number.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from pygame import FRect, Vector2

from mythfire.art import emblems, palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import counter_at, emblem_rects, lay_out_counters
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.board.goals.banners import Banner, draw_banner_of_goal, lay_out_banners
from mythfire.ui.board.goals.signs import GoalSign, SignKind, goal_signs, heart_of, way_off, ways_off
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.terrain.stills import framed_bounds
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Span
from mythfire.ui.kit.layout import Point

_HELD = {Side.WEST: LineStyle.WESTS_PLACE, Side.EAST: LineStyle.EASTS_PLACE, None: LineStyle.OPEN_PLACE}
_WAY = {Side.WEST: LineStyle.WESTS_WAY, Side.EAST: LineStyle.EASTS_WAY, None: LineStyle.OPEN_WAY}
_TINT = {Side.WEST: Wash.WESTS_GOAL, Side.EAST: Wash.EASTS_GOAL, None: Wash.OPEN_GOAL}
_SMALLEST_OUTLINED, _EMBLEM_FROM_AFAR = 11, 14
_MOST_EXPLAINED = 3
_DEGREES_STEP = 15


class GoalOverlay:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.signs = goal_signs(position) if position.setup.goals or position.progress.to_come else []
        self.emblems: dict[str, tuple[str, ...]] = {}
        """For `CounterMarks`."""
        for sign in self.signs:
            emblem = emblems.FUGITIVE if sign.kind is SignKind.EXIT else sign.emblem
            for unit_id in sign.units:
                self.emblems[unit_id] = tuple(dict.fromkeys((*self.emblems.get(unit_id, ()), emblem)))
        self._laid_out_for: object = None
        self._banners: list[Banner] = []
        """As they would lie with hex 0000 at the window's corner, so that panning moves none."""

    @property
    def hexes(self) -> list[Hex]:
        """Of the places and the exits."""
        return [place for sign in self.signs if sign.kind is not SignKind.ARRIVAL for place in sign.hexes]

    def draw(self, pen: Pen) -> None:
        self.draw_ground(pen)
        self.draw_banners(pen)

    def draw_ground(self, pen: Pen) -> None:
        """Whatever else marks hexes goes over this, and under the banners."""
        if not self.signs:
            return
        height = pen.camera.hex_height
        if height < _SMALLEST_OUTLINED:
            self._draw_from_afar(pen)
            return
        for sign in self._regions:
            if sign.kind is not SignKind.ARRIVAL:
                pen.wash(sign.hexes, _TINT[sign.side])
            pen.outline(sign.hexes, (_HELD if sign.kind is SignKind.PLACE else _WAY)[sign.side])
            if sign.challenger:
                pen.outline(sign.hexes, _WAY[sign.challenger], is_cased=False)
        for emblem, place, shift, size, degrees in self._ground_marks:
            x, y = pen.spot(place) + shift * height
            if pen.camera.area.inflate(height, height).collidepoint(x, y):
                draw_emblem(pen.ui, emblem, (x, y), size * height, degrees)

    def draw_banners(self, pen: Pen) -> None:
        for banner in self._banners_on(pen) if self.signs else ():
            if pen.ui.shows(banner.rect):
                draw_banner_of_goal(pen.ui, banner)
                pen.keep_clear.append(banner.rect)

    def explain(self, pen: Pen, at: Point | None) -> None:
        """Whatever lies at that point."""
        with self.explained(pen, at):
            pass

    @contextmanager
    def explained(self, pen: Pen, at: Point | None) -> Iterator[None]:
        """The words join the first note that is drawn meanwhile, or else get one of their own."""
        place, signs = self._pointed_at(pen, at) if at and self.signs else (None, [])
        pen.postscript = [line for sign in signs[:_MOST_EXPLAINED] for line in _note_on(sign)]
        yield
        if place is not None and pen.postscript:
            pen.note(place, [])

    def _draw_from_afar(self, pen: Pen) -> None:
        """Outlines would fill the hexes, so each goal is a tint and one emblem."""
        for sign in self._regions:
            pen.wash(sign.hexes, Wash[sign.side.name] if sign.side else Wash.GOLD)
        for sign in self._regions:
            if sign.kind is not SignKind.ARRIVAL:
                heart = heart_of(sign.hexes)
                degrees = _degrees(way_off(self.position.board, heart)) * (sign.kind is SignKind.EXIT)
                draw_emblem(pen.ui, sign.emblem, pen.spot(heart), _EMBLEM_FROM_AFAR, degrees)

    @cached_property
    def _regions(self) -> list[GoalSign]:
        """Of a side's arrivals on the same hexes, only the next."""
        regions: dict[object, GoalSign] = {}
        for at, sign in enumerate(self.signs):
            if sign.hexes:
                regions.setdefault((sign.side, sign.hexes) if sign.kind is SignKind.ARRIVAL else at, sign)
        return list(regions.values())

    @cached_property
    def _ground_marks(self) -> list[tuple[str, Hex, Vector2, float, int]]:
        """Each emblem with its hex, its shift and size in hex heights, and its turn."""
        marks = []
        for sign in self._regions:
            if sign.kind is SignKind.PLACE:
                marks.append((sign.emblem, heart_of(sign.hexes), Vector2(), 0.8, 0))
                continue
            for place, out in ways_off(self.position.board, sign.hexes).items():
                degrees = _degrees(out)
                if sign.kind is SignKind.EXIT:
                    # Its point shows beyond a counter that stands there.
                    marks.append((sign.emblem, place, out * 0.36, 0.85, degrees))
                elif sign.side:
                    marks.append((emblems.way_in(sign.side), place, out * 0.05, 0.42, degrees + 180))
        return marks

    def _banners_on(self, pen: Pen) -> list[Banner]:
        corner, height = Vector2(pen.spot(Hex(0))), pen.camera.hex_height
        if self._laid_out_for != (height, pen.ui.scale):
            bounds = framed_bounds(self.position.board)
            room = FRect(corner + Vector2(bounds.topleft) * height, Vector2(bounds.size) * height)
            placed = lay_out_counters(self.position.forces, pen.camera)
            counters = [each.rect for each in placed] + emblem_rects(placed, self.emblems)
            banners = lay_out_banners(pen, self._regions, counters, room)
            self._banners = [banner._replace(rect=banner.rect.move(-corner)) for banner in banners]
            self._laid_out_for = height, pen.ui.scale
        return [banner._replace(rect=banner.rect.move(corner)) for banner in self._banners]

    def _pointed_at(self, pen: Pen, at: Point) -> tuple[Hex | None, list[GoalSign]]:
        forces, place = self.position.forces, self.position.board.hex_at(pen.camera.point_at(at))
        if placed := counter_at(lay_out_counters(forces, pen.camera), at):
            place = placed.unit.hex
        elif banner := next((each for each in self._banners_on(pen) if each.rect.collidepoint(at)), None):
            hexes = banner.sign.hexes
            alike = (sign for sign in self.signs if sign.hexes == hexes and sign is not banner.sign)
            return min(hexes, key=lambda each: Vector2(at).distance_to(pen.spot(each))), [banner.sign, *alike]
        there = {unit.id for unit in forces.at(place)} if place is not None else set()
        return place, [sign for sign in self.signs if place in sign.hexes or there.intersection(sign.units)]


def _degrees(way: Vector2) -> int:
    return round(way.as_polar()[1] / _DEGREES_STEP) * _DEGREES_STEP


def _note_on(sign: GoalSign) -> list[Span]:
    return [
        (sign.name, theme.LABEL.colored(palette.GOLD)),
        (f"{sign.terms} (rule {sign.rule}).", theme.NOTE),
        (f"{sign.state}.", theme.NOTE.colored(palette.TEXT)),
    ]


_latest: deque[GoalOverlay] = deque(maxlen=12)


def goal_overlay(position: Position) -> GoalOverlay:
    """Made once for a position, however many frames show it."""
    for overlay in _latest:
        if overlay.position is position:
            return overlay
    if (overlay := GoalOverlay(position)).signs:
        _latest.appendleft(overlay)
    return overlay
