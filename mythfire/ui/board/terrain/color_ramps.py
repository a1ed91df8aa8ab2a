"""Color ramps, which turn a distance at every pixel into a picture."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from mythfire.ui.board.terrain.noise import FloatArray

Ramp = tuple[tuple[float, str], ...]
"""Distances in map units, ascending, each with its color as #rrggbb or #rrggbbaa."""

BLANK: Ramp = ((0, "#00000000"),)

_REACH = 52
"""No pixel is much more than half a hex from a hex side."""
_STEPS_PER_UNIT = 8
_STEPS = 2 * _REACH * _STEPS_PER_UNIT


class ColorRamps:
    """Ramps as a look-up table, blurred by `pixel` map units so that their sharp edges come out smooth."""

    def __init__(self, ramps: Sequence[Ramp], pixel: float = 0) -> None:
        self._colors = np.concatenate([_tabulated(ramp, pixel) for ramp in ramps])

    def paint(self, distance: FloatArray, which: NDArray[np.uint16] | None = None) -> pygame.Surface:
        """`which` chooses a ramp for each pixel; without it, all take the first."""
        steps = ((distance + _REACH) * _STEPS_PER_UNIT).astype(np.int32)
        if which is not None:
            steps += which * np.int32(_STEPS)
        pixels = self._colors.take(steps, mode="clip")
        return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


@lru_cache(64)
def _tabulated(ramp: Ramp, pixel: float) -> NDArray[np.uint32]:
    blur = max(1, round(pixel * _STEPS_PER_UNIT))
    distances = (np.arange(_STEPS + blur - 1) - blur / 2 + 1) / _STEPS_PER_UNIT - _REACH
    stops = [distance for distance, _ in ramp]
    red, green, blue, alpha = zip(*(pygame.Color(color) for _, color in ramp), strict=True)
    channels = [
        np.convolve(np.interp(distances, stops, channel), np.ones(blur) / blur, "valid")
        for channel in (blue, green, red, alpha)
    ]
    return np.stack(channels, axis=1).round().astype(np.uint8).view(np.uint32).ravel()
