"""The frame round a view of the chart: a Greek key, and the shade that it casts."""

from functools import lru_cache

import pygame
from pygame import Surface

from mythfire.art.chart.ornaments import BORDER_GROUND, BORDER_LINE

_KEY = ("#####.", "#...#.", "#.###.", "#.#...", "#.####")
_SHADE, _SHADE_DEPTH = "#2b2010", 70
_BAND = 9
"""In strokes of the key."""


def draw_border(picture: Surface, scale: float) -> None:
    stroke, (width, height) = max(1, int(scale + 0.3)), picture.size
    for part in (0, 1):
        for length, turns in ((width, (0, 180)), (height, (90, 270))):
            near, far = (_strips(length, stroke, degrees)[part] for degrees in turns)
            picture.blit(near)
            picture.blit(far, (width - far.width, height - far.height))
    for x in (0, width - _BAND * stroke):
        for y in (0, height - _BAND * stroke):
            for inset, color in ((0, BORDER_LINE), (1, BORDER_GROUND), (3, BORDER_LINE)):
                picture.fill(color, (x + inset * stroke, y + inset * stroke, *[(_BAND - 2 * inset) * stroke] * 2))


@lru_cache(maxsize=12)
def _strips(length: int, stroke: int, degrees: int) -> tuple[Surface, Surface]:
    """The shade and the band of the top edge, turned."""
    shade = Surface((length, 26 * stroke), pygame.SRCALPHA)
    for y in range(shade.height):
        shade.fill(
            (*pygame.Color(_SHADE)[:3], round(2 * _SHADE_DEPTH * (1 - y / shade.height) ** 2.5)), (0, y, length, 1)
        )
    band = Surface((length, _BAND * stroke), depth=32)
    band.fill(BORDER_GROUND)
    band.fill(BORDER_LINE, (0, (_BAND - 1) * stroke, length, stroke))
    key = Surface((len(_KEY[0]) * stroke, len(_KEY) * stroke), depth=32)
    for y, row in enumerate(_KEY):
        for x, mark in enumerate(row):
            key.fill(BORDER_LINE if mark == "#" else BORDER_GROUND, (x * stroke, y * stroke, stroke, stroke))
    band.fblits([(key, (x, 2 * stroke)) for x in range(0, length, key.width)])
    return pygame.transform.rotate(shade, degrees), pygame.transform.rotate(band, degrees)
