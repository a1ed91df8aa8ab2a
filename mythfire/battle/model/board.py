"""A map, and the board that it makes with a terrain table (B1 to B4)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Terrain
from mythfire.common.bounded_cache import BoundedCache
from mythfire.common.frozen import FrozenDict, SetOnce, freeze_mappings
from mythfire.geometry.bitboards import BitGrid, Mask
from mythfire.geometry.hexes import Axial, Hex, around, axial, column_of
from mythfire.geometry.tile_joining import JoinedTiles, Link, link
from mythfire.geometry.tiles import LaidTile


@dataclass(frozen=True)
class Map:
    """Tiles, and what is laid over them by hex name."""

    tiles: tuple[LaidTile, ...]
    title: str = ""
    terrain: Mapping[Hex, str] = field(default_factory=dict)
    roads: tuple[tuple[Hex, ...], ...] = ()
    edges: Mapping[Side, frozenset[Hex]] = field(default_factory=dict)
    zones: Mapping[Side, frozenset[Hex]] = field(default_factory=dict)
    no_roads: frozenset[Hex] = frozenset()
    """Where the roads that are printed on the tiles are erased."""

    def __post_init__(self) -> None:
        freeze_mappings(self, "terrain", "edges", "zones")

    def overlaid(self, terrain: Mapping[Hex, str], roads: tuple[tuple[Hex, ...], ...]) -> "Map":
        return replace(self, terrain={**self.terrain, **terrain}, roads=self.roads + roads)


_EDGE_DEPTH = 2
"""B3: columns between the outermost tile center and the nearest hex of that side's edge."""


class Board(SetOnce):
    """Never changes once made, so every position of a battle shares one."""

    def __init__(self, plan: Map, kinds: Mapping[str, Terrain]) -> None:
        joined = JoinedTiles(plan.tiles)
        self.map = plan
        self.hexes = tuple(joined.hexes())
        self.columns = column_of(self.hexes[-1]) + 1
        self._at = {axial(place): place for place in self.hexes}
        self.neighbors: Mapping[Hex, tuple[Hex, ...]] = FrozenDict(
            {
                place: tuple(self._at[point] for point in around(axial(place)) if point in self._at)
                for place in self.hexes
            }
        )
        printed = {at: joined_terrain(kinds[name] for name in names) for at, names in joined.terrain_names().items()}
        self.terrain: Mapping[Hex, Terrain] = FrozenDict(
            {
                place: kinds[plan.terrain[place]] if place in plan.terrain else printed[axial(place)]
                for place in self.hexes
            }
        )

        roads, _ = joined.links(lambda tile: tile.roads)
        erased = set(map(axial, plan.no_roads))
        roads = {step for step in roads if erased.isdisjoint(step)}
        rivers, _ = joined.links(lambda tile: tile.rivers)
        roads |= {link(axial(a), axial(b)) for chain in plan.roads for a, b in pairwise(chain)}
        self.road_links: frozenset[Link] = frozenset(roads)
        self.river_links: frozenset[Link] = frozenset(rivers)
        steps = [(self._at[a], self._at[b]) for a, b in roads if a in self._at and b in self._at]
        self._road_steps = frozenset([*steps, *((b, a) for a, b in steps)])
        self._on_road = frozenset(self._at[point] for pair in roads for point in pair if point in self._at)

        self.edges = FrozenDict({side: plan.edges.get(side) or self._default_edge(side, joined) for side in Side})
        self.zones = FrozenDict({side: plan.zones.get(side) or self.with_neighbors(self.edges[side]) for side in Side})

        self.grid = BitGrid(self.hexes)
        # Between two hexes that cost 1 anyway, a road changes nothing.
        shortcuts = [step for step in steps if any(self.terrain[place].cost != 1 for place in step)]
        self.road_shifts = self.grid.steps(shortcuts)
        self.shortcut_mask = self.grid.mask(place for step in shortcuts for place in step)
        self.road_mask = self.grid.mask(self._on_road)
        self.cost_masks = self._masks_by_cost()
        self.passable_mask: Mask = sum(mask for _, mask in self.cost_masks)
        self.standing_mask = self.passable_mask | self.road_mask
        # `pathfinding.reachable` keeps its answers here, so that they go when the board does.
        self.unopposed_reach_cache: BoundedCache[tuple[Hex, int, bool], tuple[Mask, Mask]] = BoundedCache(most=4096)
        self.opposed_reach_cache: BoundedCache[tuple[Hex, int, bool, Mask], Mask] = BoundedCache(most=512)

    def __contains__(self, place: Hex) -> bool:
        return place in self.terrain

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Board) and (self.map, self.terrain) == (other.map, other.terrain))

    def __hash__(self) -> int:
        return len(self.hexes)

    def hex_at(self, point: Axial) -> Hex | None:
        return self._at.get(point)

    def has_road(self, place: Hex) -> bool:
        return place in self._on_road

    def can_stand(self, place: Hex) -> bool:
        """B4."""
        return self.terrain[place].cost is not None or place in self._on_road

    def step_cost(self, start: Hex, end: Hex) -> int | None:
        """B4: what a step on the ground costs, or None if it cannot be made."""
        return 1 if (start, end) in self._road_steps else self.terrain[end].cost

    def with_neighbors(self, region: Iterable[Hex]) -> frozenset[Hex]:
        return frozenset(near for place in region for near in (place, *self.neighbors[place]))

    def _default_edge(self, side: Side, joined: JoinedTiles) -> frozenset[Hex]:
        """B3."""
        outward = -1 if side is Side.WEST else 1
        limit = max(outward * joined.center(laid)[0] for laid in joined.tiles) + _EDGE_DEPTH
        return frozenset(
            place for place in self.hexes if len(self.neighbors[place]) < 6 and outward * column_of(place) >= limit
        )

    def _masks_by_cost(self) -> tuple[tuple[int, Mask], ...]:
        masks: dict[int, Mask] = {}
        for place, terrain in self.terrain.items():
            if terrain.cost is not None:
                masks[terrain.cost] = masks.get(terrain.cost, 0) | self.grid.bit[place]
        return tuple(sorted(masks.items()))


def joined_terrain(halves: Iterable[Terrain]) -> Terrain:
    """Of two half-hexes, the harder to enter gives the hex its terrain; then the better to defend."""
    return min(halves, key=lambda half: (half.cost is not None, -(half.cost or 0), half.shift, half.cover, half.name))
