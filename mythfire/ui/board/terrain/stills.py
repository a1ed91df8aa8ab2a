"""Pictures that are painted once and whole."""

from functools import lru_cache
from math import ceil, floor

import pygame

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Axial
from mythfire.geometry.tiles import RIVER
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.frame import FRAME_WIDTH
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.painter import Painter

_BAND_PIXELS = 100_000
"""Painting takes far more memory than its result, so a large picture is painted in bands."""


def framed_bounds(board: Board) -> pygame.FRect:
    """The board and its frame, in hex heights."""
    return HexLayout(1).bounds(board).inflate(2 * FRAME_WIDTH, 2 * FRAME_WIDTH)


def pixels_over(bounds: pygame.FRect, scale: float) -> pygame.Rect:
    """The whole pixels that cover `bounds` times `scale`."""
    left, top = floor(bounds.left * scale), floor(bounds.top * scale)
    return pygame.Rect(left, top, ceil(bounds.right * scale) - left, ceil(bounds.bottom * scale) - top)


def paint_board(board: Board, size: tuple[int, int]) -> tuple[pygame.Surface, HexLayout, tuple[int, int]]:
    """The framed board, fitted and centered on transparency; its layout; and the center of hex 0000."""
    bounds = framed_bounds(board)
    # A pixel is kept in hand for rounding the origin.
    height = max(0.1, min((size[0] - 1) / bounds.width, (size[1] - 1) / bounds.height))
    origin = round(size[0] / 2 - bounds.centerx * height), round(size[1] / 2 - bounds.centery * height)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    painter = Painter(Land.of(board), height)
    whole = pixels_over(bounds, height)
    rows = ceil(_BAND_PIXELS / whole.width)
    for top in range(whole.top, whole.bottom, rows):
        band = pygame.Rect(whole.left, top, whole.width, rows).clip(whole)
        picture.blit(painter.paint(band), band.move(origin))
    return picture, HexLayout(height), origin


@lru_cache(64)
def terrain_swatch(name: str, height: int) -> pygame.Surface:
    """One hex of a terrain, on transparency. The surface is shared: copy it before changing it."""
    point: Axial = (0, 0)
    course = [((-1, 1), point), (point, (1, 0))] if name == RIVER else []
    width = ceil(2 * HexLayout(height).radius)
    painter = Painter(Land({point: name}, rivers=course), height, framed=False)
    return painter.paint(pygame.Rect(-(width // 2), -(height // 2), width, height))
