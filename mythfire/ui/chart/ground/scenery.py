"""Where the peaks, hills, trees, fields and waves stand."""

from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from pygame import FRect

from mythfire.art.chart.ornaments import MOUNTAINS
from mythfire.art.terrain_symbols.buildings import FIELD
from mythfire.art.terrain_symbols.landforms import HILLS, WAVE
from mythfire.art.terrain_symbols.plants import CYPRESS, GRASSES, OAKS, REEDS, SCRUB, SEDGE
from mythfire.art.terrain_symbols.symbol import Stamp, Symbol
from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.ground.relief import MARGINS, Relief
from mythfire.ui.chart.plan.chart import Chart
from mythfire.ui.chart.plan.lines import Polyline, length_of, stretch_of
from mythfire.ui.kit.layout import centered

ROSE_REACH = 40


class _Growth(NamedTuple):
    symbols: Sequence[Symbol]
    scale: float
    inland: float
    """How far from the shore it keeps."""


_PEAKS, _HILLS = _Growth(MOUNTAINS, 0.5, 9), _Growth(HILLS, 0.48, 8)
_TREES, _TUFTS = _Growth((*OAKS, CYPRESS), 0.5, 4), _Growth((*GRASSES, *GRASSES, SCRUB), 0.55, 6)
_WAVES = _Growth([WAVE], 0.8, -np.inf)
_COUNTRYSIDE = {
    "settled": _Growth((CYPRESS, CYPRESS, FIELD, OAKS[1]), 0.42, 6),
    "plains": _Growth([FIELD], 0.42, 7),
    "rivers": _Growth((OAKS[1], SEDGE), 0.45, 6),
    "marsh": _Growth((*REEDS, SEDGE), 0.45, 6),
    "forest": _TREES,
    "highlands": _Growth(HILLS, 0.4, 8),
}
"""What stands round a space, by its country."""
_COUNTRYSIDE_REACH, _COUNTRYSIDE_TRIES = 38, 8
_SIZES = (0.85, 1, 1.15)
_OPEN_SEA = 24
_LEGEND_LETTER = 0.98
"""The width of a legend's letter, in its size."""


def strew(
    theatre: Theatre, chart: Chart, relief: Relief, kept_clear: Sequence[FRect]
) -> Generator[None, None, list[Stamp]]:
    """In short steps. The stamps come back to front."""
    dice, stamps, taken = Random(0), [], [*kept_clear, *_lines_and_words(chart)]
    yield
    for growth, points in _sowings(theatre, chart, relief):
        for count, (x, y) in enumerate(points[relief.at(relief.offshore, points) < -growth.inland].tolist()):
            symbol, size = dice.choice(growth.symbols), growth.scale * dice.choice(_SIZES)
            width, height = 2 * symbol.half_width * size, symbol.height * size
            box = centered((x, y - height / 3), width, height).scale_by(0.65)
            if box.collidelist(taken) < 0:
                stamps.append(Stamp(symbol, x, y, size))
                taken.append(box.scale_by(0.6))
            if count % 100 == 0:
                yield
    return sorted(stamps, key=lambda stamp: stamp.y)


def _sowings(theatre: Theatre, chart: Chart, relief: Relief) -> Iterator[tuple[_Growth, Polyline]]:
    """The earlier get the room."""
    chance = np.random.default_rng(0)

    def scattered(step: float) -> Polyline:
        xs, ys = np.meshgrid(
            *(np.arange(-MARGINS[axis], chart.size[axis] + MARGINS[axis], step, dtype=float) for axis in (0, 1))
        )
        xs[::2] += step / 2
        return np.asarray(np.column_stack([xs.ravel(), ys.ravel()]) + chance.uniform(-0.35, 0.35, (xs.size, 2)) * step)

    for ridge in chart.peaks:
        crest = stretch_of(ridge, 0, length_of(ridge), 9)
        yield _PEAKS, crest + chance.uniform(-1, 1, crest.shape) * (11, 3)
    for growth, points, field in ((_TREES, scattered(7), relief.woods), (_HILLS, scattered(12), relief.hills)):
        yield growth, points[relief.at(field, points) > 0.5]
    for name, space in theatre.spaces.items():
        if space.country in _COUNTRYSIDE:
            around = chance.uniform(-_COUNTRYSIDE_REACH, _COUNTRYSIDE_REACH, (_COUNTRYSIDE_TRIES, 2))
            yield _COUNTRYSIDE[space.country], around + chart.spots[name].at
    yield _TUFTS, scattered(32)
    waves = scattered(60)
    yield _WAVES, waves[relief.at(relief.offshore, waves) > _OPEN_SEA]


def _lines_and_words(chart: Chart) -> Iterator[FRect]:
    for line in (*chart.roads.values(), *chart.lanes.values(), *chart.portages.values(), *chart.rivers):
        yield from (centered((x, y), 5, 5) for x, y in stretch_of(line, 0, length_of(line), 7).tolist())
    for legend in chart.legends:
        yield centered(legend.at, len(legend.words) * legend.size * _LEGEND_LETTER, legend.size * 1.6)
    if chart.rose:
        yield centered(chart.rose, 2 * ROSE_REACH, 2 * ROSE_REACH)
