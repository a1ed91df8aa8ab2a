"""The walls of a city: one ring round all its hexes, with a gate for each road."""

from collections.abc import Collection, Iterator, Mapping

from pygame import Vector2

from mythfire.art.terrain_symbols.buildings import TOWER, wall
from mythfire.art.terrain_symbols.symbol import Stamp
from mythfire.geometry.hexes import Axial, around
from mythfire.ui.board.terrain.map_units import MAP, TerrainDetail

CITY = "city"

_INSET = 0.17
"""How far a tower stands from the corner of its hex, in lengths of a hex side."""
_GATEPOST = 0.27
"""The share of a wall that is left on each side of a gate."""
_GATE_TOWER_SCALE = 0.75
_BULK = {TerrainDetail.NEAR: 1, TerrainDetail.FAR: 1.5, TerrainDetail.TINY: 2}
_DROP = Vector2(0, 5)
"""Walls rise from their feet, so they look centered when their feet are a little low."""
_CORNERS = [Vector2(corner) for corner in MAP.corners((0, 0))]


def city_walls(
    point: Axial, terrain: Mapping[Axial, str], roads_to: Collection[Axial], detail: TerrainDetail
) -> Iterator[Stamp]:
    neighbors = around(point)
    bulk = _BULK[detail]
    is_open = [terrain.get(near) == CITY for near in neighbors]

    def post(corner: int, next_side: int, far_corner: int) -> Vector2:
        """A wall ends on an open side, to meet the next hex's wall, or else turns inside the corner."""
        toward = _CORNERS[far_corner % 6] if is_open[next_side % 6] else Vector2()
        return _CORNERS[corner % 6].lerp(toward, _INSET) + _DROP

    for side, near in enumerate(neighbors):
        if is_open[side]:
            continue
        start, end = post(side, side - 1, side - 1), post(side + 1, side + 1, side + 2)
        if near in roads_to:
            for corner, other in ((start, end), (end, start)):
                gatepost = corner.lerp(other, _GATEPOST)
                yield _wall_between(corner, gatepost, bulk)
                if detail is TerrainDetail.NEAR:
                    yield Stamp(TOWER, gatepost.x, gatepost.y + 1, _GATE_TOWER_SCALE)
        else:
            yield _wall_between(start, end, bulk)
        if detail > TerrainDetail.TINY:
            yield Stamp(TOWER, start.x, start.y + 1, bulk)


def _wall_between(start: Vector2, end: Vector2, bulk: float) -> Stamp:
    middle = start.lerp(end, 0.5)
    across, down = (end - middle) / bulk
    return Stamp(wall(round(across, 1), round(down, 1)), middle.x, middle.y, bulk)
