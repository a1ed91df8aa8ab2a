"""Roads, passes and bridges, drawn hex by hex as SVG in map units."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto

from pygame import Vector2

from mythfire.rules.hexes import Axial
from mythfire.ui import svg
from mythfire.ui.terrain import rivers
from mythfire.ui.terrain.courses import SAMPLES, Curve
from mythfire.ui.terrain.land import Land
from mythfire.ui.terrain.units import Detail, center
from mythfire.ui.terrain.waterways import LAKE

HALF_WIDTH = 6

_VERGE = "#8c6c40"
_DUST = "#e6cd9a"
_RUT = "#b8975f"
_VALLEY = "#d9cba8"
_MASONRY = "#57452e"
_PARAPET = "#c9b995"
_PAVING = "#ece2c8"
_HALF_DECK = 9
_LANDING = 9
"""How far a bridge reaches past the water."""


class Layer(IntEnum):
    VALLEY = auto()
    VERGE = auto()
    DUST = auto()
    RUTS = auto()
    SHADOW = auto()
    MASONRY = auto()
    PARAPET = auto()
    DECK = auto()
    JOINTS = auto()


def road_shapes(land: Land, point: Axial, detail: Detail, pixel: float) -> Iterator[tuple[Layer, str]]:
    curves = land.roads.curves(point)
    if not curves:
        return
    path = "".join(curve.path for curve in curves)
    if detail <= Detail.TINY:
        yield Layer.VERGE, svg.stroke(path, _VERGE, max(2 * HALF_WIDTH, pixel))
    else:
        verge = max(1.1, 0.85 * pixel)
        yield Layer.VERGE, svg.stroke(path, _VERGE, 2 * HALF_WIDTH + verge)
        yield Layer.DUST, svg.stroke(path, _DUST, 2 * HALF_WIDTH - verge)
    if detail is Detail.NEAR:
        yield Layer.RUTS, svg.stroke(curves[0].path, _RUT, 1, 0.7, dashes=(7, 9, 2, 11))
    if detail is Detail.BARE:
        return
    if land.terrain.get(point) == "mountain":
        yield Layer.VALLEY, "".join(svg.stroke(path, _VALLEY, width, 0.3) for width in (34, 28, 22))
    for curve in curves:
        if span := _span_over_water(land, point, curve):
            yield from _bridge(curve, *span, pixel)


def _span_over_water(land: Land, point: Axial, curve: Curve) -> tuple[float, float] | None:
    """The shares of the way along a road at which its bridge begins and ends."""
    if land.terrain.get(point) == LAKE:
        return 0, 1
    water = [spot for stream in land.rivers.curves(point) for spot in stream.points]
    if rivers.is_pool(land, point):
        water = [center(point) + Vector2(x, 0) for x in (-12, 0, 12)]
    reach = rivers.HALF_WIDTH + _LANDING
    wet = [
        step / SAMPLES
        for step, spot in enumerate(curve.points)
        if any(spot.distance_to(stream) < reach for stream in water)
    ]
    if not wet:
        return None
    half_step = 0.5 / SAMPLES
    return max(0, wet[0] - half_step), min(1, wet[-1] + half_step)


def _bridge(curve: Curve, start: float, end: float, pixel: float) -> Iterator[tuple[Layer, str]]:
    slabs = max(2, round(curve.at(start).distance_to(curve.at(end)) / 7))
    shares = [start + (end - start) * slab / slabs for slab in range(slabs + 1)]

    def edge(offset: float) -> list[Vector2]:
        return [curve.beside(share, offset) for share in shares]

    line = max(1.1, 0.8 * pixel)
    parapets = _line(edge(-_HALF_DECK)) + _line(edge(_HALF_DECK))
    left, right = edge(1.2 + line - _HALF_DECK), edge(_HALF_DECK - 1.2 - line)
    deck = _line([*left, *reversed(right)]) + "Z"
    shadow = _line([*edge(-_HALF_DECK - 2), *reversed(edge(_HALF_DECK + 2))])
    yield Layer.SHADOW, svg.placed(svg.fill(shadow, "#1d3540", 0.3), 2, 4)
    yield Layer.MASONRY, svg.stroke(parapets, _MASONRY, 2.6 + 2 * line)
    yield Layer.PARAPET, svg.stroke(parapets, _PARAPET, 2.6)
    yield Layer.DECK, svg.fill(deck, _PAVING)
    yield Layer.JOINTS, svg.stroke("".join(map(_line, zip(left, right, strict=True))), _MASONRY, 0.8, 0.4)


def _line(points: Iterable[Vector2]) -> str:
    return svg.outline(((x, y) for x, y in points), closed=False)
