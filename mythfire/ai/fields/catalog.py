"""Every tile at every facing, filed by the edges where its rivers and roads leave."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from mythfire.ai.fields.hexagon import opposite
from mythfire.rules.hexes import COMPASS
from mythfire.rules.seams import link
from mythfire.rules.tables import CLEAR, RIVER, Terrain
from mythfire.rules.tiles import EXITS, Chain, Tile

EDGES = len(COMPASS)

OPEN_GROUND = Tile("plain")
"""Stands in where the tiles at hand have nothing that fits."""


class Course(Enum):
    RIVER = auto()
    ROAD = auto()


Exits = frozenset[tuple[Course, int]]
"""What leaves a tile, and by which edge, counted clockwise from north."""

NO_EXITS: Exits = frozenset()


class Piece(NamedTuple):
    tile: Tile
    facing: int
    holds: Mapping[str, float]
    """The breadth of each terrain on the tile: the root of its hexes, so that one village is felt beside a wood."""
    blocked: float
    """Likewise, of impassable ground."""


class Catalog:
    def __init__(self, tiles: Iterable[Tile], terrain: Mapping[str, Terrain]) -> None:
        self._pieces: dict[tuple[Exits, bool], list[Piece]] = {}
        for tile in sorted(tiles, key=lambda tile: tile.name):
            if all(kind in terrain for kind in tile.terrain.values()) and (RIVER in terrain or not tile.rivers):
                self._file(tile, terrain)
        for symmetric in (False, True):
            self._pieces.setdefault((NO_EXITS, symmetric), [Piece(OPEN_GROUND, 0, {}, 0)])

    def fitting(self, exits: Exits, *, symmetric: bool) -> list[Piece]:
        """The pieces with just these exits; if `symmetric`, only those that a half turn leaves as they are."""
        return self._pieces.get((exits, symmetric), [])

    def _file(self, tile: Tile, terrain: Mapping[str, Terrain]) -> None:
        counts = Counter(kind for kind in tile.terrain.values() if kind != CLEAR)
        holds = {kind: sqrt(count) for kind, count in sorted(counts.items())}
        blocked = sqrt(sum(count for kind, count in counts.items() if terrain[kind].cost is None))
        exits = [
            (course, edge)
            for course, chains in ((Course.RIVER, tile.rivers), (Course.ROAD, tile.roads))
            for edge, point in enumerate(EXITS.values())
            if any(point in chain for chain in chains)
        ]
        for symmetric in (False, True) if _is_symmetric(tile) else (False,):
            for facing in range(EDGES):
                turned = frozenset((course, (edge + facing) % EDGES) for course, edge in exits)
                self._pieces.setdefault((turned, symmetric), []).append(Piece(tile, facing, holds, blocked))


def _is_symmetric(tile: Tile) -> bool:
    same_ground = all(tile.terrain.get(opposite(spot)) == kind for spot, kind in tile.terrain.items())
    return same_ground and _are_symmetric(tile.rivers) and _are_symmetric(tile.roads)


def _are_symmetric(chains: tuple[Chain, ...]) -> bool:
    steps = {link(*step) for chain in chains for step in pairwise(chain)}
    return all(link(opposite(first), opposite(second)) in steps for first, second in steps)
