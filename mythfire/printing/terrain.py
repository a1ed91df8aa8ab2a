"""The land on paper: pale tints, a symbol for each terrain, rivers, roads and the grid.

Every hex is made of a few drawings that many hexes share, which keeps a large map quick to make and small.
"""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations, cycle, pairwise
from typing import NamedTuple

from mythfire.art import svg
from mythfire.art.palette import INK
from mythfire.art.terrain_symbols.buildings import COTTAGE, FIELD, HOUSES, TEMPLE, TOWER
from mythfire.art.terrain_symbols.landforms import BOULDERS, GRAVEL, HILLS, PEAKS
from mythfire.art.terrain_symbols.monuments import MONUMENTS, monument
from mythfire.art.terrain_symbols.plants import CYPRESS, OAKS, REEDS, SEDGE
from mythfire.art.terrain_symbols.symbol import Stamp, Symbol
from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import STEPS, Axial, around, axial
from mythfire.geometry.tile_joining import Link, neighbors_by
from mythfire.geometry.tiles import CLEAR, RIVER
from mythfire.geometry.waterways import LAKE, waterways
from mythfire.printing.hex_view import HEX_HEIGHT, HEXAGON, ROOMY_HEX, HexView, center, path_through
from mythfire.printing.styles import CENTERED, WHITE, PrintFace, PrintStyle

_GRID = "#8d8371"
_WATER, _WATERLINE, _RIPPLE = "#c4e0ea", "#4f7b86", "#7fb0bd"
_DUST, _VERGE = "#f6e7c3", "#7d5f36"
_WALL = "#5d4c3a"
_RIVER_WIDTH, _ROAD_WIDTH = 22, 9
_RIVER_MEANDER = 6
_SAMPLES = 20
_POOL_RADIUS = 26
_CITY = "city"
_SMALLEST_WITH_SYMBOLS = 3
"""The height of a hex, in millimeters."""

_Ways = tuple[int, ...]
"""The sides of a hex that a road or a river crosses."""


class _Look(NamedTuple):
    tint: str
    stamps: tuple[Stamp, ...] = ()
    """They keep clear of the hex's number. Where room is short, the first gets it."""


def _spread(symbols: Iterable[Symbol], scale: float, *spots: tuple[float, float]) -> tuple[Stamp, ...]:
    return tuple(Stamp(symbol, x, y, scale) for symbol, (x, y) in zip(cycle(symbols), spots))


_THREE = ((0, -6), (-20, 22), (20, 22))
_FIVE = ((-17, -8), (17, -8), (0, 26), (-27, 17), (27, 17))
_WAVE = Symbol(svg.stroke("M-10 -1q2.5 0.5 5 -2.5q5 5 10 0q2.5 3 5 2.5", _WATERLINE, 1), 10, 4)
_LOOKS = {
    CLEAR: _Look(WHITE),
    "rough": _Look("#f0ebdf", _spread([BOULDERS[1], GRAVEL, BOULDERS[0], GRAVEL, BOULDERS[2]], 1.2, *_FIVE)),
    "woods": _Look("#e2edd0", _spread([OAKS[1], OAKS[0], CYPRESS, OAKS[0], OAKS[1]], 1.12, *_FIVE)),
    "hills": _Look("#f7ead0", _spread(HILLS, 0.92, *_THREE)),
    "swamp": _Look("#e1eee6", _spread(REEDS, 1.15, *_FIVE)),
    RIVER: _Look("#e9f3f2", _spread([SEDGE], 1.2, (-34, 8), (34, 8))),
    "village": _Look("#fbf3d4", _spread([COTTAGE, COTTAGE, FIELD], 1.3, *_THREE)),
    "town": _Look("#f8e6d8", (Stamp(TEMPLE, 0, -2, 1.05), *_spread(HOUSES, 1.1, (-28, 14), (28, 14), (0, 27)))),
    _CITY: _Look("#f1dad2", (Stamp(TEMPLE, 0, 12, 1.35), *_spread([TOWER], 1.2, (-31, 9), (31, 9)))),
    "mountain": _Look("#e3e0dc", (Stamp(PEAKS[0], -5, 22, 1.02), Stamp(PEAKS[1], 21, 29, 0.58))),
    LAKE: _Look(_WATER, _spread([_WAVE], 1.2, (-10, -12), (14, 6), (-10, 24))),
}
_OTHER_TINTS = ("#ece2f1", "#f6e0e6", "#e2e6f4", "#eef0cf", "#dff0ef")
_SITES = [complex(x, y) for x in range(-40, 41, 5) for y in range(-22, 36, 5)]
"""Where a symbol may go that must make way."""


