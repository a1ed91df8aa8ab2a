"""What there is to paint, at any zoom."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil, floor

import pygame

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Axial, axial
from mythfire.geometry.tile_joining import Link
from mythfire.geometry.waterways import waterways
from mythfire.ui.board.terrain.curves import CurveNetwork
from mythfire.ui.board.terrain.lattice import KindGrid
from mythfire.ui.board.terrain.map_units import MAP
from mythfire.ui.board.terrain.walls import CITY

_RIVER_WANDER = 12
_ROAD_WANDER = 6


class Land:
    def __init__(self, terrain: Mapping[Axial, str], roads: Iterable[Link] = (), rivers: Iterable[Link] = ()) -> None:
        self.terrain = terrain
        self.grid = KindGrid(terrain)
        self.rivers = CurveNetwork(waterways(rivers, terrain), terrain, lambda _: _RIVER_WANDER)
        # Roads must meet a city's gates squarely.
        self.roads = CurveNetwork(roads, terrain, lambda point: 0 if terrain[point] == CITY else _ROAD_WANDER)

    @classmethod
    def of(cls, board: Board) -> "Land":
        terrain = {axial(place): kind.name for place, kind in board.terrain.items()}
        return cls(terrain, board.road_links, board.river_links)


def points_in(area: pygame.FRect) -> Iterator[Axial]:
    """The hexes, on the board or off it, whose centers lie in an area of the map."""
    pitch = 1.5 * MAP.radius
    for q in range(ceil(area.left / pitch), floor(area.right / pitch) + 1):
        for r in range(ceil(area.top / MAP.height - q / 2), floor(area.bottom / MAP.height - q / 2) + 1):
            yield q, r
