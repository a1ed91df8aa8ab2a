"""The squares that the ground is painted in, and those of a theatre that are kept."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.painter import ChartPainter, GroundTile

_SIDE = 160
_SPARE = 90
"""Tiles kept besides those in view."""


class Square(NamedTuple):
    zoom: float
    scale: float
    column: int
    row: int

    @property
    def view(self) -> Projection:
        return Projection((_SIDE, _SIDE), self.zoom, (-self.column * _SIDE, -self.row * _SIDE), self.scale)

    def corner_in(self, view: Projection) -> tuple[int, int]:
        return view.origin[0] + self.column * _SIDE, view.origin[1] + self.row * _SIDE


def squares_in(view: Projection) -> list[Square]:
    columns, rows = (
        range(-view.origin[axis] // _SIDE, (view.size[axis] - view.origin[axis] - 1) // _SIDE + 1) for axis in (0, 1)
    )
    return [Square(view.zoom, view.scale, column, row) for column, row in product(columns, rows)]


class TileStore:
    def __init__(self, theatre: Theatre) -> None:
        self.painter = ChartPainter(theatre)
        self.painted: dict[Square, GroundTile] = {}
        """The last used last."""

    def tile(self, square: Square) -> GroundTile:
        """Painted now, if it has to be."""
        tile = self.painted[square] = self.painted.pop(square) if square in self.painted else self._paint(square)
        return tile

    def trim(self, in_view: int) -> None:
        for square in list(self.painted)[: -in_view - _SPARE]:
            del self.painted[square]

    def _paint(self, square: Square) -> GroundTile:
        for _ in self.painter.preparing:
            pass
        return self.painter.tile(square.view)


@lru_cache(maxsize=2)
def tiles_of(theatre: Theatre) -> TileStore:
    """Kept from screen to screen, so that the way back from a battle paints nothing."""
    return TileStore(theatre)
