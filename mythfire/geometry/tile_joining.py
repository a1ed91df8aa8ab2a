"""Joining tiles: which hexes exist (B1), what they are called (B2), and what crosses a seam."""

from collections import Counter
from collections.abc import Callable, Iterable

from mythfire.geometry.hexes import NAMEABLE, Axial, Hex, around, hex_at, plus, row_of
from mythfire.geometry.tiles import CLEAR, HALF_HEXES, RIVER, WHOLE_HEXES, Chain, LaidTile, Tile

Link = tuple[Axial, Axial]
"""One step of a road or river, the lesser point first. At the rim one of them lies off the board."""


def link(first: Axial, second: Axial) -> Link:
    return (first, second) if first < second else (second, first)


def neighbors_by(links: Iterable[Link]) -> dict[Axial, list[Axial]]:
    neighbors: dict[Axial, list[Axial]] = {}
    for first, second in sorted(links):
        neighbors.setdefault(first, []).append(second)
        neighbors.setdefault(second, []).append(first)
    return neighbors


def are_connected(tiles: Iterable[LaidTile]) -> bool:
    left = {laid.place for laid in tiles}
    frontier = [left.pop()] if left else []
    while frontier:
        touching = left.intersection(around(frontier.pop()))
        left -= touching
        frontier += touching
    return not left


class JoinedTiles:
    """Tiles joined into one sheet, with every point moved to where its name puts it."""

    def __init__(self, tiles: tuple[LaidTile, ...]) -> None:
        self.tiles = tiles
        halves = Counter(laid.point(spot) for laid in tiles for spot in HALF_HEXES.values())
        table = {laid.point(spot) for laid in tiles for spot in WHOLE_HEXES}
        table |= {point for point, count in halves.items() if count == 2}
        left = min(q for q, _ in table)
        self.shift: Axial = (-left, -min(row_of((q - left, r)) for q, r in table))
        """From the table, where tiles are laid, to the board."""
        self.points = frozenset(plus(point, self.shift) for point in table)

    @property
    def fits_names(self) -> bool:
        return all(point[0] < NAMEABLE and row_of(point) < NAMEABLE for point in self.points)

    def hexes(self) -> list[Hex]:
        return sorted(place for point in self.points if (place := hex_at(point)) is not None)

    def center(self, laid: LaidTile) -> Axial:
        return plus(laid.point((0, 0)), self.shift)

    def terrain_names(self) -> dict[Axial, list[str]]:
        """For each hex, what the tiles print there: one name, or on a seam one for each half."""
        names: dict[Axial, list[str]] = {point: [] for point in self.points}
        for laid in self.tiles:
            named = {spot: RIVER for chain in laid.tile.rivers for spot in chain} | dict(laid.tile.terrain)
            for spot in (*WHOLE_HEXES, *HALF_HEXES.values()):
                if (point := plus(laid.point(spot), self.shift)) in names:
                    names[point].append(named.get(spot, CLEAR))
        return names

    def links(self, chains_of: Callable[[Tile], tuple[Chain, ...]]) -> tuple[set[Link], set[Link]]:
        """The steps of the tiles' roads or rivers, and the loose ends that the next tile does not meet.

        A loose end is given as its last point, and then the one that it heads for.
        """
        whole: set[Link] = set()
        exits: set[tuple[Axial, Axial]] = set()
        for laid in self.tiles:
            for first, second, leaves in laid.steps(chains_of(laid.tile)):
                step = plus(first, self.shift), plus(second, self.shift)
                if leaves:
                    exits.add(step)
                else:
                    whole.add(link(*step))
        loose = {(inner, outer) for inner, outer in exits if outer in self.points and (outer, inner) not in exits}
        return whole | {link(*step) for step in exits - loose}, loose
