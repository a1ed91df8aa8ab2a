"""Irregularity that is the same every time: it depends on the place and on nothing else."""

import zlib
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float32]
"""A number for each pixel, by row and then column."""

_PERIOD = 128


def seed_of(*key: object) -> int:
    return zlib.crc32(repr(key).encode())


def dice_for(*key: object) -> Random:
    return Random(seed_of(*key))


def wobble(*key: object) -> float:
    """One number from -1 to 1, far cheaper than a set of dice."""
    # A checksum of like keys is too regular until it is squared.
    return (seed_of(*key) ** 2 >> 24 & 0xFFFF) / 0x8000 - 1


def noise(name: str, xs: FloatArray, ys: FloatArray, cell: float) -> FloatArray:
    """Smooth swells from -1 to 1, about `cell` apart, at every crossing of `xs` and `ys`."""
    left, right, across = _between_knots(xs / cell)
    above, below, down = _between_knots(ys / cell)
    knots = _knots(name)
    rows = knots.take(left, axis=1) * (1 - across) + knots.take(right, axis=1) * across
    swells: FloatArray = rows[above]
    swells += (rows[below] - swells) * down[:, None]
    return swells


@cache
def _knots(name: str) -> FloatArray:
    return np.random.default_rng(seed_of(name)).uniform(-1, 1, (_PERIOD, _PERIOD)).astype(np.float32)


def _between_knots(places: FloatArray) -> tuple[NDArray[np.intp], NDArray[np.intp], FloatArray]:
    whole = np.floor(places)
    part = places - whole
    before = whole.astype(np.intp)
    return before % _PERIOD, (before + 1) % _PERIOD, part * part * (3 - 2 * part)
