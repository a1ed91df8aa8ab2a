"""M8 tiles (B1) and the maps that are laid from them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mythfire.rules.hexes import COMPASS, STEPS, Axial, Hex, hex_at, hex_name, plus, turned
from mythfire.rules.sides import Side

TILE_PITCH = 7
"""Hexes between the centers of neighboring tiles."""

_SQUARE = [(q, r) for q in range(-4, 5) for r in range(-4, 5)]
WHOLE_HEXES = frozenset(
    (q, r) for q, r in _SQUARE if (cube := sorted(map(abs, (q, r, q + r))))[2] <= 3 or cube == [2, 2, 4]
)
HALF_HEXES: dict[str, Axial] = {
    f"{edge}{number}": turned(half, sixths)
    for sixths, edge in enumerate(COMPASS)
    for number, half in ((1, (-1, -3)), (2, (1, -4)))
}
"""Each edge has two, numbered clockwise: N1, N2, NE1 and so on."""

EXITS: dict[str, Axial] = {edge: plus((0, 0), step, 4) for edge, step in zip(COMPASS, STEPS, strict=True)}
"""The hex just past the middle of each edge: the only places where a road or river may leave."""

LONE_CENTER = (4, 1)
SPOTS: dict[str, Axial] = {
    hex_name(place): spot for spot in sorted(WHOLE_HEXES) if (place := hex_at(plus(spot, LONE_CENTER))) is not None
} | HALF_HEXES
"""Every part of a tile by its name, measured from the center. Whole hexes are named as on a lone tile."""

Chain = tuple[Axial, ...]


@dataclass(frozen=True)
class Tile:
    """One sheet, facing north. Chains may begin and end in EXITS."""

    name: str
    terrain: Mapping[Axial, str] = field(default_factory=dict)
    roads: tuple[Chain, ...] = ()
    rivers: tuple[Chain, ...] = ()


@dataclass(frozen=True)
class LaidTile:
    tile: Tile
    place: Axial
    """In the grid of tiles, which is itself a hex grid."""
    facing: int = 0
    """Sixths of a turn, clockwise."""

    def point(self, spot: Axial) -> Axial:
        """Where a spot of the tile lies on the table."""
        return plus(turned(spot, self.facing), self.place, TILE_PITCH)

    def steps(self, chains: tuple[Chain, ...]) -> Iterator[tuple[Axial, Axial, bool]]:
        """Each step of the chains on the table, and whether it leaves the tile (its second point outside)."""
        for chain in chains:
            for first, second in pairwise(chain):
                if first in EXITS.values():
                    first, second = second, first
                yield self.point(first), self.point(second), second in EXITS.values()


@dataclass(frozen=True)
class Map:
    """Tiles, and what is laid over them by hex name."""

    tiles: tuple[LaidTile, ...]
    title: str = ""
    terrain: Mapping[Hex, str] = field(default_factory=dict)
    roads: tuple[tuple[Hex, ...], ...] = ()
    edges: Mapping[Side, frozenset[Hex]] = field(default_factory=dict)
    zones: Mapping[Side, frozenset[Hex]] = field(default_factory=dict)

    def overlaid(self, terrain: Mapping[Hex, str], roads: tuple[tuple[Hex, ...], ...]) -> "Map":
        return replace(self, terrain={**self.terrain, **terrain}, roads=self.roads + roads)
