"""Drawing on the board for one frame, measured in hex heights so that an effect need not know the zoom."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex
from mythfire.ui import svg
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Piece

_SIZE_STEP = 1.07
_DEGREES_STEP = 4
"""Sizes and angles go in steps, so that one sprite serves many frames."""


class Brush:
    def __init__(self, pen: Pen, pieces: Iterable[Piece]) -> None:
        """`pieces` are the counters at rest."""
        self.ui, self._pen = pen.ui, pen
        self.hex_height = pen.camera.hex_height
        self._pixels = pen.camera.layout.height
        self._pieces = {piece.unit.id: piece for piece in pieces}

    def piece(self, unit: Unit) -> Piece:
        return self._pieces[unit.id]

    def at(self, unit: Unit) -> Vector2:
        return Vector2(self.piece(unit).center) / self.hex_height

    def aim_at(self, unit: Unit) -> Vector2:
        """Where a blow meets it, which is above its place while a flier holds it."""
        return self.at(unit) - Vector2(0, self.piece(unit).height / self.hex_height)

    def center_of(self, place: Hex) -> Vector2:
        return Vector2(self._pen.spot(place)) / self.hex_height

    def stamp(self, shape: str, at: Vector2, size: float, degrees: float = 0, opacity: float = 1) -> None:
        """One of `shapes`, turned clockwise."""
        if size * self._pixels >= 2 and opacity > 0:
            pixels = round(_SIZE_STEP ** round(math.log(size * self._pixels, _SIZE_STEP)))
            sprite, offset = _sprite(shape, pixels, round(degrees / _DEGREES_STEP) * _DEGREES_STEP % 360)
            self.picture(sprite, at + offset / self._pixels, opacity)

    def picture(self, sprite: Surface, at: Vector2, opacity: float = 1) -> None:
        sprite.set_alpha(round(255 * min(1, opacity)))
        self.ui.image(sprite, (at.x * self.hex_height, at.y * self.hex_height))

    def polygons(self, outlines: Sequence[tuple[str, Sequence[Vector2]]]) -> None:
        """For what changes its shape in every frame. Drawn twice as large and shrunk, which smooths the edges."""
        points = [point for _, outline in outlines for point in outline]
        left, right = (self._pixels * pick(point.x for point in points) for pick in (min, max))
        top, bottom = (self._pixels * pick(point.y for point in points) for pick in (min, max))
        area = pygame.Rect(left, top, right - left, bottom - top).inflate(4, 4).clip(self.ui.surface.get_clip())
        if not area:
            return
        large, corner = Surface((2 * area.width, 2 * area.height), pygame.SRCALPHA), Vector2(area.topleft)
        for color, outline in outlines:
            pygame.draw.polygon(large, color, [(point * self._pixels - corner) * 2 for point in outline])
        self.ui.surface.blit(pygame.transform.smoothscale(large, area.size), area)

    def ring(self, at: Vector2, radius: float, width: float, color: str) -> None:
        if thickness := round(width * self._pixels):
            pygame.draw.aacircle(self.ui.surface, color, at * self._pixels, radius * self._pixels, thickness)

    def dim(self, brightness: float) -> None:
        self.ui.shade(self._pen.camera.area, brightness)


@lru_cache(maxsize=300)
def _sprite(shape: str, pixels: int, degrees: int) -> tuple[Surface, Vector2]:
    """Trimmed to what is drawn, and how far that moved its center."""
    whole = svg.rasterize(svg.placed(shape, pixels / 2, pixels / 2, pixels / 100, degrees), (pixels, pixels))
    drawn = whole.get_bounding_rect()
    return whole.subsurface(drawn).copy(), Vector2(pygame.FRect(drawn).center) - Vector2(pixels / 2)
