"""Painting any rectangle of the land at one zoom."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from math import ceil

import numpy as np
import pygame

from mythfire.art import svg
from mythfire.art.terrain_symbols.symbol import Symbol
from mythfire.geometry.hexes import Axial
from mythfire.ui.board.terrain.frame import BoardFrame
from mythfire.ui.board.terrain.ground import GroundPainter
from mythfire.ui.board.terrain.land import Land, points_in
from mythfire.ui.board.terrain.lattice import Lattice
from mythfire.ui.board.terrain.map_units import MAP, TerrainDetail
from mythfire.ui.board.terrain.rivers import river_shapes
from mythfire.ui.board.terrain.roads import road_shapes
from mythfire.ui.board.terrain.symbol_placement import stamps_on
from mythfire.ui.kit.raster import rasterize

_REACH = 85
"""Nothing that belongs to a hex is drawn farther from its center, in map units."""
_HEXES_REMEMBERED = 512
"""Enough that a hex shared by neighboring pieces is usually laid out once."""

Shapes = Callable[[Land, Axial, TerrainDetail, float], Iterable[tuple[int, str]]]
"""The SVG of one hex, each part with its layer."""


class Painter:
    """Areas are in pixels from the center of hex 0000, with hexes `height` pixels high."""

    def __init__(self, land: Land, height: float, *, framed: bool = True) -> None:
        self.height = height
        self._land = land
        self._framed = framed
        self._pixel = MAP.height / height
        self._detail = TerrainDetail.at(height)
        self._ground = GroundPainter(land.grid, self._pixel)
        self._frame = BoardFrame(self._pixel)
        self._sprite = cache(_symbol_sprite)
        self._stamps_on = lru_cache(_HEXES_REMEMBERED)(partial(stamps_on, land, detail=self._detail))

    def paint(self, area: pygame.Rect) -> pygame.Surface:
        on_map = pygame.FRect([length * self._pixel for length in area])
        nearby = list(points_in(on_map.inflate(2 * _REACH, 2 * _REACH)))
        xs = (np.arange(area.left, area.right, dtype=np.float32) + 0.5) * self._pixel
        ys = (np.arange(area.top, area.bottom, dtype=np.float32) + 0.5) * self._pixel
        lattice = Lattice(self._land.grid, xs, ys[:, None])

        canvas = self._ground.paint(xs, ys, self._rasterized(river_shapes, nearby, area))
        if self._detail > TerrainDetail.BARE:
            self._frame.draw_grid(canvas, lattice)
        if roads := self._rasterized(road_shapes, nearby, area):
            canvas.blit(roads)
        if self._framed:
            self._frame.surround(canvas, lattice)
        # A peak or a tower at the rim stands in front of the frame.
        if self._detail > TerrainDetail.BARE:
            self._draw_symbols(canvas, nearby, area)
        if not self._framed:
            self._frame.trim(canvas, lattice)
        return canvas

    def _rasterized(self, shapes: Shapes, points: list[Axial], area: pygame.Rect) -> pygame.Surface | None:
        parts = [part for point in points for part in shapes(self._land, point, self._detail, self._pixel)]
        if not parts:
            return None
        body = "".join(shape for _, shape in sorted(parts, key=lambda part: part[0]))
        return rasterize(svg.placed(body, -area.x, -area.y, 1 / self._pixel), area.size)

    def _draw_symbols(self, canvas: pygame.Surface, points: list[Axial], area: pygame.Rect) -> None:
        standing = []
        for point in points:
            if point in self._land.terrain:
                x, y = MAP.center(point)
                standing += [(y + stamp.y, x + stamp.x, stamp) for stamp in self._stamps_on(point)]
        for y, x, stamp in sorted(standing, key=lambda entry: entry[:2]):
            sprite, (left, top) = self._sprite(stamp.symbol, stamp.scale / self._pixel)
            canvas.blit(sprite, (round(x / self._pixel) - left - area.x, round(y / self._pixel) - top - area.y))


_OVERHANG = 7
"""Room for outlines and shadows, in map units."""


def _symbol_sprite(symbol: Symbol, scale: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """The symbol at `scale` pixels to a map unit, and the pixel of it that is the origin."""
    reaches = symbol.half_width, symbol.height, symbol.depth
    side, above, below = (ceil((reach + _OVERHANG) * scale) for reach in reaches)
    return rasterize(svg.placed(symbol.body, side, above, scale), (2 * side, above + below)), (side, above)
