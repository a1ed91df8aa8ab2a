"""M8 tiles (B1), and how each lies on the table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from mythfire.common.frozen import freeze_mappings
from mythfire.geometry.hexes import COMPASS, STEPS, Axial, hex_at, hex_name, plus, turned

CLEAR = "clear"
"""The terrain of every hex that a map says nothing about."""

RIVER = "river"
"""The terrain of the hexes that a river's course runs through."""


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

    def __post_init__(self) -> None:
        freeze_mappings(self, "terrain")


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
