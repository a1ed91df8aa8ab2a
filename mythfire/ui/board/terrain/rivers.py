"""Rivers, drawn hex by hex as SVG in map units."""

from collections.abc import Iterator
from enum import IntEnum, auto

from pygame import Vector2

from mythfire.art import svg
from mythfire.geometry.hexes import Axial
from mythfire.geometry.tile_joining import link
from mythfire.geometry.tiles import RIVER
from mythfire.geometry.waterways import LAKE
from mythfire.ui.board.terrain.curves import SAMPLES, Curve, through
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.map_units import TerrainDetail, center
from mythfire.ui.board.terrain.noise import dice_for, wobble
from mythfire.ui.board.terrain.styles import GLINT, SHALLOWS, WATER, WATERLINE

HALF_WIDTH = 15
"""Of an average river, to the outside of its waterline."""
POOL_RADIUS = 32

_PEN = 7
"""Every shape is outlined with this much water, which rounds its ends and hides the joins between hexes."""
_STREAM = 10
"""Half the width of the shape inside that outline."""
_MOUTH = 15
_POOL = "M-27 -3Q-27 -19 -9 -19Q0 -19 8 -15Q28 -16 28 2Q27 18 9 18Q1 18 -7 15Q-27 16 -27 -3Z"
_POOL_DEEP = "M-24 -3Q-24 -16 -9 -16Q0 -16 8 -12Q25 -13 25 2Q24 15 9 15Q1 15 -7 12Q-24 13 -24 -3Z"


class RiverLayer(IntEnum):
    WATERLINE = auto()
    SHALLOWS = auto()
    CURRENT = auto()
    GLINTS = auto()


def is_pool(land: Land, point: Axial) -> bool:
    return land.terrain.get(point) == RIVER and point not in land.rivers.neighbors


def spring_in(land: Land, point: Axial) -> Vector2 | None:
    """Where a river rises, if one does in this hex."""
    if land.terrain.get(point, LAKE) != LAKE and len(land.rivers.neighbors.get(point, ())) == 1:
        return land.rivers.curves(point)[0].end
    return None


def river_shapes(land: Land, point: Axial, detail: TerrainDetail, pixel: float) -> Iterator[tuple[RiverLayer, str]]:
    if is_pool(land, point):
        for layer, shape in _pool(pixel):
            yield layer, svg.placed(shape, *center(point))
    for curve in land.rivers.curves(point):
        if detail <= TerrainDetail.TINY:
            path = curve.path
            yield RiverLayer.WATERLINE, svg.stroke(path, WATERLINE, 2 * HALF_WIDTH + pixel)
            yield RiverLayer.SHALLOWS, svg.stroke(path, WATER, 2 * HALF_WIDTH - 0.4 * pixel)
            continue
        widths = _half_widths(land, point, curve)
        yield from _water(_ribbon(curve, widths), _ribbon(curve, [0.7 * width for width in widths]), pixel)
        if curve.goal is not None:
            yield RiverLayer.GLINTS, _glints(_streaks(point, curve), pixel)


def _water(shape: str, deep: str, pixel: float) -> Iterator[tuple[RiverLayer, str]]:
    yield RiverLayer.WATERLINE, svg.stroke(shape, WATERLINE, _PEN + 2 * max(1.5, 0.9 * pixel))
    yield RiverLayer.SHALLOWS, svg.fill(shape, SHALLOWS) + svg.stroke(shape, SHALLOWS, _PEN)
    yield RiverLayer.CURRENT, svg.fill(deep, WATER) + svg.stroke(deep, WATER, max(1, pixel))


def _pool(pixel: float) -> Iterator[tuple[RiverLayer, str]]:
    yield from _water(_POOL, _POOL_DEEP, pixel)
    yield RiverLayer.GLINTS, _glints("M-15 -6H1M-3 1H15M-11 7H-2", pixel)


def _glints(path: str, pixel: float) -> str:
    return svg.stroke(path, GLINT, max(1.2, 0.6 * pixel), 0.85)


def _half_widths(land: Land, point: Axial, curve: Curve) -> list[float]:
    def toward(near: Axial) -> float:
        if LAKE in (land.terrain.get(point), land.terrain.get(near)):
            return _MOUTH
        return _STREAM + 2 * wobble("width", link(point, near))

    first = toward(curve.source)
    if curve.goal is not None:
        last = toward(curve.goal)
    elif land.terrain.get(point, LAKE) == LAKE:
        last = first
    else:
        last = 0.8 * _STREAM if spring_in(land, point) is None else 1
    shares = (step / SAMPLES for step in range(SAMPLES + 1))
    return [first + (last - first) * share * share * (3 - 2 * share) for share in shares]


def _ribbon(curve: Curve, half_widths: list[float]) -> str:
    left, right = (
        [curve.beside(step / SAMPLES, side * width) for step, width in enumerate(half_widths)] for side in (-1, 1)
    )
    return through([*left, *reversed(right)], closed=True)


def _streaks(point: Axial, curve: Curve) -> str:
    dice = dice_for("streaks", point)
    starts = {-4: dice.uniform(0.05, 0.3), 4: dice.uniform(0.45, 0.7)}
    lines = (curve.alongside(side, start, start + dice.uniform(0.12, 0.25)) for side, start in starts.items())
    return "".join(map(through, lines))
