"""What a terrain does, in a few words."""

from mythfire.battle.model.tables import Terrain
from mythfire.common.words import counted


def terrain_effects(terrain: Terrain, *, has_road: bool = False) -> str:
    cost = f"Costs {terrain.cost}" if terrain.cost else "Impassable on foot"
    if has_road and terrain.cost != 1:
        cost += ", 1 by road"
    return " · ".join(filter(None, [cost, terrain_defense(terrain)]))


def terrain_defense(terrain: Terrain) -> str:
    parts = []
    if terrain.shift:
        parts.append(f"defends {counted(abs(terrain.shift), 'column')} {'better' if terrain.shift < 0 else 'worse'}")
    if terrain.cover:
        parts.append(f"shots and fliers roll {abs(terrain.cover)} {'less' if terrain.cover < 0 else 'more'}")
    return " · ".join(parts)
