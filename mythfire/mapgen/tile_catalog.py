"""Every tile at every facing, filed by the edges where its rivers and roads leave."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from mythfire.battle.model.tables import Terrain
from mythfire.geometry.hexes import COMPASS
from mythfire.geometry.tile_joining import link
from mythfire.geometry.tiles import CLEAR, EXITS, RIVER, Chain, Tile
from mythfire.mapgen.field_shape import opposite

EDGES = len(COMPASS)

OPEN_GROUND = Tile("plain")
"""Stands in where the tiles at hand have nothing that fits."""


class RiverOrRoad(Enum):
    RIVER = auto()
    ROAD = auto()


Exits = frozenset[tuple[RiverOrRoad, int]]
"""What leaves a tile, and by which edge, counted clockwise from north."""

NO_EXITS: Exits = frozenset()


class TurnedTile(NamedTuple):
    tile: Tile
    facing: int
    holds: Mapping[str, float]
    """The breadth of each terrain on the tile: the root of its hexes, so that one village is felt beside a wood."""
    blocked: float
    """Likewise, of impassable ground."""


class TileCatalog:
    def __init__(self, tiles: Iterable[Tile], terrain: Mapping[str, Terrain]) -> None:
        self._choices: dict[tuple[Exits, bool], list[TurnedTile]] = {}
        for tile in sorted(tiles, key=lambda tile: tile.name):
            if all(kind in terrain for kind in tile.terrain.values()) and (RIVER in terrain or not tile.rivers):
                self._file(tile, terrain)
        for symmetric in (False, True):
            self._choices.setdefault((NO_EXITS, symmetric), [TurnedTile(OPEN_GROUND, 0, {}, 0)])

    def fitting(self, exits: Exits, *, symmetric: bool) -> list[TurnedTile]:
        """The tiles with just these exits; if `symmetric`, only those that a half turn leaves as they are."""
        return self._choices.get((exits, symmetric), [])

    def _file(self, tile: Tile, terrain: Mapping[str, Terrain]) -> None:
        counts = Counter(kind for kind in tile.terrain.values() if kind != CLEAR)
        holds = {kind: sqrt(count) for kind, count in sorted(counts.items())}
        blocked = sqrt(sum(count for kind, count in counts.items() if terrain[kind].cost is None))
        exits = [
            (way, edge)
            for way, chains in ((RiverOrRoad.RIVER, tile.rivers), (RiverOrRoad.ROAD, tile.roads))
            for edge, point in enumerate(EXITS.values())
            if any(point in chain for chain in chains)
        ]
        for symmetric in (False, True) if _is_symmetric(tile) else (False,):
            for facing in range(EDGES):
                turned = frozenset((way, (edge + facing) % EDGES) for way, edge in exits)
                self._choices.setdefault((turned, symmetric), []).append(TurnedTile(tile, facing, holds, blocked))


def _is_symmetric(tile: Tile) -> bool:
    same_ground = all(tile.terrain.get(opposite(spot)) == kind for spot, kind in tile.terrain.items())
    return same_ground and _are_symmetric(tile.rivers) and _are_symmetric(tile.roads)


def _are_symmetric(chains: tuple[Chain, ...]) -> bool:
    steps = {link(*step) for chain in chains for step in pairwise(chain)}
    return all(link(opposite(first), opposite(second)) in steps for first, second in steps)
