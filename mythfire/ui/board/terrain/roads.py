"""Roads, passes and bridges, drawn hex by hex as SVG in map units."""

from collections.abc import Iterator
from enum import IntEnum, auto

from pygame import Vector2

from mythfire.art import svg
from mythfire.geometry.hexes import Axial
from mythfire.geometry.waterways import LAKE
from mythfire.ui.board.terrain import rivers
from mythfire.ui.board.terrain.curves import SAMPLES, Curve, through
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.map_units import TerrainDetail, center
from mythfire.ui.board.terrain.noise import dice_for

HALF_WIDTH = 6

_VERGE = "#8c6c40"
_DUST = "#e6cd9a"
_RUT = "#b8975f"
_VALLEY = "#d9cba8"
_MASONRY = "#57452e"
_PARAPET = "#c9b995"
_PAVING = "#e6dbc0"
_HALF_DECK = 7.5
_PARAPET_WIDTH = 2.4
_LANDING = 9
"""How far a bridge reaches past the water."""


class RoadLayer(IntEnum):
    VALLEY = auto()
    VERGE = auto()
    DUST = auto()
    RUTS = auto()
    SHADOW = auto()
    MASONRY = auto()
    PARAPET = auto()
    DECK = auto()
    POSTS = auto()


def road_shapes(land: Land, point: Axial, detail: TerrainDetail, pixel: float) -> Iterator[tuple[RoadLayer, str]]:
    curves = land.roads.curves(point)
    if not curves:
        return
    path = "".join(curve.path for curve in curves)
    if detail <= TerrainDetail.TINY:
        yield RoadLayer.VERGE, svg.stroke(path, _VERGE, max(2 * HALF_WIDTH, pixel))
    else:
        verge = max(1.1, 0.85 * pixel)
        yield RoadLayer.VERGE, svg.stroke(path, _VERGE, 2 * HALF_WIDTH + verge)
        yield RoadLayer.DUST, svg.stroke(path, _DUST, 2 * HALF_WIDTH - verge)
    if detail is TerrainDetail.NEAR:
        yield RoadLayer.RUTS, _ruts(point, curves[0])
    if detail is TerrainDetail.BARE:
        return
    if land.terrain.get(point) == "mountain":
        yield RoadLayer.VALLEY, "".join(svg.stroke(path, _VALLEY, width, 0.16) for width in range(18, 40, 3))
    for curve in curves:
        if span := _span_over_water(land, point, curve):
            yield from _bridge(curve, *span, pixel)


def _span_over_water(land: Land, point: Axial, curve: Curve) -> tuple[float, float] | None:
    """The shares of the way along a road at which its bridge begins and ends."""
    if land.terrain.get(point) == LAKE:
        return 0, 1
    water = [spot for stream in land.rivers.curves(point) for spot in stream.points]
    if rivers.is_pool(land, point):
        water = [center(point) + Vector2(x, 0) for x in (-15, 0, 15)]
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


def _ruts(point: Axial, curve: Curve) -> str:
    dice = dice_for("ruts", point)
    starts = [(side, dice.uniform(early, early + 0.25)) for side in (-2, 2) for early in (0, 0.5)]
    lines = (curve.alongside(side, start, start + dice.uniform(0.08, 0.25)) for side, start in starts)
    return svg.stroke("".join(map(through, lines)), _RUT, 0.8, 0.6)


def _bridge(curve: Curve, start: float, end: float, pixel: float) -> Iterator[tuple[RoadLayer, str]]:
    slabs = max(2, round(curve.at(start).distance_to(curve.at(end)) / max(7, 3 * pixel)))

    def edges(offset: float) -> tuple[list[Vector2], list[Vector2]]:
        return curve.alongside(-offset, start, end, slabs), curve.alongside(offset, start, end, slabs)

    def strip(offset: float) -> str:
        left, right = edges(offset)
        return through([*left, *reversed(right)], closed=True)

    line = max(1.1, 0.8 * pixel)
    parapets = edges(_HALF_DECK + line + _PARAPET_WIDTH / 2)
    rails = "".join(map(through, parapets))
    # Posts mark where a bridge meets the land. On a lake they stand at each hex side, like piers.
    posts = [parapet[index] for parapet in parapets for index in (0, -1)]
    joints = "".join(map(through, zip(*edges(_HALF_DECK), strict=True)))
    yield RoadLayer.SHADOW, svg.placed(svg.fill(strip(_HALF_DECK + 5), "#1d3540", 0.3), 2, 4)
    yield RoadLayer.MASONRY, svg.stroke(rails, _MASONRY, _PARAPET_WIDTH + 2 * line)
    yield RoadLayer.PARAPET, svg.stroke(rails, _PARAPET, _PARAPET_WIDTH)
    yield RoadLayer.DECK, svg.fill(strip(_HALF_DECK), _PAVING) + svg.stroke(joints, _MASONRY, 0.7 * line, 0.3)
    for x, y in posts:
        yield RoadLayer.POSTS, svg.disc(x, y, 2.4 + line, _MASONRY) + svg.disc(x, y, 2.4, _PAVING)
