"""Map units, in which all terrain is measured whatever the zoom, and how much of it a zoom shows."""

from enum import IntEnum

from pygame import Vector2

from mythfire.geometry.hexes import Axial
from mythfire.ui.board.hex_layout import HexLayout

MAP = HexLayout(100)
"""A hex is 100 map units high."""


def center(point: Axial) -> Vector2:
    return Vector2(MAP.center(point))


class TerrainDetail(IntEnum):
    """Each value is the least height of a hex, in pixels, that gets that much detail."""

    BARE = 0
    TINY = 8
    FAR = 24
    NEAR = 60

    @classmethod
    def at(cls, height: float) -> "TerrainDetail":
        return max(detail for detail in cls if detail <= height)
