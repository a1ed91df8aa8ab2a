"""Choosing a tile for each place, among those whose rivers and roads fit."""

from collections import Counter
from collections.abc import Mapping
from math import exp, fsum
from random import Random

from mythfire.ai.fields.catalog import EDGES, Catalog, Exits, Piece
from mythfire.ai.fields.hexagon import CENTER, HALF_TURN, Hexagon, opposite
from mythfire.ai.fields.themes import Theme
from mythfire.rules.hexes import Axial, around
from mythfire.rules.tiles import LaidTile

# Each adds to a piece's appeal, as a theme's likes do. One point of appeal nearly triples its chance.
_LIKE_A_NEIGHBOR = 0.1
_SAME_AS_A_NEIGHBOR = -3.0
_USED_BEFORE = -2.5
_BLOCKED_AT_HOME = -1.2


def lay_tiles(
    hexagon: Hexagon, exits: Mapping[Axial, Exits], catalog: Catalog, theme: Theme, chance: Random
) -> tuple[LaidTile, ...]:
    chosen: dict[Axial, Piece] = {}
    uses: Counter[str] = Counter()
    for place in chance.sample(hexagon.places, len(hexagon.places)):
        if place in chosen:
            continue
        pieces = catalog.fitting(exits[place], symmetric=hexagon.needs_symmetry(place))
        neighbors = [chosen[near] for near in around(place) if near in chosen]
        appeals = [
            _suits(piece, theme)
            + _blends(piece, neighbors)
            # A big field has to repeat itself, or it would run out of its theme's tiles.
            + _USED_BEFORE * uses[piece.tile.name] / hexagon.rings
            + _BLOCKED_AT_HOME * piece.blocked * hexagon.is_home(place)
            for piece in pieces
        ]
        [piece] = chance.choices(pieces, [exp(appeal) for appeal in appeals])
        chosen[place] = piece
        uses[piece.tile.name] += 1
        if hexagon.fair and place != CENTER:
            chosen[opposite(place)] = piece._replace(facing=(piece.facing + HALF_TURN) % EDGES)
    return tuple(LaidTile(chosen[place].tile, place, chosen[place].facing) for place in hexagon.places)


def _suits(piece: Piece, theme: Theme) -> float:
    return fsum(theme.likes.get(kind, 0) * breadth for kind, breadth in piece.holds.items())


def _blends(piece: Piece, neighbors: list[Piece]) -> float:
    """Woods gather into forests and peaks into ranges, but not by laying one tile twice."""
    if any(near.tile is piece.tile for near in neighbors):
        return _SAME_AS_A_NEIGHBOR
    shared = fsum(breadth * near.holds.get(kind, 0) for near in neighbors for kind, breadth in piece.holds.items())
    return _LIKE_A_NEIGHBOR * shared / max(1, len(neighbors))
