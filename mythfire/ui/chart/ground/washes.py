"""Color brushed over the ground: whose the land is, and hatching for zones."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from mythfire.art import svg
from mythfire.art.palette import IVORY, LIVERY
from mythfire.battle.model.sides import Side
from mythfire.ui.board.terrain.color_ramps import Ramp
from mythfire.ui.board.terrain.noise import FloatArray
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.painter import ChartPainter, GroundTile, LineSet, lane_dashes, places_in, ramp_table
from mythfire.ui.chart.ground.relief import softened
from mythfire.ui.chart.plan.lines import length_of, stretch_of
from mythfire.ui.kit.raster import rasterize

_DEPTH = 40
_STEEPNESS = 4
"""Depth gained in a chart unit, at a wash's edge."""
_HOLDINGS: dict[Side, Ramp] = {
    Side.WEST: ((19.6, "#b85a2000"), (20, "#b85a20b0"), (22.5, "#b85a20b0"), (23, "#e58a4478"), (40, "#f0a05830")),
    Side.EAST: ((19.6, "#2c5f9c00"), (20, "#2c5f9cb0"), (22.5, "#2c5f9cb0"), (23, "#6c9fe4a8"), (40, "#a0ccff68")),
}
_HATCHINGS: dict[Side, Ramp] = {
    Side.WEST: ((17, "#e0702400"), (23, "#e07024c0")),
    Side.EAST: ((17, "#164a8000"), (23, "#164a8078")),
}
_WATCHED_WAYS = {Side.WEST: "#e8843c", Side.EAST: "#2f7fc0"}
_GLANCE = 6
"""Pixels between the looks that tell whether a wash touches a tile."""
_STEP = 3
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
    rivals: frozenset[str]
    """The enemy's posts. Half of a path to one is left to the enemy."""
    spaces: frozenset[str]
    """Those that are hatched."""


Wash = Holding | Watch


def washed(painter: ChartPainter, tile: GroundTile, view: Projection, washes: Collection[Wash]) -> Surface:
    picture = tile.ground.copy()
    for wash in (wash for wash in washes if wash.spaces):
        depths, (xs, ys) = _depths(painter, wash), places_in(view)
        if not painter.relief.sample(depths, xs[::_GLANCE], ys[::_GLANCE]).any():
            continue
        depth = painter.relief.sample(depths, xs, ys)
        if isinstance(wash, Holding):
            layer = ramp_table(_HOLDINGS[wash.side], round(_STEEPNESS / view.zoom, 1)).paint(depth)
            layer.blit(tile.land, special_flags=pygame.BLEND_RGBA_MULT)
        else:
            layer = ramp_table(_HATCHINGS[wash.side]).paint(depth)
            layer.blit(tile.water if wash.by_sea else tile.land, special_flags=pygame.BLEND_RGBA_MULT)
            layer.blit(_hatching(wash.side, view), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(layer)
    picture.blit(tile.drawing)
    if ways := "".join(_watched_ways(painter, wash, view) for wash in washes if isinstance(wash, Watch)):
        picture.blit(rasterize(ways, view.size))
    return picture


def _watched_ways(painter: ChartPainter, watch: Watch, view: Projection) -> str:
    if not (path := _ways_from(painter, watch).path(view)):
        return ""
    piece, color, edge = view.piece, _WATCHED_WAYS[watch.side], LIVERY[watch.side].edge
    if watch.by_sea:
        dashes = lane_dashes(view)
        return svg.stroke(path, edge, 3.4 * piece, 1, dashes) + svg.stroke(path, color, 2 * piece, 1, dashes)
    return (
        svg.stroke(path, edge, 5 * piece) + svg.stroke(path, color, 3.8 * piece) + svg.stroke(path, IVORY, 1.3 * piece)
    )


@lru_cache(maxsize=12)
def _ways_from(painter: ChartPainter, watch: Watch) -> LineSet:
    ways = painter.chart.lanes if watch.by_sea else painter.chart.roads
    lines = []
    for (one, other), line in ways.items():
        if one in watch.posts or other in watch.posts:
            length = length_of(line)
            start, end = length / 2 * (one in watch.rivals), length - length / 2 * (other in watch.rivals)
            lines.append(stretch_of(line, start, end, _STEP) if end - start < length else line)
    return LineSet(lines)


@lru_cache(maxsize=10)
def _depths(painter: ChartPainter, wash: Wash) -> FloatArray:
    """For each cell of the relief. The wash's edge is at half the full depth."""
    owners = painter.relief.waters if isinstance(wash, Watch) and wash.by_sea else painter.relief.lands
    depths = np.array([_DEPTH * (name in wash.spaces) for name in ("", *painter.chart.spots)], np.float32)
    return softened(depths.take(owners), 5)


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
