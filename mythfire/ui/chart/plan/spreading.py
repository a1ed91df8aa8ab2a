"""Pushes spaces apart until each has room for its pieces."""

import numpy as np

from mythfire.ui.chart.plan.lines import Polyline

ROOM = 78
"""Between two spaces."""

_MOST_ROUNDS = 60
_GOLDEN_ANGLE = 2.4
_NEAR_ENOUGH = 0.93


def spread(points: Polyline, fixed: int = 0) -> Polyline:
    """The first `fixed` of them stay where they are."""
    # Spaces at the very same place need a direction to part in.
    places = (points @ (1, 1j)).astype(np.complex64)
    places[fixed:] += np.exp(1j * _GOLDEN_ANGLE * np.arange(len(places) - fixed))
    for _ in range(_MOST_ROUNDS):
        apart = places[fixed:, None] - places
        distances = np.abs(apart)
        moved, by = np.nonzero((distances < ROOM * _NEAR_ENOUGH) & (distances > 0))
        if not len(moved):
            break
        np.add.at(places, moved + fixed, apart[moved, by] * (ROOM / distances[moved, by] - 1) / 2)
    return np.column_stack([places.real, places.imag]).astype(float)
