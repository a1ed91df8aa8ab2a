"""The tiles that there are to lay, and their pictures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from mythfire.art import svg
from mythfire.battle.model.tables import Tables
from mythfire.files import catalog
from mythfire.files.catalog import CatalogEntry
from mythfire.geometry.tile_joining import Link, link
from mythfire.geometry.tiles import CLEAR, RIVER, SPOTS, TILE_PITCH, Chain, LaidTile, Tile
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.painter import Painter
from mythfire.ui.kit.raster import rasterize


@dataclass(frozen=True)
class TileChoice:
    tile: Tile
    is_own: bool = False

    def __hash__(self) -> int:
        """A bare tile has none, and the pictures of a sheet are cached."""
        return hash(self.tile.name)

    @property
    def title(self) -> str:
        return self.tile.name.replace("-", " ").capitalize()


def read_tile_choices(tables: Tables) -> tuple[list[TileChoice], list[CatalogEntry[Tile]]]:
    sheets, unreadable = [], []
    for item in catalog.tiles(tables):
        if isinstance(item.content, Tile):
            sheets.append(TileChoice(item.content, item.is_own))
        # A shipped tile fails only under house rules that lack its terrain, which is no fault.
        elif item.is_own:
            unreadable.append(item)
    return sheets, unreadable


def _holding(*kinds: str, least: int = 1) -> Callable[[TileChoice], bool]:
    return lambda sheet: sum(kind in kinds for kind in sheet.tile.terrain.values()) >= least


FILTERS: Mapping[str, Callable[[TileChoice], bool]] = {
    "All": lambda _: True,
    "Open": lambda sheet: len(sheet.tile.terrain) <= 8 and not (sheet.tile.roads or sheet.tile.rivers),
    "Woods": _holding("woods", least=7),
    "Hills": _holding("hills", "rough", least=7),
    "Peaks": _holding("mountain"),
    "Wet": _holding("lake", "swamp", least=3),
    "Rivers": lambda sheet: bool(sheet.tile.rivers),
    "Roads": lambda sheet: bool(sheet.tile.roads),
    "Towns": _holding("village", "town", "city"),
    "Yours": lambda sheet: sheet.is_own,
}


_LARGEST_PAINTED = 480
"""Pixels of a tile's height. A larger ghost is stretched, since painting it would stall the pointer."""
_GHOST_ALPHA = 232


@lru_cache(maxsize=200)
def thumbnail(sheet: TileChoice, facing: int, height: int) -> Surface:
    # Painted at this size, hexes would be too small to get their trees and houses.
    return _cut_out(sheet, facing, height, max(2 * height, 210))


@lru_cache(maxsize=2)
def ghost(sheet: TileChoice, facing: int, height: int) -> Surface:
    picture = _cut_out(sheet, facing, height, min(height, _LARGEST_PAINTED))
    picture.set_alpha(_GHOST_ALPHA)
    return picture


@lru_cache(maxsize=4)
def hexagon(height: int, color: str, opacity: float) -> Surface:
    layout = HexLayout(height)
    size = ceil(2 * layout.radius), height
    shape = svg.fill(svg.outline(layout.corners((0, 0))), color, opacity)
    return rasterize(svg.placed(shape, size[0] / 2, height / 2), size)


def _cut_out(sheet: TileChoice, facing: int, height: int, painted_height: int) -> Surface:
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
