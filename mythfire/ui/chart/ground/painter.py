"""Paints a chart's ground, a tile at a time: sea, land, rivers, paths and scenery."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from mythfire.art import svg
from mythfire.art.chart.ornaments import COMPASS_ROSE
from mythfire.art.terrain_symbols.symbol import Stamp, Symbol
from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.board.terrain.color_ramps import ColorRamps, Ramp
from mythfire.ui.board.terrain.noise import FloatArray, noise
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.relief import Relief
from mythfire.ui.chart.ground.scenery import ROSE_REACH, strew
from mythfire.ui.chart.plan.boxes import name_box, town_box
from mythfire.ui.chart.plan.chart import Legend
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.chart.plan.lines import Polyline, bounds_of
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.theme import TextStyle, Typeface

PLAIN_SEA, PLAIN_LAND, COAST_INK = "#93bcc0", "#eadfb8", "#4d5a50"
_SEA: Ramp = ((0, "#cfe2d4"), (4, "#b9d6cd"), (14, "#a0c6c4"), (30, "#8bb7bd"), (50, "#7eadb8"))
_RIPPLES: Ramp = tuple(
    stop
    for far, strength in ((3.6, "58"), (8, "38"), (14, "20"))
    for stop in (
        (far - 0.4, "#3f707c00"),
        (far - 0.25, f"#3f707c{strength}"),
        (far + 0.25, f"#3f707c{strength}"),
        (far + 0.4, "#3f707c00"),
    )
)
_PARCHMENT: Ramp = ((-25, "#f1e6c4"), (0, "#ebdfb7"), (35, "#dedaa9"))
_SHORE: Ramp = ((-13, "#c9a86800"), (-5, "#c9a86830"), (0, "#b9945490"))
_HILLS: Ramp = ((4, "#cfae7400"), (20, "#cfae7470"), (40, "#cba76c98"))
_WOODS: Ramp = ((8, "#9db27400"), (22, "#9db274a0"), (40, "#9db274c8"))
_WASH_DEPTH = 40
_GRAIN: Ramp = ((-50, "#e9e7e2"), (30, "#ffffff"))
_RIVER, _RIVER_EDGE = "#9cc4c6", "#557f88"
_ROAD, _ROAD_EDGE = "#ecd29a", "#6f4f22"
_LANE, _TIMBER = "#24566e", "#4a3018"
_SEA_WORDS, _LAND_WORDS = "#3d6f80", "#96794a"
_SMALLEST_LEGEND = 7
_HAZE = 0.2
"""Scenery is faded by so much, to stand back from the pieces."""
_BLEED = 12
"""In pixels. What lies this far outside a tile may still show in it."""


class GroundTile(NamedTuple):
    ground: Surface
    drawing: Surface
    """Paths and scenery, which lie over any wash."""
    land: Surface
    """White, and clear where there is water."""

    @property
    def water(self) -> Surface:
        water = self.land.copy()
        water.fill("white")
        pygame.surfarray.pixels_alpha(water)[:] = 255 - pygame.surfarray.pixels_alpha(self.land)
        return water


class ChartPainter:
    def __init__(self, theatre: Theatre) -> None:
        self.chart = chart = chart_of(theatre)
        self.relief = Relief(chart)
        self._theatre = theatre
        self._stamps: list[Stamp] = []
        self._stamp_places: list[FRect] = []
        self._coasts = LineSet(chart.coasts)
        self._rivers, self._roads = LineSet(chart.rivers), LineSet(chart.roads.values())
        self._lanes, self._portages = LineSet(chart.lanes.values()), LineSet(chart.portages.values())
        self.preparing = self._prepare()
        """Must run to its end before a tile is painted."""

    def _prepare(self) -> Iterator[None]:
        yield from self.relief.survey()
        spaces, spots = self._theatre.spaces, self.chart.spots.items()
        towns = [town_box(spaces[name]).move(spot.at) for name, spot in spots]
        names = [name_box(spaces[name], spot.name).move(spot.at).scale_by(0.85) for name, spot in spots]
        self._stamps = yield from strew(self._theatre, self.chart, self.relief, towns + names)
        self._stamp_places = [FRect(stamp.x - 20, stamp.y - 30, 40, 36) for stamp in self._stamps]

    def plain(self, view: Projection) -> Surface:
        """A quick picture, for until the tiles are ready."""
        picture = Surface(view.size, depth=32)
        picture.fill(PLAIN_SEA)
        for coast in self._coasts.seen(view):
            pygame.draw.polygon(picture, PLAIN_LAND, coast[:: 1 + len(coast) // 600].tolist())
        for lines, color in ((self._lanes, _RIVER_EDGE), (self._roads, _ROAD_EDGE)):
            for line in lines.seen(view):
                pygame.draw.aalines(picture, color, False, line.tolist())
        return picture

    def tile(self, view: Projection) -> GroundTile:
        relief, pixel = self.relief, round(1 / view.zoom, 2)
        xs, ys = places_in(view)
        offshore, blots = relief.sample(relief.offshore, xs, ys), noise("blots", xs, ys, 9)
        clouds = noise("clouds", xs, ys, 120) + 0.45 * noise("wisps", xs, ys, 37)
        picture = Surface(view.size, depth=32)
        picture.blit(ramp_table(_SEA).paint(offshore * (1 + 0.2 * clouds + 0.04 * blots)))
        picture.blit(ramp_table(_RIPPLES, pixel).paint(offshore))
        coasts = [_cropped(coast, view.size) for coast in self._coasts.seen(view)]
        shapes = [svg.outline(coast.tolist()) for coast in coasts if len(coast) > 2]
        land = rasterize("".join(svg.fill(shape, "#ffffff") for shape in shapes), view.size)
        if shapes:
            # Only the outer half of this line will show, so coasts that overlap become one.
            picture.blit(rasterize(svg.stroke("".join(shapes), COAST_INK, 2.1 * max(0.7, view.piece)), view.size))
            ground = ramp_table(_PARCHMENT).paint(24 * clouds)
            ground.blit(ramp_table(_SHORE).paint(offshore))
            for wash, field in ((_HILLS, relief.hills), (_WOODS, relief.woods)):
                ground.blit(ramp_table(wash).paint(relief.sample(field, xs, ys) * (_WASH_DEPTH + 9 * blots)))
            ground.blit(rasterize(self._rivers.cased(view, _RIVER, _RIVER_EDGE, 1.1, 0.5), view.size))
            ground.blit(land, special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(ground)
        grain = 24 * noise("grain", xs, ys, 1.37 / view.zoom) + 7 * blots
        picture.blit(ramp_table(_GRAIN).paint(grain), special_flags=pygame.BLEND_RGB_MULT)
        drawing = rasterize(self._paths(view), view.size)
        self._draw_scenery(drawing, view)
        return GroundTile(picture, drawing, land)

    def _paths(self, view: Projection) -> str:
        piece, portages = view.piece, self._portages.path(view)
        return (
            svg.stroke(self._lanes.path(view), _LANE, max(1, 1.5 * piece), 0.85, lane_dashes(view))
            + self._roads.cased(view, _ROAD, _ROAD_EDGE, 2, 0.85)
            + svg.stroke(portages, _TIMBER, 7.5 * piece, 1, (1.5 * piece, 2 * piece)).replace(
                'linecap="round', 'linecap="butt'
            )
            + self._portages.cased(view, _RIVER, _TIMBER, 2.2, 0.9)
        )

    def _draw_scenery(self, picture: Surface, view: Projection) -> None:
        for index in _in_chart(view).collidelistall(self._stamp_places):
            stamp = self._stamps[index]
            sprite = _symbol(stamp.symbol, stamp.scale * view.zoom)
            _put(picture, sprite, view.point((stamp.x, stamp.y)))
        for legend in self.chart.legends:
            if legend.size * view.zoom >= _SMALLEST_LEGEND:
                _put(picture, _legend(legend, view.piece), view.point(legend.at))
        if self.chart.rose:
            _put(picture, _rose(round(2 * ROSE_REACH * view.zoom)), view.point(self.chart.rose))


class LineSet:
    def __init__(self, lines: Iterable[Polyline]) -> None:
        self._lines = list(lines)
        self._bounds = [bounds_of(line).inflate(1, 1) for line in self._lines]

    def seen(self, view: Projection) -> list[Polyline]:
        """In pixels."""
        return [view.line(self._lines[index]) for index in _in_chart(view).collidelistall(self._bounds)]

    def path(self, view: Projection) -> str:
        return "".join(svg.outline(line.tolist(), closed=False) for line in self.seen(view))

    def cased(self, view: Projection, color: str, edge: str, width: float, casing: float) -> str:
        path, piece = self.path(view), view.piece
        return svg.stroke(path, edge, (width + 2 * casing) * piece) + svg.stroke(path, color, width * piece)


def places_in(view: Projection) -> tuple[FloatArray, FloatArray]:
    """Where on the chart its columns of pixels are, and its rows."""
    xs, ys = (np.arange(view.size[axis], dtype=np.float32) - view.origin[axis] for axis in (0, 1))
    return xs / np.float32(view.zoom), ys / np.float32(view.zoom)


def lane_dashes(view: Projection) -> tuple[float, float]:
    return 4 * view.piece, 5 * view.piece


def _in_chart(view: Projection) -> FRect:
    seen = Rect((-view.origin[0], -view.origin[1]), view.size).inflate(2 * _BLEED, 2 * _BLEED)
    return FRect([length / view.zoom for length in seen])


def _cropped(coast: Polyline, size: Sequence[int]) -> Polyline:
    """The same within a tile, with few points outside it."""
    beyond = (coast < -_BLEED) @ (1, 2) + (coast > np.array(size) + _BLEED) @ (4, 8)
    is_needed = (beyond == 0) | (beyond != np.roll(beyond, 1)) | (beyond != np.roll(beyond, -1))
    return np.asarray(coast[is_needed])


def _put(picture: Surface, sprite: Surface, center: tuple[float, float]) -> None:
    picture.blit(sprite, (center[0] - sprite.width // 2, center[1] - sprite.height // 2))


@lru_cache(maxsize=24)
def ramp_table(ramp: Ramp, pixel: float = 0) -> ColorRamps:
    return ColorRamps([ramp], pixel)


@lru_cache(maxsize=150)
def _symbol(symbol: Symbol, scale: float) -> Surface:
    """Its foot is the picture's middle."""
    across, up = (round((reach + 6) * scale) + 1 for reach in (symbol.half_width, symbol.height))
    sprite = rasterize(svg.placed(symbol.body, across, up, scale), (2 * across, 2 * up))
    sprite.fill([round(255 * (1 - _HAZE))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    sprite.fill(pygame.Color("black").lerp(PLAIN_LAND, _HAZE), special_flags=pygame.BLEND_RGB_ADD)
    return sprite


def _legend(legend: Legend, piece: float) -> Surface:
    size = legend.size * piece
    style = TextStyle(size, Typeface.DISPLAY, _SEA_WORDS if legend.is_sea else _LAND_WORDS, tracking=size * 0.3)
    return fonts.rendered(legend.words.upper(), style)[0]


@lru_cache(maxsize=3)
def _rose(size: int) -> Surface:
    return rasterize(svg.placed(COMPASS_ROSE, size / 2, size / 2, size / 100), (size, size))
