"""Lines on a chart: smooth ones for roads, and crinkled ones for coasts."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from mythfire.ui.kit.layout import Point

Polyline = NDArray[np.float64]
"""A row of x and y for each point."""

_BOW = np.array([(1, share, 4 * share * (1 - share)) for share in np.linspace(0, 1, 17)])
"""For each point of a bent line: how much it takes of the start, of the way ahead, and of the way aside."""
_CRINKLE_SPANS = (11, 5.5, 2.8)
_CRINKLE_DEPTH = 0.2
"""Of a span."""
_MOST_PARTS = 6
"""Far off the chart, a coast's long stretches stay plain."""


def curve_through(points: Sequence[Point] | Polyline, steps: int = 8) -> Polyline:
    knots = np.array(points, dtype=float)
    spans = np.hypot(*np.diff(knots, axis=0).T)[:, None] + 1e-9
    headings = np.diff(knots, axis=0) / spans
    tangents = np.vstack([headings[:1], (headings[:-1] + headings[1:]) / 2, headings[-1:]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None, None]
    between = (
        knots[:-1]
        + (knots[1:] - knots[:-1]) * t * t * (3 - 2 * t)
        + spans * t * (1 - t) * (tangents[:-1] * (1 - t) - tangents[1:] * t)
    )
    return np.vstack([between.transpose(1, 0, 2).reshape(-1, 2), knots[-1:]])


def bent(start: Point, end: Point, bend: float) -> Polyline:
    """Its middle lies aside by this share of its length."""
    (x, y), (to_x, to_y) = start, end
    return np.asarray(_BOW @ ((x, y), (to_x - x, to_y - y), ((y - to_y) * bend, (to_x - x) * bend)))


def crinkled(line: Polyline, seed: int) -> Polyline:
    """With small bays and capes between its points, which stay where they are."""
    chance = np.random.default_rng(seed)
    for span in _CRINKLE_SPANS:
        steps = np.diff(line, axis=0)
        lengths = np.hypot(*steps.T)
        depths = _CRINKLE_DEPTH * chance.uniform(-1, 1, len(steps)) * np.minimum(1, _MOST_PARTS * span / (lengths + 1))
        middles = line[:-1] + steps / 2 + steps[:, ::-1] * (-1, 1) * depths[:, None]
        long = np.flatnonzero(lengths > span)
        line = np.insert(line, long + 1, middles[long], axis=0)
    return line


def mileage(line: Polyline) -> NDArray[np.float64]:
    """How far along the line each of its points is."""
    return np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])


def length_of(line: Polyline) -> float:
    return float(mileage(line)[-1])


def points_along(line: Polyline, distances: Sequence[float] | NDArray[np.float64]) -> Polyline:
    miles = mileage(line)
    return np.column_stack([np.interp(distances, miles, line[:, 0]), np.interp(distances, miles, line[:, 1])])


def stretch_of(line: Polyline, start: float, end: float, step: float) -> Polyline:
    """The part between two distances along it, in even steps."""
    return points_along(line, np.linspace(start, end, max(2, round((end - start) / step) + 1)))


def bounds_of(line: Polyline) -> FRect:
    (left, top), (right, bottom) = line.min(axis=0).tolist(), line.max(axis=0).tolist()
    return FRect(left, top, right - left, bottom - top)
