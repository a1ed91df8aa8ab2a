"""Where the peaks, hills, trees and waves stand."""

from collections.abc import Iterator, Sequence

import numpy as np
from pygame import FRect

from mythfire.art.chart.ornaments import MOUNTAINS
from mythfire.art.terrain_symbols.landforms import HILLS, WAVE
from mythfire.art.terrain_symbols.plants import CYPRESS, GRASSES, OAKS
from mythfire.art.terrain_symbols.symbol import Stamp, Symbol
from mythfire.ui.chart.ground.relief import Relief
from mythfire.ui.chart.plan.chart import Chart
from mythfire.ui.chart.plan.lines import Polyline, length_of, stretch_of
from mythfire.ui.kit.layout import centered

_BEYOND = 120
_SIZES = (0.85, 1, 1.15)
_LEGEND_LETTER = 0.95
"""The width of a legend's letter, in its size."""
ROSE_REACH = 40


def strew(chart: Chart, relief: Relief, kept_clear: Sequence[FRect], stamps: list[Stamp]) -> Iterator[None]:
    """Adds to `stamps` in short steps, and leaves them back to front."""
    chance, taken = np.random.default_rng(0), [*kept_clear, *_lines_and_words(chart)]

    def scatter(step: float) -> Polyline:
        xs, ys = np.meshgrid(*(np.arange(-_BEYOND, length + _BEYOND, step) for length in chart.size))
        xs[::2] += step / 2
        return np.column_stack([xs.ravel(), ys.ravel()]) + chance.uniform(-0.35, 0.35, (xs.size, 2)) * step

    def plant(points: Polyline, symbols: Sequence[Symbol], scale: float, inland: float | None) -> Iterator[None]:
        if inland is not None:
            points = points[relief.at(relief.offshore, points) < -inland]
        for count, (x, y) in enumerate(points.tolist()):
            symbol, size = symbols[chance.integers(len(symbols))], scale * _SIZES[chance.integers(len(_SIZES))]
            box = centered(
                (x, y - symbol.height * size / 3), 1.3 * symbol.half_width * size, symbol.height * size * 0.6
            )
            if box.collidelist(taken) < 0:
                stamps.append(Stamp(symbol, x, y, size))
                taken.append(box.scale_by(0.6))
            if count % 200 == 0:
                yield

    for ridge in chart.peaks:
        crest = stretch_of(ridge, 0, length_of(ridge), 9)
        yield from plant(crest + chance.uniform(-1, 1, crest.shape) * (11, 3), MOUNTAINS, 0.5, 9)
    trees, hills, tufts, waves = scatter(7.5), scatter(13), scatter(30), scatter(52)
    yield from plant(trees[relief.at(relief.woods, trees) > 0.55], (*OAKS, CYPRESS), 0.5, 4)
    yield from plant(hills[relief.at(relief.hills, hills) > 0.55], HILLS, 0.48, 7)
    yield from plant(tufts[chance.random(len(tufts)) < 0.6], GRASSES, 0.6, 6)
    yield from plant(
        waves[(relief.at(relief.offshore, waves) > 24) & (chance.random(len(waves)) < 0.7)], [WAVE], 0.8, None
    )
    stamps.sort(key=lambda stamp: stamp.y)


def _lines_and_words(chart: Chart) -> Iterator[FRect]:
    for line in (*chart.roads.values(), *chart.lanes.values(), *chart.rivers):
        yield from (centered((x, y), 4, 4) for x, y in stretch_of(line, 0, length_of(line), 8).tolist())
    for legend in chart.legends:
        yield centered(legend.at, len(legend.words) * legend.size * _LEGEND_LETTER, legend.size * 1.2)
    if chart.rose:
        yield centered(chart.rose, 2 * ROSE_REACH, 2 * ROSE_REACH)
