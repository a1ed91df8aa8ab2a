"""Which part of the chart is in view, and how large."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from mythfire.ui.board.camera import ZOOM_STEP
from mythfire.ui.chart.plan.lines import Polyline, bounds_of
from mythfire.ui.kit.layout import Point, centered

_CLOSEST = 3.2
"""Layout units to a chart unit."""
_PIECES_GROW_UP_TO = 1.1
_PIECES_GROWTH = 0.5
"""Closer than that, pieces grow only by this power of the zoom, so that zooming in makes room."""
_GLIDE_RATE = 11
_SURROUNDINGS = 60


class Projection(NamedTuple):
    """From chart units to the pixels of a view."""

    size: tuple[int, int]
    zoom: float
    origin: tuple[int, int]
    scale: float = 1
    """Of the UI."""

    @classmethod
    def fitting(cls, chart: Point, size: tuple[int, int], scale: float = 1) -> "Projection":
        zoom = min(size[0] / chart[0], size[1] / chart[1])
        return cls(size, zoom, (round((size[0] - chart[0] * zoom) / 2), round((size[1] - chart[1] * zoom) / 2)), scale)

    @property
    def piece(self) -> float:
        """Pixels to a unit of a piece."""
        limit = _PIECES_GROW_UP_TO * self.scale
        return self.zoom if self.zoom <= limit else limit * math.pow(self.zoom / limit, _PIECES_GROWTH)

    def point(self, at: Point) -> Point:
        return self.origin[0] + round(at[0] * self.zoom), self.origin[1] + round(at[1] * self.zoom)

    def line(self, line: Polyline) -> Polyline:
        return line * self.zoom + self.origin

    def box(self, box: FRect, at: Point) -> FRect:
        """A piece's box, which is measured from a point of the chart."""
        piece, (x, y) = self.piece, self.point(at)
        return FRect(x + box.x * piece, y + box.y * piece, box.width * piece, box.height * piece)


class ChartCamera:
    """Works in layout units. Its zooms are whole notches from the one that fits the chart."""

    def __init__(self, chart: Point) -> None:
        self.area = FRect((0, 0), chart)
        self._whole = FRect((0, 0), chart)
        self._notches = 0
        self._center = Vector2(self._whole.center)
        self._goal: Vector2 | None = None

    def projection(self, size: tuple[int, int], scale: float) -> Projection:
        zoom = Projection.fitting(self._whole.size, size).zoom * ZOOM_STEP**self._notches
        x, y = Vector2(size) / 2 - self._within_bounds(self._center) * zoom
        return Projection(size, zoom, (round(x), round(y)), scale)

    def fit(self) -> None:
        self._notches, self._goal = 0, None

    def pan(self, by: Point) -> None:
        self._look_at(self._within_bounds(self._center) - Vector2(by) / self._zoom)

    def zoom(self, notches: float, about: Point | None = None) -> None:
        """What lies under `about` stays there."""
        offset = Vector2(about or self.area.center) - self.area.center
        anchor = self._within_bounds(self._center) + offset / self._zoom
        most = self._notches + math.floor(math.log(_CLOSEST / self._zoom, ZOOM_STEP))
        self._notches = max(0, min(most, self._notches + round(notches)))
        self._look_at(anchor - offset / self._zoom)

    def reveal(self, points: Sequence[Point]) -> None:
        """Moves only if some of them are out of view, and draws back only as far as it must."""
        wanted = bounds_of(np.array(points)).inflate(_SURROUNDINGS, _SURROUNDINGS).clip(self._whole)
        if self._view_from(self._goal or self._center).inflate(1, 1).contains(wanted):
            return
        while self._notches and not self._view_from(Vector2(wanted.center)).inflate(1, 1).contains(wanted):
            self._notches -= 1
        self._center, self._goal = self._within_bounds(self._center), self._within_bounds(Vector2(wanted.center))

    def advance(self, seconds: float) -> bool:
        """True if it moved."""
        if self._goal is None:
            return False
        self._center = self._center.lerp(self._goal, 1 - math.exp(-_GLIDE_RATE * seconds))
        if self._center.distance_to(self._goal) * self._zoom < 1:
            self._look_at(self._goal)
        return True

    @property
    def _zoom(self) -> float:
        fitted = min(self.area.width / self._whole.width, self.area.height / self._whole.height)
        return fitted * ZOOM_STEP**self._notches

    def _look_at(self, center: Vector2) -> None:
        self._center, self._goal = self._within_bounds(center), None

    def _view_from(self, center: Vector2) -> FRect:
        return centered((center.x, center.y), *Vector2(self.area.size) / self._zoom).clamp(self._whole)

    def _within_bounds(self, center: Vector2) -> Vector2:
        return Vector2(self._view_from(center).center)
