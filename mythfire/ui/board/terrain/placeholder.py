"""A quick, rough picture of a part of the board, to show until it has been painted."""

from math import ceil
from typing import NamedTuple

import pygame

from mythfire.art import palette
from mythfire.ui.board.terrain.stills import pixels_over

_COARSENESS = 4
"""The overview is so blurred that stretching it smoothly to a quarter of the size looks the same, and is quicker."""


class PlaceholderSource(NamedTuple):
    """A picture of `area`, which is in pixels from the center of hex 0000, with hexes `height` pixels high."""

    image: pygame.Surface
    area: pygame.Rect
    height: float

    def part(self, area: pygame.Rect) -> "PlaceholderSource":
        return PlaceholderSource(self.image.subsurface(area.move(-self.area.x, -self.area.y)), area, self.height)


def placeholder(gap: PlaceholderSource, overview: PlaceholderSource, sharp: PlaceholderSource | None) -> None:
    """Stretches the overview over the gap, and over that the last view that was sharp at another zoom."""
    whole = gap.image.get_rect()
    finer = _part_of(sharp, pygame.FRect(gap.area), gap.height) if sharp and sharp.height > overview.height else None
    if not (finer and finer[1].contains(whole)):
        _blur_in(gap, overview)
    if finer and (place := finer[1].clip(whole)):
        # Squeezed to fit, it is out by a pixel or two of the source.
        pygame.transform.scale(finer[0], place.size, gap.image.subsurface(place))


def _blur_in(gap: PlaceholderSource, overview: PlaceholderSource) -> None:
    coarse = pygame.Surface([ceil(side / _COARSENESS) for side in gap.area.size], 0, gap.image)
    coarse.fill(palette.TABLE)
    if part := _part_of(overview, pygame.FRect([side / _COARSENESS for side in gap.area]), gap.height / _COARSENESS):
        coarse.blit(pygame.transform.smoothscale(part[0], part[1].size), part[1])
    pygame.transform.scale(coarse, gap.area.size, gap.image)


def _part_of(source: PlaceholderSource, area: pygame.FRect, height: float) -> tuple[pygame.Surface, pygame.Rect] | None:
    """What the source has of an area at another zoom, and where in the area that belongs."""
    zoom = height / source.height
    needed = pixels_over(area, 1 / zoom).inflate(2, 2).clip(source.area)
    if not needed:
        return None
    return source.part(needed).image, pixels_over(pygame.FRect(needed), zoom).move(-int(area.x), -int(area.y))
