"""From a seed to a field that passes the survey."""

from collections.abc import Mapping, Sequence
from random import Random

from mythfire.ai.fields.catalog import OPEN_GROUND, Catalog, Course
from mythfire.ai.fields.hexagon import SIZES, Hexagon
from mythfire.ai.fields.laying import lay_tiles
from mythfire.ai.fields.network import plan_courses
from mythfire.ai.fields.themes import THEMES, title_for
from mythfire.rules.board import Board
from mythfire.rules.survey import survey
from mythfire.rules.tables import Terrain
from mythfire.rules.tiles import LaidTile, Map, Tile
from mythfire.rules.words import listed

_DRAFTS = 12


def generate_map(
    tiles: Sequence[Tile], terrain: Mapping[str, Terrain], *, theme: str, size: int, seed: int, fair: bool
) -> Map:
    """A hexagon of `size` tiles. If `fair`, a half turn about its center leaves it as it is.

    Tiles that need a terrain which `terrain` lacks are left out. If the rest make no sound field, it is open ground.
    """
    if theme not in THEMES:
        raise ValueError(f"There is no theme '{theme}'. The themes are {listed(THEMES)}.")
    if size not in SIZES:
        raise ValueError(f"A field has {listed(map(str, SIZES), 'or')} tiles, not {size}.")
    country, chance = THEMES[theme], Random(seed)
    hexagon = Hexagon(SIZES.index(size) + 1, fair)
    catalog = Catalog(tiles, terrain)
    title = title_for(country, chance)
    wanted = [Course.RIVER] * _course_count(country.rivers, hexagon, chance)
    wanted += [Course.ROAD] * _course_count(country.roads, hexagon, chance)
    for _ in range(_DRAFTS):
        exits = plan_courses(wanted, hexagon, catalog, chance)
        draft = Map(lay_tiles(hexagon, exits, catalog, country, chance), title)
        if not survey(Board(draft, terrain)):
            return draft
    return Map(tuple(LaidTile(OPEN_GROUND, place) for place in hexagon.places), title)


def _course_count(density: float, hexagon: Hexagon, chance: Random) -> int:
    wanted = density * hexagon.rings
    if hexagon.fair and wanted > 1:
        # Every branch comes with its twin.
        wanted = 1 + (wanted - 1) / 2
    return int(wanted + chance.random())
