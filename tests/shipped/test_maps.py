"""The shipped tiles and maps."""

from collections import defaultdict

import pytest

from mythfire.battle.model.board import Board, Map
from mythfire.cli import main
from mythfire.common.shipped import SHIPPED
from mythfire.geometry.tiles import HALF_HEXES, LaidTile
from mythfire.mapgen.map_checks import check_map
from tests.shipped.files import MAPS, TERRAIN, board_of, tiles


def look_of(tile, facing):
    laid = LaidTile(tile, (0, 0), facing)
    board = Board(Map((laid,)), TERRAIN)
    halves = {(laid.point(spot), kind) for spot, kind in tile.terrain.items() if spot in HALF_HEXES.values()}
    return tuple(board.terrain.values()), frozenset(halves), board.road_links, board.river_links


@pytest.mark.parametrize("folder", ["maps", "scenarios"])
def test_every_shipped_file_passes_check(folder, capsys):
    paths = [str(path) for path in (SHIPPED / folder).rglob("*.yaml")]
    status = main(["check", *paths])
    assert [line for line in capsys.readouterr().out.splitlines() if ": ok (" not in line] == []
    assert status == 0


def test_no_two_tiles_are_the_same_at_any_facing():
    names = defaultdict(set)
    for tile in tiles():
        for facing in range(6):
            names[look_of(tile, facing)].add(tile.name)
    assert [alike for alike in names.values() if len(alike) > 1] == []
    assert len(tiles()) >= 48


def test_the_tiles_hold_every_terrain():
    assert {terrain.name for tile in tiles() for terrain in look_of(tile, 0)[0]} == set(TERRAIN)


@pytest.mark.parametrize("name", MAPS)
def test_a_shipped_map_has_a_title_and_no_flaw(name):
    assert board_of(name).map.title
    assert check_map(board_of(name)) == []


def test_ten_designed_maps_come_in_three_sizes_and_a_long_front():
    designed = [board_of(name) for name in MAPS if not name.startswith("open-plain")]
    assert len(designed) >= 10
    assert {len(board.map.tiles) for board in designed} >= {7, 19, 37}
    assert any(max(place % 100 for place in board.hexes) > 2 * board.columns for board in designed)
