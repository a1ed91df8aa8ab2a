"""Rivers, drawn hex by hex as SVG in map units."""

from collections.abc import Iterator
from enum import IntEnum, auto

from mythfire.rules.hexes import Axial
from mythfire.rules.seams import link
from mythfire.rules.tables import RIVER
from mythfire.ui import svg
from mythfire.ui.terrain.chance import dice_for, wobble
from mythfire.ui.terrain.courses import SAMPLES, Curve
from mythfire.ui.terrain.land import Land
from mythfire.ui.terrain.looks import GLINT, SHALLOWS, WATER, WATERLINE
from mythfire.ui.terrain.units import Detail, center
from mythfire.ui.terrain.waterways import LAKE

HALF_WIDTH = 15
"""Of an average river, to the outside of its waterline."""

_PEN = 7
"""Every shape is outlined with this much water, which rounds its ends and hides the joins between hexes."""
_STREAM = 10
"""Half the width of the shape inside that outline."""
_MOUTH = 15
_POOL = "M-27 -3Q-27 -19 -9 -19Q0 -19 8 -15Q28 -16 28 2Q27 18 9 18Q1 18 -7 15Q-27 16 -27 -3Z"


class Layer(IntEnum):
    WATERLINE = auto()
    SHALLOWS = auto()
    CURRENT = auto()
    GLINTS = auto()


def is_pool(land: Land, point: Axial) -> bool:
    return land.terrain.get(point) == RIVER and point not in land.rivers.neighbors


def river_shapes(land: Land, point: Axial, detail: Detail, pixel: float) -> Iterator[tuple[Layer, str]]:
    if is_pool(land, point):
        for layer, shape in _water(_POOL, pixel):
            yield layer, svg.placed(shape, *center(point))
        ripples = svg.stroke("M-15 -6H1M-3 2H16M-11 9H-1", GLINT, max(1.3, 0.6 * pixel))
        yield Layer.GLINTS, svg.placed(ripples, *center(point))
    for curve in land.rivers.curves(point):
        if detail <= Detail.TINY:
            yield Layer.WATERLINE, svg.stroke(curve.path, WATERLINE, 2 * HALF_WIDTH + pixel)
            yield Layer.SHALLOWS, svg.stroke(curve.path, WATER, 2 * HALF_WIDTH - 0.4 * pixel)
            continue
        widths = _half_widths(land, point, curve)
        yield from _water(_ribbon(curve, widths), pixel)
        current = _ribbon(curve, [0.7 * width for width in widths])
        yield Layer.CURRENT, svg.fill(current, WATER) + svg.stroke(current, WATER, max(1, pixel))
        if curve.goal is not None:
            yield Layer.GLINTS, _glints(point, curve, pixel)


def _water(shape: str, pixel: float) -> Iterator[tuple[Layer, str]]:
    yield Layer.WATERLINE, svg.stroke(shape, WATERLINE, _PEN + 2 * max(1.5, 0.9 * pixel))
    yield Layer.SHALLOWS, svg.fill(shape, SHALLOWS) + svg.stroke(shape, SHALLOWS, _PEN)


def _half_widths(land: Land, point: Axial, curve: Curve) -> list[float]:
    def toward(near: Axial) -> float:
        if LAKE in (land.terrain.get(point), land.terrain.get(near)):
            return _MOUTH
        return _STREAM + 2 * wobble("width", link(point, near))

    first = toward(curve.source)
    if curve.goal is not None:
        last = toward(curve.goal)
    elif land.terrain.get(point, LAKE) == LAKE:
        last = 1.5 * _MOUTH if point in land.terrain else first
    else:
        is_spring = len(land.rivers.neighbors[point]) == 1
        last = 0 if is_spring else 0.8 * _STREAM
    shares = (step / SAMPLES for step in range(SAMPLES + 1))
    return [first + (last - first) * share * share * (3 - 2 * share) for share in shares]


def _ribbon(curve: Curve, half_widths: list[float]) -> str:
    left, right = (
        [curve.beside(step / SAMPLES, side * width) for step, width in enumerate(half_widths)] for side in (-1, 1)
    )
    return svg.outline((x, y) for x, y in (*left, *reversed(right)))


def _glints(point: Axial, curve: Curve, pixel: float) -> str:
    dice = dice_for("glints", point)
    path = ""
    for start, offset in ((dice.uniform(0.05, 0.3), -4), (dice.uniform(0.45, 0.7), 4)):
        length = dice.uniform(0.12, 0.25)
        line = (curve.beside(start + length * step / 4, offset) for step in range(5))
        path += svg.outline(((x, y) for x, y in line), closed=False)
    return svg.stroke(path, GLINT, max(1.2, 0.6 * pixel), 0.85)
