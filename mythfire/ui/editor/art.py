"""The editor's own pictures: a loose tile, and a hexagon to mark one with."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from mythfire.geometry.tile_joining import Link, link
from mythfire.geometry.tiles import CLEAR, RIVER, SPOTS, TILE_PITCH, Chain, LaidTile
from mythfire.ui import svg
from mythfire.ui.board.geometry import HexLayout
from mythfire.ui.editor.drafting.sheets import Sheet
from mythfire.ui.terrain.land import Land
from mythfire.ui.terrain.painter import Painter

_LARGEST_PAINTED = 480
"""Pixels of a tile's height. A larger ghost is stretched, since painting it would stall the pointer."""
_GHOST_ALPHA = 232


@lru_cache(maxsize=200)
def thumbnail(sheet: Sheet, facing: int, height: int) -> Surface:
    # Painted at this size, hexes would be too small to get their trees and houses.
    return _cut_out(sheet, facing, height, max(2 * height, 210))


@lru_cache(maxsize=2)
def ghost(sheet: Sheet, facing: int, height: int) -> Surface:
    picture = _cut_out(sheet, facing, height, min(height, _LARGEST_PAINTED))
    picture.set_alpha(_GHOST_ALPHA)
    return picture


@lru_cache(maxsize=4)
def hexagon(height: int, color: str, opacity: float) -> Surface:
    layout = HexLayout(height)
    size = ceil(2 * layout.radius), height
    shape = svg.fill(svg.outline(layout.corners((0, 0))), color, opacity)
    return svg.rasterize(svg.placed(shape, size[0] / 2, height / 2), size)


def _cut_out(sheet: Sheet, facing: int, height: int, painted_height: int) -> Surface:
    area = Rect(0, 0, ceil(2 * HexLayout(painted_height).radius), painted_height)
    area.center = 0, 0
    painted = Painter(_land(LaidTile(sheet.tile, (0, 0), facing)), painted_height / TILE_PITCH, framed=False)
    shape = hexagon(height, "#ffffff", 1)
    picture = pygame.transform.smoothscale(painted.paint(area), shape.size)
    picture.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _land(laid: LaidTile) -> Land:
    """With the half-hexes, which a board of one tile would lack."""

    def links(chains: tuple[Chain, ...]) -> set[Link]:
        return {link(first, second) for first, second, _ in laid.steps(chains)}

    tile = laid.tile
    wet = {spot for chain in tile.rivers for spot in chain}
    terrain = {laid.point(spot): tile.terrain.get(spot, RIVER if spot in wet else CLEAR) for spot in SPOTS.values()}
    return Land(terrain, links(tile.roads), links(tile.rivers))
