"""The field of a war's battle: generated country, with a town nearer the side that stands."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from mythfire.ai.distances import walking_distances
from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables, Terrain
from mythfire.files import catalog
from mythfire.geometry.hexes import Hex, distance
from mythfire.geometry.tiles import RIVER, Tile
from mythfire.mapgen.generator import generate_map

_BUILDINGS = ("town", "village", "village")
"""The terrain of each of the town's hexes, its heart first."""

_TOWN_AT = 0.4
"""How far the town lies from the defender's zone, as a share of the walk to the attacker's."""

_BYWAY = 0.5
"""What a hex toward a flank counts against a site, where a step nearer either side than `_TOWN_AT` counts 1."""


class Battlefield(NamedTuple):
    board: Board
    town: tuple[Hex, ...]
    march: int
    """What it costs to walk from the attacker's zone to the town."""


def battlefield(tables: Tables, country: str, tiles: int, defender: Side, seed: int) -> Battlefield:
    """Apart from the town, the ground is the same for both sides."""
    plan = generate_map(_shipped_tiles(tables), tables.terrain, theme=country, size=tiles, seed=seed, fair=True)
    town = _site(Board(plan, tables.terrain), defender)
    board = Board(plan.overlaid(_built(town, tables.terrain), ()), tables.terrain)
    walks = walking_distances(board, board.grid.mask(town))
    return Battlefield(board, town, min(walks[place] for place in board.zones[defender.enemy]))


@lru_cache(maxsize=2)
def _shipped_tiles(tables: Tables) -> list[Tile]:
    """Without the player's own, so that a seed means one field anywhere."""
    return [item.content for item in catalog.tiles(tables) if not item.is_own and isinstance(item.content, Tile)]


def _site(board: Board, defender: Side) -> tuple[Hex, ...]:
    """Three hexes that touch each other, on dry ground that can be walked to."""
    home, away = (walking_distances(board, board.grid.mask(board.zones[side])) for side in (defender, defender.enemy))
    middle = board.hexes[len(board.hexes) // 2]
    walkable = _walkable_from(board, board.zones[defender.enemy])

    def is_unfit(place: Hex) -> bool:
        terrain = board.terrain[place]
        return place not in walkable or terrain.cost is None or terrain.name == RIVER

    def fault(site: tuple[Hex, ...]) -> tuple[int, float]:
        misplaced = fmean(abs(home[place] - _TOWN_AT * (home[place] + away[place])) for place in site)
        return sum(map(is_unfit, site)), misplaced + _BYWAY * distance(site[0], middle)

    near = board.neighbors
    sites = ((heart, a, b) for heart in board.hexes for a in near[heart] for b in near[a] if heart < a < b)
    return min((site for site in sites if site[2] in near[site[0]]), key=fault)


def _walkable_from(board: Board, zone: frozenset[Hex]) -> set[Hex]:
    found = set(filter(board.can_stand, zone))
    frontier = list(found)
    for start in frontier:
        reached = [end for end in board.neighbors[start] if end not in found and board.step_cost(start, end)]
        found.update(reached)
        frontier += reached
    return found


def _built(town: tuple[Hex, ...], terrain: Mapping[str, Terrain]) -> dict[Hex, str]:
    """Where the tables lack such buildings, or let nobody into them, the ground stays as it is."""
    buildings = zip(town, _BUILDINGS, strict=True)
    return {place: kind for place, kind in buildings if kind in terrain and terrain[kind].cost}
