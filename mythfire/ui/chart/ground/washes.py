"""Color brushed over the ground: whose the land is, and hatching for zones."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from mythfire.battle.model.sides import Side
from mythfire.ui.board.terrain.color_ramps import ColorRamps, Ramp
from mythfire.ui.board.terrain.noise import FloatArray
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.painter import ChartPainter, Tile
from mythfire.ui.chart.ground.relief import Owners, softened

_DEPTH = 40
_HOLDINGS: dict[Side, Ramp] = {
    Side.WEST: ((14, "#d9783a00"), (21, "#c9662a90"), (30, "#e0864660"), (40, "#e68f4c4c")),
    Side.EAST: ((14, "#3c62a800"), (21, "#3c62a880"), (30, "#5577bb48"), (40, "#6484c634")),
}
_ZONES: dict[Side, Ramp] = {
    Side.WEST: ((12, "#b8501800"), (24, "#b8501888")),
    Side.EAST: ((12, "#164a8000"), (24, "#164a8070")),
}
_HATCH_GAP = 7
"""In layout units."""


class Wash(NamedTuple):
    side: Side
    lands: frozenset[str]
    waters: frozenset[str] = frozenset()
    is_hatched: bool = False


def washed(painter: ChartPainter, tile: Tile, view: Projection, washes: Collection[Wash]) -> Surface:
    picture = tile.picture.copy()
    for wash in washes:
        if layer := _enlarged(painter, _layer(painter, wash), view):
            mask = _hatching(wash.side, view) if wash.is_hatched else tile.land
            layer.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(layer)
    return picture


@lru_cache(maxsize=12)
def _layer(painter: ChartPainter, wash: Wash) -> Surface:
    """A pixel for each cell of the relief."""
    relief, names = painter.relief, ["", *painter.chart.spots]

    def cover(owners: Owners, spaces: frozenset[str]) -> np.ndarray:
        return np.array([name in spaces for name in names]).take(owners)

    covered = cover(relief.lands, wash.lands)
    if wash.is_hatched:
        covered = np.where(relief.offshore < 0, covered, cover(relief.waters, wash.waters))
    depth: FloatArray = softened(covered.astype(np.float32), 2 if wash.is_hatched else 4) * _DEPTH
    return ColorRamps([(_ZONES if wash.is_hatched else _HOLDINGS)[wash.side]]).paint(depth)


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
    pygame.surfarray.pixels_alpha(stripes)[:] = 255 * np.clip(0.19 * gap - from_line, 0.12, 1)
    return stripes
