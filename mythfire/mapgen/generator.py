"""From a seed to a sound field: plan its rivers and roads, then choose a tile that fits each place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, fsum
from random import Random

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.tables import Terrain
from mythfire.common.words import listed
from mythfire.geometry.hexes import Axial, around
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.mapgen.field_shape import CENTER, HALF_TURN, SIZES, FieldShape, opposite
from mythfire.mapgen.map_checks import check_map
from mythfire.mapgen.rivers_and_roads import plan_rivers_and_roads
from mythfire.mapgen.themes import THEMES, Theme, title_for
from mythfire.mapgen.tile_catalog import EDGES, OPEN_GROUND, Exits, RiverOrRoad, TileCatalog, TurnedTile

_DRAFTS = 12


def generate_map(
    tiles: Sequence[Tile], terrain: Mapping[str, Terrain], *, theme: str, size: int, seed: int, fair: bool
) -> Map:
    """A field of `size` tiles. If `fair`, a half turn about its center leaves it as it is.

    Tiles that need a terrain which `terrain` lacks are left out. If the rest make no sound field, it is open ground.
    """
    if theme not in THEMES:
        raise ValueError(f"There is no theme '{theme}'. The themes are {listed(THEMES)}.")
    if size not in SIZES:
        raise ValueError(f"A field has {listed(map(str, SIZES), 'or')} tiles, not {size}.")
    country, chance = THEMES[theme], Random(seed)
    shape = FieldShape.of_size(size, fair=fair)
    catalog = TileCatalog(tiles, terrain)
    title = title_for(country, chance)
    wanted = [RiverOrRoad.RIVER] * _river_or_road_count(country.rivers, shape, chance)
    wanted += [RiverOrRoad.ROAD] * _river_or_road_count(country.roads, shape, chance)
    for _ in range(_DRAFTS):
        exits = plan_rivers_and_roads(wanted, shape, catalog, chance)
        draft = Map(_lay_tiles(shape, exits, catalog, country, chance), title)
        if not check_map(Board(draft, terrain)):
            return draft
    return Map(tuple(LaidTile(OPEN_GROUND, place) for place in shape.places), title)


def _river_or_road_count(density: float, shape: FieldShape, chance: Random) -> int:
    wanted = density * shape.rings
    if shape.fair and wanted > 1:
        # Every branch comes with its twin.
        wanted = 1 + (wanted - 1) / 2
    return int(wanted + chance.random())


# Each adds to a tile's appeal, as a theme's likes do. One point of appeal nearly triples its chance.
_LIKE_A_NEIGHBOR = 0.1
_SAME_AS_A_NEIGHBOR = -3.0
_USED_BEFORE = -2.5
_BLOCKED_AT_HOME = -1.2


def _lay_tiles(
    shape: FieldShape, exits: Mapping[Axial, Exits], catalog: TileCatalog, theme: Theme, chance: Random
) -> tuple[LaidTile, ...]:
    chosen: dict[Axial, TurnedTile] = {}
    uses: Counter[str] = Counter()
    for place in chance.sample(shape.places, len(shape.places)):
        if place in chosen:
            continue
        choices = catalog.fitting(exits[place], symmetric=shape.needs_symmetry(place))
        neighbors = [chosen[near] for near in around(place) if near in chosen]
        appeals = [
            _suits(turned, theme)
            + _blends(turned, neighbors)
            # A big field has to repeat itself, or it would run out of its theme's tiles.
            + _USED_BEFORE * uses[turned.tile.name] / shape.rings
            + _BLOCKED_AT_HOME * turned.blocked * shape.is_home(place)
            for turned in choices
        ]
        [turned] = chance.choices(choices, [exp(appeal) for appeal in appeals])
        chosen[place] = turned
        uses[turned.tile.name] += 1
        if shape.fair and place != CENTER:
            chosen[opposite(place)] = turned._replace(facing=(turned.facing + HALF_TURN) % EDGES)
    return tuple(LaidTile(chosen[place].tile, place, chosen[place].facing) for place in shape.places)


def _suits(turned: TurnedTile, theme: Theme) -> float:
    return fsum(theme.likes.get(kind, 0) * breadth for kind, breadth in turned.holds.items())


def _blends(turned: TurnedTile, neighbors: list[TurnedTile]) -> float:
    """Woods gather into forests and peaks into ranges, but not by laying one tile twice."""
    if any(near.tile is turned.tile for near in neighbors):
        return _SAME_AS_A_NEIGHBOR
    shared = fsum(breadth * near.holds.get(kind, 0) for near in neighbors for kind, breadth in turned.holds.items())
    return _LIKE_A_NEIGHBOR * shared / max(1, len(neighbors))
