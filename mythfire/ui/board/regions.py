"""Where the hexes of a region lie, and the hexsides around it, in hex heights from hex 0000."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mythfire.geometry.hexes import STEPS, Hex, axial
from mythfire.ui.board.geometry import HexLayout

Points = NDArray[np.float64]
"""A row of x and y for each."""

SLANTS = 3
"""Opposite sides of a hex have the same."""

_UNIT = HexLayout(1)
_TO_THE_SIDES = np.array([_UNIT.center(step) for step in STEPS]) / 2


@lru_cache(maxsize=16)
def centers(places: tuple[Hex, ...]) -> Points:
    return np.array([_UNIT.center(axial(place)) for place in places]).reshape(-1, 2)


@lru_cache(maxsize=32)
def rim(region: frozenset[Hex]) -> tuple[Points, NDArray[np.int_]]:
    """The middle of each hexside that faces outward, and its slant."""
    places = tuple(sorted(region))
    points = list(map(axial, places))
    inside = set(points)
    faces_out = np.array([(q + across, r + down) not in inside for q, r in points for across, down in STEPS])
    hexes, sides = np.nonzero(faces_out.reshape(-1, len(STEPS)))
    return centers(places)[hexes] + _TO_THE_SIDES[sides], sides % SLANTS