@cache
def _look_of(name: str) -> _Look:
    """A terrain of the player's own gets a tint and an emblem that follow from its name."""
    if name in _LOOKS:
        return _LOOKS[name]
    tint, shape = divmod(zlib.crc32(name.encode(errors="replace")), len(MONUMENTS))
    emblem = monument(MONUMENTS[shape], WHITE, _WALL)
    return _Look(_OTHER_TINTS[tint % len(_OTHER_TINTS)], _spread([emblem], 1.3, (0, -2), (-24, 22), (24, 22)))


class PrintedLand:
    def __init__(self, terrain: Mapping[Axial, str], roads: Iterable[Link] = (), rivers: Iterable[Link] = ()) -> None:
        self.terrain = terrain
        self._roads, self._rivers = _ways(roads), _ways(waterways(rivers, terrain))
        self._lakes, self._cities = ({at for at in terrain if terrain[at] == name} for name in (LAKE, _CITY))

    @classmethod
    def of(cls, board: Board) -> "PrintedLand":
        terrain = {axial(place): kind.name for place, kind in board.terrain.items()}
        return cls(terrain, board.road_links, board.river_links)

    def draw(self, view: HexView, *, framed: bool = True) -> None:
        """The frame is a bold line round the board."""
        for point in view.points:
            if self.terrain[point] not in (CLEAR, LAKE):
                view.draw(svg.fill(HEXAGON, _look_of(self.terrain[point]).tint), point)
        self._draw_water(view)
        view.outline(self._cities, 7, (_WALL, 4.5, ()), (WHITE, 1.6, (2.5, 5)))
        self._draw_roads(view)
        for point in view.points:
            view.draw(svg.stroke(HEXAGON, _GRID, max(0.8, 0.1 / view.scale)), point)
        if view.hex_height >= _SMALLEST_WITH_SYMBOLS:
            for point in view.points:
                self._draw_symbols(view, point)
        if framed:
            view.outline(self.terrain, 0, (INK, max(2.6, 0.3 / view.scale), ()))

    def _draw_water(self, view: HexView) -> None:
        """The banks go under the lakes and the streams over them, which opens a river's mouth."""
        courses = {point: self._river_in(point) for point in view.points if point not in self._lakes}
        paths = {point: "".join(map(path_through, lines)) for point, lines in courses.items() if lines}
        for point, path in paths.items():
            view.draw(_band(path, _WATERLINE, _RIVER_WIDTH + 3), point)
        for point in view.points:
            if point in self._lakes:
                view.draw(svg.fill(HEXAGON, _WATER), point)
        view.outline(self._lakes, 0, (_WATERLINE, 2.4, ()))
        for point in paths:
            view.draw(_stream(courses[point]), point)
            if len(self._rivers.get(point, ())) < 2:
                view.draw(_spring(self._rivers.get(point, ())), point)

    def _river_in(self, point: Axial) -> list[list[complex]]:
        if point in self._rivers:
            return _course(self._rivers[point], _RIVER_MEANDER)
        return [[-10, 10]] if self.terrain[point] == RIVER else []

    def _draw_roads(self, view: HexView) -> None:
        for point in view.points:
            if point in self._roads:
                is_wet = point in self._rivers or self.terrain[point] in (RIVER, LAKE)
                view.draw(_road(self._roads[point], is_wet), point)

    def _draw_symbols(self, view: HexView, point: Axial) -> None:
        name = self.terrain[point]
        rivers = () if point in self._lakes else self._rivers.get(point, ())
        for stamp in _stamps(name, self._roads.get(point, ()), rivers):
            view.draw(stamp.symbol.body, point, complex(stamp.x, stamp.y), stamp.scale)
        # No symbol tells these, and a river may run through a hex that is not river terrain.
        is_unclear = name not in _LOOKS or (name == CLEAR and rivers)
        if is_unclear and view.hex_height >= ROOMY_HEX:
            style = PrintStyle(6, PrintFace.SEMIBOLD, _WALL, CENTERED)
            view.pdf.text(name, view.spot(point, 36j), style, view.hex_height * 0.6)


def _ways(links: Iterable[Link]) -> dict[Axial, _Ways]:
    return {
        point: tuple(sorted(around(point).index(near) for near in neighbors))
        for point, neighbors in neighbors_by(links).items()
    }


