"""What a terrain does, in a few words."""

from mythfire.battle.model.tables import Terrain
from mythfire.common.words import counted, signed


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


def terrain_in_brief(terrain: Terrain) -> str:
    """As in "Costs 2 · shift −1, cover −1"."""
    effects = [f"{name} {signed(by)}" for name, by in (("shift", terrain.shift), ("cover", terrain.cover)) if by]
    return " · ".join(filter(None, [f"Costs {terrain.cost}" if terrain.cost else "Impassable", ", ".join(effects)]))
