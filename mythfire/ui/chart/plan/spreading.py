"""Pushes spaces apart until each has room for its pieces."""

import numpy as np

from mythfire.ui.chart.plan.lines import Polyline

_MOST_ROUNDS = 40
_GOLDEN_ANGLE = 2.4
_NEAR_ENOUGH = 0.9
_PUSH = 0.3
"""Of the room that is lacking. A harder push would send spaces past each other."""


def spread(points: Polyline, room: float, fixed: int = 0) -> Polyline:
    """To `room` from each other. The first `fixed` of them stay where they are."""
    # Spaces at the very same place need a direction to part in.
    places = (points @ (1, 1j)).astype(np.complex64)
    places[fixed:] += np.exp(1j * _GOLDEN_ANGLE * np.arange(len(places) - fixed))
    for _ in range(_MOST_ROUNDS):
        apart = places[fixed:, None] - places
        distances = np.abs(apart)
        moved, by = np.nonzero((distances < room * _NEAR_ENOUGH) & (distances > 0))
        if not len(moved):
            break
        np.add.at(places, moved + fixed, apart[moved, by] * (room / distances[moved, by] - 1) * _PUSH)
    return np.column_stack([places.real, places.imag]).astype(float)