@cache
def _course(ways: _Ways, meander: float = 0) -> list[list[complex]]:
    """Lines that cross the middle of each of those sides squarely, so that they meet the next hex's."""
    doors = [center(STEPS[side]) / 2 for side in ways]
    if len(doors) == 1:
        return [[doors[0], 0]]
    # The straightest way through is the main one, and the others join it.
    start, end = max(combinations(doors, 2), key=lambda ends: round(abs(ends[0] - ends[1])))
    sway = (end - start) / abs(end - start) * 1j * meander * (abs(end + start) < 1)
    shares = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    main = [
        start * (1 - t) ** 2 + end * t**2 + sway * math.sin(2 * math.pi * t) * math.sin(math.pi * t) for t in shares
    ]
    fork = main[_SAMPLES // 2]
    others = (door for door in doors if door not in (start, end))
    return [main, *([door * (1 - t) ** 2 + door * t * (1 - t) + fork * t**2 for t in shares] for door in others)]


def _band(path: str, color: str, width: float) -> str:
    """Unlike `svg.stroke`, it stops short at its ends."""
    pen = f'stroke="{color}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen}/>'


def _stream(lines: list[list[complex]]) -> str:
    """It runs a little past the hex's sides, to cover the joins."""
    longer = ([spot * 1.04 if abs(spot) > HEX_HEIGHT / 2 - 0.1 else spot for spot in line] for line in lines)
    return _band("".join(map(path_through, longer)), _WATER, _RIVER_WIDTH) + _ripples(lines[0])


def _ripples(line: list[complex]) -> str:
    if len(line) <= _SAMPLES:
        return ""
    streaks = (
        [spot + (after - spot) / abs(after - spot) * aside * 1j for spot, after in pairwise(line[start : start + 6])]
        for start, aside in ((3, -4), (7, 4.5), (13, -2))
    )
    return svg.stroke("".join(map(path_through, streaks)), _RIPPLE, 0.8)


@cache
def _spring(ways: _Ways) -> str:
    """The pool in which a river rises, or that a river hex is by itself."""
    pool = svg.disc(0, 0, _POOL_RADIUS + 1.5, _WATERLINE) + svg.disc(0, 0, _POOL_RADIUS, _WATER)
    outflow = _band(path_through(_course(ways)[0]), _WATER, _RIVER_WIDTH) if ways else ""
    return pool + outflow + svg.placed(_WAVE.body, y=2)


@cache
def _road(ways: _Ways, is_bridge: bool) -> str:
    lines = _course(ways)
    path = "".join(map(path_through, lines))
    road = _band(path, _VERGE, _ROAD_WIDTH + 2.4)
    ends = [
        svg.disc(0, 0, _ROAD_WIDTH / 2 + more, color) * (len(ways) == 1) for more, color in ((1.2, _VERGE), (0, _DUST))
    ]
    if is_bridge:
        spans = ([spot for spot in line if abs(spot) < HEX_HEIGHT * 0.32] for line in lines)
        road += _band("".join(path_through(span) for span in spans if len(span) > 1), _WALL, _ROAD_WIDTH + 8)
    return ends[0] + road + _band(path, _DUST, _ROAD_WIDTH) + ends[1]


@cache
def _stamps(name: str, roads: _Ways, rivers: _Ways) -> list[Stamp]:
    """From back to front."""
    wishes = _look_of(name).stamps
    taken = [
        (start + (end - start) * share, width / 2)
        for ways, width in ((roads, _ROAD_WIDTH), (rivers, _RIVER_WIDTH))
        for line in (_course(ways) if ways else ())
        for start, end in pairwise(line)
        for share in (0, 0.25, 0.5, 0.75, 1)
    ]
    return sorted(_beside_the_ways(wishes, taken) if taken else wishes, key=lambda stamp: stamp.y)


def _beside_the_ways(wishes: Iterable[Stamp], taken: list[tuple[complex, float]]) -> Iterator[Stamp]:
    """Each symbol counts as a disc, and shrinks to the most open site that is left. `taken` are discs too."""
    outward = [center(step) / HEX_HEIGHT for step in STEPS]
    room = {
        site: min(
            HEX_HEIGHT / 2 - max((site / way).real for way in outward),
            *(abs(site - spot) - radius for spot, radius in taken),
        )
        for site in _SITES
    }
    for at, wish in enumerate(wishes):
        site = max(room, key=room.__getitem__)
        radius = max(wish.symbol.half_width, wish.symbol.height / 2)
        scale = min(wish.scale, room[site] / radius)
        if scale >= wish.scale * 0.6 or at == 0:
            scale = max(scale, wish.scale / 2)
            yield Stamp(wish.symbol, site.real, site.imag + wish.symbol.height * scale / 2, scale)
            room = {other: min(free, abs(other - site) - radius * scale) for other, free in room.items()}
