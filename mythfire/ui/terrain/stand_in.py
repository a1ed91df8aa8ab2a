"""A quick, rough picture of a part of the board, to show until it has been painted."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

import pygame

from mythfire.ui.terrain.stills import pixels_over

_COARSENESS = 4
"""The overview is so blurred that stretching it smoothly to a quarter of the size looks the same, and is quicker."""


class Source(NamedTuple):
    """A picture of `area`, which is in pixels from the center of hex 0000, with hexes `height` pixels high."""

    image: pygame.Surface
    area: pygame.Rect
    height: float


def stand_in(
    area: pygame.Rect, height: float, overview: Source, sharp: Iterable[Source], spare: pygame.Surface | None = None
) -> pygame.Surface:
    """The overview stretched over an area, and over that whatever was painted at another zoom.

    It is drawn on `spare` if that is large enough, since getting a screenful of new memory takes most of the time.
    """
    coarse = pygame.Surface([ceil(side / _COARSENESS) + 1 for side in area.size], pygame.SRCALPHA)
    if part := _part_of(overview, pygame.FRect([length / _COARSENESS for length in area]), height / _COARSENESS):
        coarse.blit(pygame.transform.smoothscale(part[0], part[1].size), part[1])
    whole = pygame.Rect(0, 0, coarse.width * _COARSENESS, coarse.height * _COARSENESS)
    if spare is None or not spare.get_rect().contains(whole):
        spare = pygame.Surface(whole.size, pygame.SRCALPHA)
    canvas = spare.subsurface(whole)
    pygame.transform.scale(coarse, whole.size, canvas)
    for source in sharp:
        if source.height > overview.height and (part := _part_of(source, pygame.FRect(area), height)):
            image, place = part
            if canvas.get_rect().contains(place):
                pygame.transform.scale(image, place.size, canvas.subsurface(place))
            else:
                canvas.blit(pygame.transform.scale(image, place.size), place)
    return canvas


def _part_of(source: Source, area: pygame.FRect, height: float) -> tuple[pygame.Surface, pygame.Rect] | None:
    """What the source has of an area at another zoom, and where in the area that belongs."""
    zoom = height / source.height
    needed = pixels_over(area, 1 / zoom).inflate(2, 2).clip(source.area)
    if not needed:
        return None
    place = pixels_over(pygame.FRect(needed), zoom).move(-int(area.x), -int(area.y))
    return source.image.subsurface(needed.move(-source.area.x, -source.area.y)), place
