"""The picture that a player's tables give a creature, made into a figure for either side."""

import io
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from mythfire.art import svg
from mythfire.art.figures import PICTURE_BUST_HEIGHT, picture_svg
from mythfire.art.palette import LIVERY
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Picture
from mythfire.ui.kit.raster import rasterize

_OPAQUE = 200
_ONE_COLOR = 48
"""How far apart a silhouette's pixels may be, in any channel."""


def own_figure(picture: Picture, side: Side, size: int, *, bust: bool) -> Surface | None:
    """A square. None if the picture cannot be drawn after all."""
    try:
        if not picture.is_png:
            return rasterize(svg.placed(picture_svg(picture, side, bust=bust), scale=size / 100), (size, size), 2)
        image = png_for_side(picture, side)
    except pygame.error:
        return None
    square = Surface((max(1, size), max(1, size)), pygame.SRCALPHA)
    scale = min(size / image.width, size * (PICTURE_BUST_HEIGHT / 100 if bust else 1) / image.height)
    image = pygame.transform.smoothscale(image, [max(1, round(length * scale)) for length in image.size])
    square.blit(image, image.get_rect(center=square.get_rect().center))
    return square


@lru_cache(maxsize=40)
def png_for_side(picture: Picture, side: Side) -> Surface:
    """A cut-out is cropped and faces the enemy, and one of a single color is painted in the side's."""
    image = with_alpha(pygame.image.load(io.BytesIO(picture.content), "picture.png"))
    solid = pygame.surfarray.array_alpha(image) > _OPAQUE
    if solid.all() or not solid.any():
        return image
    if np.ptp(pygame.surfarray.array3d(image)[solid], axis=0).max() < _ONE_COLOR:
        pygame.surfarray.pixels3d(image)[:] = pygame.Color(LIVERY[side].figure)[:3]
    return pygame.transform.flip(image.subsurface(image.get_bounding_rect()), side is Side.EAST, False)


def with_alpha(image: Surface) -> Surface:
    """In 32 bits, whatever it was. `convert_alpha` would need a window."""
    copy = Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy
