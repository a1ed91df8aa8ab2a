"""What a chart's ground is like everywhere, on a coarse grid: how far from the shore, how hilly, and whose."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from mythfire.ui.board.terrain.noise import FloatArray, noise
from mythfire.ui.chart.plan.chart import Chart, Ways
from mythfire.ui.chart.plan.lines import Polyline, length_of, stretch_of

Owners = NDArray[np.uint16]
"""For each cell, a space's number among the chart's spots, from 1. It is 0 where none reaches."""

MARGINS = (400, 130)
"""How far past the chart's sides and ends a view of another shape may see."""

_MOST_CELLS = 430_000
_FINEST_CELL = 2
_SHORE_REACH = 44
_LAND_REACH, _SEA_REACH = 108, 40
_HILLS_REACH, _WOODS_REACH = 15, 12
_DRAGS = (1, -0.2, 0.5, 1, 0.1)
"""Step by step, a seed spreads only where the drag is less than this."""
_OVERSAMPLE = 2
_PAST_THE_SHORE = 5


class Relief:
    """Empty until `survey` has run to its end."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._corner = -np.array(MARGINS)
        extent = np.array(chart.size) - 2 * self._corner
        self._cell = max(_FINEST_CELL, math.sqrt(extent.prod() / _MOST_CELLS))
        across, down = (math.ceil(length / self._cell) for length in extent)
        self._xs = (np.arange(across) * self._cell - MARGINS[0]).astype(np.float32)
        self._ys = (np.arange(down) * self._cell - MARGINS[1]).astype(np.float32)
        self.offshore: FloatArray = np.zeros((down, across), np.float32)
        """The distance from the shore, which is negative on land."""
        self.hills = self.woods = self.offshore
        """From 0 to 1."""
        self.lands: Owners = np.zeros((down, across), np.uint16)
        self.waters = self.lands

    def survey(self) -> Iterator[None]:
        """In short steps."""
        chart = self._chart
        land = yield from self._land()
        yield
        is_land = land > 0.5
        at_sea = yield from _distances(is_land, math.ceil(_SHORE_REACH / self._cell))
        inland = yield from _distances(~is_land, math.ceil(_SHORE_REACH / self._cell / 2))
        self.offshore = softened(np.where(is_land, 1.5 - inland - land, at_sea - 0.5 - land)) * self._cell
        yield
        self.hills = softened(self._belts([*chart.hills, *chart.peaks], _HILLS_REACH), 4)
        yield
        self.woods = softened(self._belts(chart.woods, _WOODS_REACH), 3)
        yield
        homes = [(number, np.array([spot.at])) for number, spot in enumerate(chart.spots.values(), 1)]
        self.lands = yield from self._grown(homes, is_land, _LAND_REACH)
        self.waters = yield from self._grown(self._harbors(), ~is_land, _SEA_REACH)

    def sample(self, field: FloatArray, xs: FloatArray, ys: FloatArray) -> FloatArray:
        """At every crossing of `xs` and `ys`. Past the grid's edge it goes on as it was there."""
        left, across = _between_cells((xs + MARGINS[0]) / self._cell, field.shape[1])
        above, down = _between_cells((ys + MARGINS[1]) / self._cell, field.shape[0])
        band = field[above[0] : above[-1] + 2]
        rows = band.take(left, axis=1) * (1 - across) + band.take(left + 1, axis=1) * across
        values: FloatArray = rows[above - above[0]]
        values += (rows[above - above[0] + 1] - values) * down[:, None]
        return values

    def at(self, field: FloatArray, points: Polyline) -> FloatArray:
        return field[self._cells(points)]

    def _cells(self, points: Polyline) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        xs, ys = ((points - self._corner) / self._cell).round().astype(np.intp).T
        return ys.clip(0, len(self._ys) - 1), xs.clip(0, len(self._xs) - 1)

    def _land(self) -> Generator[None, None, FloatArray]:
        size = len(self._xs), len(self._ys)
        sheet = pygame.Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), depth=32)
        for coast in self._chart.coasts:
            pygame.draw.polygon(sheet, "white", (((coast - self._corner) / self._cell + 0.5) * _OVERSAMPLE).tolist())
        yield
        return _brightness(pygame.transform.smoothscale(sheet, size))

    def _belts(self, lines: Iterable[Polyline], reach: float) -> FloatArray:
        sheet = pygame.Surface((len(self._xs), len(self._ys)), depth=32)
        for line in lines:
            for point in ((stretch_of(line, 0, length_of(line), reach / 2) - self._corner) / self._cell).tolist():
                pygame.draw.circle(sheet, "white", point, reach / self._cell)
        return _brightness(sheet)

    def _halves(self, ways: Ways) -> Iterator[tuple[int, Polyline]]:
        """Each way's nearer part belongs to the space at that end."""
        numbers = {name: number for number, name in enumerate(self._chart.spots, 1)}
        for (one, other), line in ways.items():
            reach = min(length_of(line) / 4, _SEA_REACH)
            yield numbers[one], stretch_of(line, 0, reach, self._cell)
            yield numbers[other], stretch_of(line[::-1], 0, reach, self._cell)

    def _harbors(self) -> list[tuple[int, Polyline]]:
        spots = enumerate(self._chart.spots.values(), 1)
        return [*self._halves(self._chart.lanes), *((n, np.array([spot.fleet])) for n, spot in spots if spot.fleet)]

    def _grown(
        self, seeds: Sequence[tuple[int, Polyline]], within: NDArray[np.bool_], reach: float
    ) -> Generator[None, None, Owners]:
        """Each seed spreads until it meets another, unevenly as a wash does, and never leaves `within`."""
        owners = np.zeros(within.shape, np.uint16)
        for number, points in seeds:
            owners[self._cells(points)] = number
        owners *= within
        drag = noise("borders", self._xs, self._ys, 17)
        for step in range(round(reach / self._cell)):
            is_free = within & (owners == 0) & (drag < _DRAGS[step % len(_DRAGS)])
            owners += _greatest_around(owners, corners=step % 2 == 0) * is_free
            if step % 4 == 0:
                yield
        # A little past the shore, so that a wash is still whole where the coast cuts it.
        for _ in range(_PAST_THE_SHORE):
            owners += _greatest_around(owners, corners=True) * (~within & (owners == 0))
        return owners


def softened(field: FloatArray, times: int = 1) -> FloatArray:
    for _ in range(times):
        padded = np.pad(field, 1, mode="edge")
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        field = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
        field /= 9
    return field


def _greatest_around(owners: Owners, *, corners: bool) -> Owners:
    padded = np.pad(owners, 1)
    upright = np.maximum(np.maximum(padded[:-2], padded[2:]), padded[1:-1])
    beside = upright if corners else padded[1:-1]
    return np.maximum(upright[:, 1:-1], np.maximum(beside[:, :-2], beside[:, 2:]))


def _distances(marked: NDArray[np.bool_], reach: int) -> Generator[None, None, FloatArray]:
    """From each cell to the nearest that is marked, in cells, up to `reach`."""
    squares = np.where(marked, 0, reach * reach).astype(np.int16)
    for _ in range(2):
        nearest = squares.copy()
        for step in range(1, reach):
            np.minimum(nearest[step:], squares[:-step] + step * step, out=nearest[step:])
            np.minimum(nearest[:-step], squares[step:] + step * step, out=nearest[:-step])
        squares = nearest.T.copy()
        yield
    return np.sqrt(squares, dtype=np.float32)


def _brightness(sheet: pygame.Surface) -> FloatArray:
    return np.ascontiguousarray(pygame.surfarray.array_red(sheet).T / 255, np.float32)


def _between_cells(places: FloatArray, count: int) -> tuple[NDArray[np.intp], FloatArray]:
    places = places.clip(0, count - 1.001)
    whole = np.floor(places)
    return whole.astype(np.intp), places - whole
