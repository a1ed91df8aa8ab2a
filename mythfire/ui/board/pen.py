"""Drawing on the board for one frame: regions, paths, arrows, notes, zones and the hexes' numbers."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat
from typing import TypeVarTuple

import numpy as np
from numpy.typing import NDArray
from pygame import BLEND_RGB_ADD, SRCALPHA, Color, FRect, Surface, Vector2, draw

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import Axial, Hex, axial, hex_name
from mythfire.geometry.tiles import CLEAR
from mythfire.ui.board import overlays
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.overlays import SLANTS, LineStyle, PointArray, Wash, centers, rim
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.labels import bubble, bubble_size, pill
from mythfire.ui.kit.layout import Point, centered, clearest, inset, places_in
from mythfire.ui.kit.text import fonts

_Traits = TypeVarTuple("_Traits")

_OUTSIDE_REACH = 0.89
_THREAD = Color(palette.INK)
_NOTE_WIDTH = 320
_FOOT = 72
"""Of the board, which the zoom buttons and the terrain's name have."""
_NOTE_DIRECTIONS = [Vector2(0, -1).rotate(degrees) for degrees in (0, 90, 270, 180, 45, 315, 135, 225)]


class Pen:
    def __init__(self, ui: Canvas, camera: Camera) -> None:
        self.ui, self.camera = ui, camera
        self.keep_clear: list[FRect] = [ui.message] if ui.message else []
        """What a note must not cover."""
        self.postscript: list[Span] = []
        """Lines for the foot of the next note."""
        self._lit: Collection[Hex] = ()
        self._layout, self._origin = camera.layout, Vector2(camera.origin)
        self._seen = ui.px_rect(camera.area).inflate(2 * self._layout.height, 2 * self._layout.height)

    def spot(self, place: Hex) -> Point:
        x, y = self._pixel(axial(place))
        return x / self.ui.scale, y / self.ui.scale

    def in_view(self, places: tuple[Hex, ...]) -> list[tuple[Hex, float, float]]:
        """Each with the pixel at its center."""
        pixels, seen = self._placed(centers(places))
        return [(places[at], x, y) for at, (x, y) in zip(np.flatnonzero(seen), pixels[seen].tolist(), strict=True)]

    def spotlight(self, region: Collection[Hex]) -> None:
        """Lights a region, and dims the rest."""
        self._lit = region
        self.ui.shade(self.camera.area, _OUTSIDE_REACH)
        self._stamp_all(self._sized(overlays.glow), region, BLEND_RGB_ADD)

    def wash(self, region: Iterable[Hex], kind: Wash) -> None:
        self._stamp_all(self._sized(overlays.wash, kind), region)

    def hatch(self, region: Iterable[Hex], opacity: float) -> None:
        self._stamp_all(self._sized(overlays.hatching, opacity), region)

    def outline(self, region: Iterable[Hex], kind: LineStyle, *, is_cased: bool = True) -> None:
        middles, slants = rim(frozenset(region))
        middles, seen = self._placed(middles)
        if not (slants := slants[seen]).size:
            return
        corners = self._layout.corners((0, 0))
        for casing in (True, False) if is_cased else (False,):
            sides = [self._segment(Vector2(corners[n + 1]) - corners[n], kind, casing) for n in range(SLANTS)]
            lefts_and_tops = np.rint(middles[seen] - np.array([side.size for side in sides])[slants] // 2)
            self.ui.surface.fblits(zip(map(sides.__getitem__, slants.tolist()), lefts_and_tops.tolist(), strict=True))

    def path(self, hexes: Sequence[Hex]) -> None:
        pixels = [self._pixel(axial(place)) for place in hexes]
        for casing in (True, False):
            for start, end in pairwise(pixels):
                self._stamp(self._segment(end - start, LineStyle.PATH, casing), (start + end) / 2)
        self.keep_clear += [centered(self.spot(place), 24, 24) for place in hexes]

    def threads(self, ends: Iterable[tuple[Hex, Hex]]) -> None:
        """Thin straight lines, for more moves than paths could show."""
        pixels = self._placed(centers(tuple(chain.from_iterable(ends))))[0].tolist()
        for start, end in zip(pixels[::2], pixels[1::2], strict=True):
            draw.aaline(self.ui.surface, _THREAD, start, end)

    def arrow(self, start: Hex, end: Hex) -> Point:
        """Bends to the side that covers fewer counters. Gives a place for its tag."""
        (q0, r0), (q1, r1) = axial(start), axial(end)
        middle = (self._pixel((q0, r0)) + self._pixel((q1, r1))) / 2
        ways = [overlays.arrow(self._layout, (q1 - q0, r1 - r0), way) for way in (1, -1)]
        tagged = [(picture, FRect((middle + tag) / self.ui.scale, (0, 0)).inflate(24, 24)) for picture, tag in ways]
        picture, tag = min(tagged, key=lambda way: sum(_area(way[1].clip(rect)) for rect in self.keep_clear))
        self._stamp(picture, middle)
        return tag.center

    def tag(
        self, text: str, at: Point, fill: str = palette.INK, color: str = palette.GOLD, edge: str | None = None
    ) -> None:
        pill(self.ui, text, at, fill, color, edge)
        self.keep_clear.append(centered(at, 30, 24))

    def label_edge(self, region: Collection[Hex], text: str, fill: str) -> None:
        """On the region's outline, at the highest place that is in view and free."""
        room, half = inset(self.camera.area, 60, 90), self.camera.hex_height / 2
        spots = [
            (x, y + way * half)
            for place in region
            for way in (-1, 1)
            if place + way not in region
            for x, y in [self.spot(place)]
        ]
        free = [at for at in spots if room.collidepoint(at) and centered(at, 90, 24).collidelist(self.keep_clear) < 0]
        if free:
            at = min(free, key=lambda at: (at[1], at[0]))
            pill(self.ui, text, at, fill)
            self.keep_clear.append(centered(at, 90, 24))

    def note(self, place: Hex, lines: Sequence[Span], edge: str = palette.LINE_LIT) -> None:
        """As near to the hex as it can be without covering a counter."""
        lines, self.postscript = [*lines, *self.postscript], []
        anchor, size = Vector2(self.spot(place)), Vector2(bubble_size(self.ui, lines, _NOTE_WIDTH))
        room, height = inset(self.camera.area, 6), self.camera.hex_height
        if not room.collidepoint(anchor):
            return
        foot = FRect(room.left, room.bottom - _FOOT, room.width, _FOOT)
        avoid = [*self.keep_clear, centered((anchor.x, anchor.y), height, height), foot]
        tries = (
            FRect(anchor + way.elementwise() * (size / 2 + Vector2(height * 0.65 + gap)) - size / 2, size).clamp(room)
            for gap in range(0, 330, 30)
            for way in _NOTE_DIRECTIONS
        )
        rect = clearest(tries, avoid)
        if (toward := rect.center - anchor).length() > height:
            scale, start = self.ui.scale, anchor + toward.normalize() * height * 0.5
            draw.aaline(self.ui.surface, palette.INK, start * scale, Vector2(rect.center) * scale)
        bubble(self.ui, lines, rect, edge)
        self.keep_clear.append(rect)

    def areas(self, places: Iterable[Hex]) -> list[FRect]:
        """Of those that are in view."""
        scale, height = self.ui.scale, self.camera.hex_height
        return [centered((x / scale, y / scale), height, height) for _, x, y in self.in_view(tuple(sorted(places)))]

    def clear_place(self, size: Point, above_all: Sequence[FRect] = (), near: Point | None = None) -> FRect:
        """For a plate, where it hides the least: of `above_all`, then of the lit hexes, then of counters and notes."""
        area = self.camera.area
        room = FRect(area.left + 12, area.top + 12, area.width - 24, area.height - 12 - _FOOT)
        rect = clearest(places_in(room, size, near or area.midtop), above_all, self.areas(self._lit), self.keep_clear)
        self.keep_clear.append(rect)
        return rect

    def place_message(self, size: Point) -> FRect | None:
        """None if it would hide a counter, a note, a lit hex or what was just clicked."""
        pointer = self.ui.pointer
        taken = [*self.keep_clear, *self.areas(self._lit), *([centered(pointer, 90, 90)] if pointer else [])]
        rect = self.clear_place(size, taken, self.camera.area.midbottom)
        return rect if rect.collidelist(taken) < 0 and self.camera.area.contains(rect) else None

    def _pixel(self, point: Axial) -> Vector2:
        return self._origin + self._layout.center(point)

    def _placed(self, points: PointArray) -> tuple[PointArray, NDArray[np.bool_]]:
        """In pixels, and which of them are in view."""
        pixels = points * self._layout.height + tuple(self._origin)
        inside = (pixels >= self._seen.topleft) & (pixels < self._seen.bottomright)
        return pixels, inside[:, 0] & inside[:, 1]

    def _stamp(self, picture: Surface, center: Vector2) -> None:
        self.ui.surface.blit(picture, (round(center.x) - picture.width // 2, round(center.y) - picture.height // 2))

    def _stamp_all(self, picture: Surface, region: Iterable[Hex], blend: int = 0) -> None:
        pixels, seen = self._placed(centers(tuple(sorted(region))))
        lefts_and_tops = np.rint(pixels[seen]) - (picture.width // 2, picture.height // 2)
        self.ui.surface.fblits(zip(repeat(picture), lefts_and_tops.tolist()), blend)

    def _segment(self, span: Vector2, kind: LineStyle, casing: bool) -> Surface:
        # A stretch looks the same from either end, so opposite sides share a picture.
        x, y = span / self._layout.height
        way = round(x, 3), round(y, 3)
        return self._sized(overlays.segment, max(way, (-way[0], -way[1])), kind, casing)

    def _sized(self, stamp: Callable[[HexLayout, *_Traits], Surface], *traits: *_Traits) -> Surface:
        return self.ui.sprites.get((stamp, traits), self._layout.height, lambda: stamp(self._layout, *traits))


def _area(rect: FRect) -> float:
    return rect.width * rect.height


_SMALLEST_NUMBERED_HEX = {"close": 62, "always": 34}
_NUMBER = theme.TextStyle(11, color="#6f6040")
_PLATE = f"{palette.PARCHMENT}cd"


def number_hexes(pen: Pen, board: Board, setting: str = "close") -> None:
    camera, ui = pen.camera, pen.ui
    if setting not in _SMALLEST_NUMBERED_HEX or camera.hex_height < _SMALLEST_NUMBERED_HEX[setting]:
        return
    rise, size = (camera.hex_height / 2 - 8) * ui.scale, _NUMBER.size * ui.scale
    for place, x, y in pen.in_view(board.hexes):
        # Among a terrain's symbols, a bare number would be lost.
        label = _label(place, size, board.terrain[place].name != CLEAR)
        ui.surface.blit(label, (round(x - label.width / 2), round(y - rise - label.height / 2)))


@lru_cache(maxsize=2500)
def _label(place: Hex, size: float, has_plate: bool) -> Surface:
    """Set digit by digit, so that a screenful of new numbers costs ten glyphs."""
    pitch, digits = _digits(size)
    label = Surface((round(4 * pitch + size * 0.4), round(size)), SRCALPHA)
    if has_plate:
        draw.rect(label, _PLATE, label.get_rect(), border_radius=round(size / 3))
    for at, (picture, middle) in enumerate(digits[int(digit)] for digit in hex_name(place)):
        label.blit(picture, (round(size * 0.2 + at * pitch), round(size / 2 - middle)))
    return label


@lru_cache(maxsize=2)
def _digits(size: float) -> tuple[float, list[tuple[Surface, float]]]:
    """Their common width, and each as `fonts.rendered` gives it."""
    style = _NUMBER.sized(size)
    return fonts.width_of("0", style), [fonts.rendered(str(digit), style) for digit in range(10)]


def draw_zone(pen: Pen, board: Board, side: Side) -> None:
    zone, livery = sorted(board.zones[side]), palette.LIVERY[side]
    pen.wash(zone, Wash[side.name])
    if zone:
        xs, ys = zip(*map(pen.spot, zone), strict=True)
        pen.tag(side.label, (sum(xs) / len(xs), sum(ys) / len(ys)), livery.ground, livery.figure, livery.figure)
