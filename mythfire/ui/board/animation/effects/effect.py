"""What all effects share: a brush that measures in hex heights, so that no effect knows the zoom, and easing."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from mythfire.art import svg
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import PlacedCounter
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.sound import Cue

_SIZE_STEP = 1.07
_DEGREES_STEP = 4
"""Sizes and angles go in steps, so that one sprite serves many frames."""


class Brush:
    def __init__(self, pen: Pen, counters: Iterable[PlacedCounter]) -> None:
        """`counters` are the counters at rest."""
        self.ui, self._pen = pen.ui, pen
        self.hex_height = pen.camera.hex_height
        self._pixels = pen.camera.layout.height
        self._counters = {placed.unit.id: placed for placed in counters}

    def placed(self, unit: Unit) -> PlacedCounter:
        return self._counters[unit.id]

    def at(self, unit: Unit) -> Vector2:
        return Vector2(self.placed(unit).center) / self.hex_height

    def aim_at(self, unit: Unit) -> Vector2:
        """Where a blow meets it, which is above its place while a flier holds it."""
        return self.at(unit) - Vector2(0, self.placed(unit).height / self.hex_height)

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
    whole = rasterize(svg.placed(shape, pixels / 2, pixels / 2, pixels / 100, degrees), (pixels, pixels))
    drawn = whole.get_bounding_rect()
    return whole.subsurface(drawn).copy(), Vector2(pygame.FRect(drawn).center) - Vector2(pixels / 2)


Sounds = tuple[tuple[float, Cue], ...]


class Pose(NamedTuple):
    """How a counter differs from lying at rest. A rider goes with its mount."""

    shift: Vector2 = Vector2()
    lift: float = 0
    opacity: float = 1
    layer: int = 0
    """The higher lies over the lower."""

    def plus(self, other: "Pose") -> "Pose":
        opacity, layer = self.opacity * other.opacity, max(self.layer, other.layer)
        return Pose(self.shift + other.shift, self.lift + other.lift, opacity, layer)


class VisualEffect:
    """It keeps no state, so any moment of it can be drawn at any zoom."""

    @property
    def sounds(self) -> Sounds:
        return ()

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        """By the ids of the units."""
        return {}

    def draw_under(self, brush: Brush, now: float) -> None:
        """On the ground, beneath the counters."""

    def draw(self, brush: Brush, now: float) -> None:
        """Over the counters."""


def share(now: float, start: float, seconds: float) -> float:
    """How much of a span of time has gone by, from 0 to 1."""
    return max(0, min(1, (now - start) / seconds))


def eased(part: float) -> float:
    return (3 - 2 * part) * part**2


def slowing(part: float) -> float:
    return 1 - (1 - part) ** 3


def hump(part: float) -> float:
    """From 0 up to 1 and back, as a thrown thing goes."""
    return 4 * part * (1 - part)


def shudder(part: float, swings: float = 3) -> float:
    return math.sin(part * swings * math.tau) * (1 - part)


def scatter(n: int) -> float:
    """From 0 to 1: it looks like chance, and is the same in every frame."""
    return (math.sin(n * 12.9898 + 1) * 43758.5453) % 1


def up(height: float) -> Vector2:
    return Vector2(0, -height)


def heading(start: Vector2, end: Vector2) -> Vector2:
    return (end - start).normalize() if start != end else Vector2(1, 0)
