"""Color brushed over the ground: whose the land is, and hatching for zones."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from mythfire.art import svg
from mythfire.art.palette import LIVERY
from mythfire.battle.model.sides import Side
from mythfire.ui.board.terrain.color_ramps import ColorRamps, Ramp
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.painter import ChartPainter, LineSet, Tile, lane_dashes
from mythfire.ui.chart.ground.relief import softened
from mythfire.ui.kit.raster import rasterize

_DEPTH = 40
_HOLDINGS: dict[Side, Ramp] = {
    Side.WEST: ((17, "#c9662a00"), (20, "#c9662aa0"), (23, "#e0864670"), (33, "#eb975048"), (40, "#f0a05834")),
    Side.EAST: ((17, "#3c6cb400"), (20, "#3c6cb4a0"), (23, "#6c9be080"), (33, "#9dc0fa68"), (40, "#b4cfff58")),
}
_HATCHINGS: dict[Side, Ramp] = {
    Side.WEST: ((14, "#e0702400"), (24, "#e07024b8")),
    Side.EAST: ((14, "#164a8000"), (24, "#164a8070")),
}
_WATCHED_WAYS = {Side.WEST: "#e8843c", Side.EAST: "#2f7fc0"}
_HATCH_GAP = 7
"""In layout units."""


class Holding(NamedTuple):
    side: Side
    spaces: frozenset[str]


class Watch(NamedTuple):
    """The zones of a side's hosts, or of its fleets."""

    side: Side
    by_sea: bool
    posts: frozenset[str]
    """Where they are. The paths from there are colored."""
    hatched: frozenset[str]


Wash = Holding | Watch


def washed(painter: ChartPainter, tile: Tile, view: Projection, washes: Collection[Wash]) -> Surface:
    picture = tile.picture.copy()
    for wash in washes:
        if layer := _enlarged(painter, _layer(painter, wash), view):
            is_afloat = isinstance(wash, Watch) and wash.by_sea
            layer.blit(tile.water if is_afloat else tile.land, special_flags=pygame.BLEND_RGBA_MULT)
            if isinstance(wash, Watch):
                layer.blit(_hatching(wash.side, view), special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(layer)
    if ways := "".join(_watched_ways(painter, wash, view) for wash in washes if isinstance(wash, Watch)):
        picture.blit(rasterize(ways, view.size))
    return picture


def _watched_ways(painter: ChartPainter, watch: Watch, view: Projection) -> str:
    if not (path := _ways_from(painter, watch).path(view)):
        return ""
    piece, color, edge = view.piece, _WATCHED_WAYS[watch.side], LIVERY[watch.side].edge
    dashes = lane_dashes(view) if watch.by_sea else ()
    return svg.stroke(path, edge, 3.7 * piece, 1, dashes) + svg.stroke(path, color, 2.2 * piece, 1, dashes)


@lru_cache(maxsize=12)
def _ways_from(painter: ChartPainter, watch: Watch) -> LineSet:
    ways = painter.chart.lanes if watch.by_sea else painter.chart.roads
    return LineSet(line for ends, line in ways.items() if not watch.posts.isdisjoint(ends))


@lru_cache(maxsize=12)
def _layer(painter: ChartPainter, wash: Wash) -> Surface:
    """A pixel for each cell of the relief."""
    relief = painter.relief
    if isinstance(wash, Holding):
        owners, spaces, ramp, blur = relief.lands, wash.spaces, _HOLDINGS[wash.side], 6
    else:
        owners, spaces, ramp, blur = relief.waters if wash.by_sea else relief.lands, wash.hatched, _HATCHINGS[wash.side], 2
    if not spaces:
        return Surface((0, 0))
    depths = np.array([_DEPTH * (name in spaces) for name in ("", *painter.chart.spots)], np.float32)
    return ColorRamps([ramp]).paint(softened(depths.take(owners), blur))


def _enlarged(painter: ChartPainter, layer: Surface, view: Projection) -> Surface | None:
    """The part of a layer that lies over a tile, if any of it is colored."""
    step = painter.relief.cell * view.zoom
    x, y = view.point((painter.relief.corner, painter.relief.corner))
    across, down = (math.ceil(length / step) + 3 for length in view.size)
    cells = pygame.Rect(math.floor(-x / step), math.floor(-y / step), across, down).clip(layer.get_rect())
    if not cells or not (part := layer.subsurface(cells)).get_bounding_rect():
        return None
    # Enlarging spreads the middles of the first and the last pixel to the picture's edges.
    size = [round((count - (step > 1)) * step) for count in cells.size]
    enlarged = Surface(view.size, pygame.SRCALPHA)
    corner = round(x + cells.x * step), round(y + cells.y * step)
    enlarged.blit(pygame.transform.smoothscale(part, size), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return enlarged


def _hatching(side: Side, view: Projection) -> Surface:
    """West's rises to the right, and East's falls."""
    gap = max(4, round(_HATCH_GAP * view.scale))
    return _stripes(side, gap, view.size).subsurface((-view.origin[0] % gap, -view.origin[1] % gap), view.size)


@lru_cache(maxsize=6)
def _stripes(side: Side, gap: int, size: tuple[int, int]) -> Surface:
    stripes = Surface((size[0] + gap, size[1] + gap), pygame.SRCALPHA)
    stripes.fill("white")
    xs, ys = np.indices(stripes.size)
    from_line = np.abs((xs + (ys if side is Side.WEST else -ys)) % gap - gap // 2)
    pygame.surfarray.pixels_alpha(stripes)[:] = 255 * np.clip(0.19 * gap - from_line, 0, 1)
    return stripes
