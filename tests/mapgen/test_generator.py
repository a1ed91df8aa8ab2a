"""What holds of every generated field."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from zlib import crc32

import pytest

from mythfire.battle.model.board import Board
from mythfire.common.shipped import SHIPPED
from mythfire.geometry.hexes import axial
from mythfire.geometry.tiles import SPOTS, TILE_PITCH, Tile
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.map_checks import check_map
from mythfire.mapgen.themes import THEMES
from tests.shipped.files import TERRAIN, is_fair, tiles

SEEDS_BY_SIZE = dict(zip(SIZES, (10, 3, 3, 2, 2, 1, 1), strict=True))
CHECKSUMS = {
    7: 2617817707,
    11: 1843600387,
    13: 2245958465,
    17: 2585733871,
    19: 2425088321,
    37: 3648976414,
    61: 741093586,
}


def field(library=None, terrain=TERRAIN, **choices):
    choices = {"theme": "mixed", "size": 7, "seed": 1, "fair": False} | choices
    return Board(generate_map(tiles() if library is None else library, terrain, **choices), terrain)


def networks(links):
    """The points of each separate river or road."""
    found = []
    for step in links:
        touching = [points for points in found if not points.isdisjoint(step)]
        found = [points for points in found if points not in touching] + [set(step).union(*touching)]
    return found


def assert_sound(board, size, fair):
    assert len(board.map.tiles) == size
    assert check_map(board) == []
    assert is_fair(board) == fair
    on_board = {axial(place) for place in board.hexes}
    for links in (board.river_links, board.road_links):
        courses = networks(links)
        assert len(courses) <= 1
        assert all(len(points) > 2 * TILE_PITCH and points - on_board for points in courses)


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_a_field_is_flawless_fair_if_asked_and_its_courses_are_long_and_joined(theme, fair):
    for size, seeds in SEEDS_BY_SIZE.items():
        for seed in range(seeds):
            assert_sound(field(theme=theme, size=size, seed=seed, fair=fair), size, fair)


def test_each_theme_has_the_most_of_its_own_terrain():
    hexes = {
        theme: Counter(
            kind.name for seed in range(4) for kind in field(theme=theme, size=19, seed=seed).terrain.values()
        )
        for theme in THEMES
    }
    marks = {"clear": "plains", "woods": "forest", "mountain": "highlands", "river": "rivers", "swamp": "marsh"}
    for terrain, theme in (marks | {"town": "settled"}).items():
        assert max(hexes, key=lambda other: hexes[other][terrain]) == theme


@pytest.mark.parametrize(("size", "checksum"), CHECKSUMS.items())
def test_a_number_gives_the_field_that_it_always_gave(size, checksum):
    plans = [field(theme=theme, size=size, seed=7, fair=theme != "mixed").map for theme in ("mixed", "rivers")]
    assert crc32(repr([(laid.tile.name, laid.facing) for plan in plans for laid in plan.tiles]).encode()) == checksum


def test_seeds_give_different_fields_and_titles():
    plans = [field(seed=seed).map for seed in range(10)]
    assert len({repr(plan.tiles) for plan in plans}) == len(plans)
    assert len({plan.title for plan in plans}) > len(plans) / 2


def test_neither_the_names_nor_the_order_of_the_tiles_matter():
    renamed = [replace(tile, name=f"tile-{at:03d}") for at, tile in enumerate(sorted(tiles(), key=lambda t: t.name))]
    assert field(renamed[::-1], size=19).terrain == field(size=19).terrain


def test_a_seed_gives_the_same_field_under_any_hash_seed():
    script = "from tests.mapgen.test_generator import field; print(field(theme='rivers', size=19).map)"
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=SHIPPED, env=os.environ | {"PYTHONHASHSEED": other}, text=True
    )
    assert printed.strip() == str(field(theme="rivers", size=19).map)


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize(
    "library",
    [
        [],
        [Tile("sea", dict.fromkeys(SPOTS.values(), "lake"))],
        [tile for tile in tiles() if tile.name == "confluence"],
    ],
    ids=["no tiles", "only sea", "only a fork"],
)
def test_a_hopeless_library_still_gives_a_sound_field(library, fair):
    board = field(library, theme="rivers", fair=fair)
    assert len(board.map.tiles) == 7
    assert check_map(board) == []


def test_tiles_with_a_terrain_that_the_tables_lack_are_left_out():
    dry = {name: kind for name, kind in TERRAIN.items() if name not in ("river", "swamp")}
    board = field(terrain=dry, theme="rivers", size=19)
    assert not board.river_links
    assert dry["woods"] in board.terrain.values()


@pytest.mark.parametrize(("choice", "complaint"), [({"theme": "moon"}, "no theme 'moon'"), ({"size": 8}, "not 8")])
def test_an_unknown_theme_or_size_is_refused(choice, complaint):
    with pytest.raises(ValueError, match=complaint):
        field(**choice)
