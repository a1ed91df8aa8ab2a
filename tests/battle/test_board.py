"""B1 to B4: tiles, names, seams and home ground."""

import pytest

from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import hex_name
from tests.support import SAMPLES, battle, ends, hexes, record, refused

NORTH_SOUTH_ROAD = ["N", "0400", "0401", "0402", "0403", "0404", "0405", "0406", "S"]


def board_of(plan, west="harpy 0403", east="harpy 0404"):
    return record(west, east, map=plan).setup.board


def lone(sheet, facing="N"):
    return {"tiles": [f"a 0000 facing {facing}"], "sheets": {"a": sheet}}


def one_above_another(upper, lower, facing="N"):
    """The seam runs between 0406 and 0407, through the joined half-hexes 0306 and 0506."""
    return {"tiles": ["a 0000", f"b 0001 facing {facing}"], "sheets": {"a": upper, "b": lower}}


def names(places):
    return sorted(map(hex_name, places))


def holding(board, terrain):
    return names(place for place in board.hexes if board.terrain[place].name == terrain)


def test_a_lone_tile_is_its_43_whole_hexes():
    board = board_of(lone({}))
    assert len(board.hexes) == 43
    assert [name for name in names(board.hexes) if name.endswith("00")] == hexes("0200 0300 0400 0500 0600")
    assert board.columns == 9


def test_two_tiles_gain_the_two_hexes_that_their_halves_make():
    board = board_of(one_above_another({}, {}))
    assert len(board.hexes) == 2 * 43 + 2
    assert 306 in board
    assert 506 in board


@pytest.mark.parametrize(("name", "size"), [("open-plain", 325), ("open-plain-19", 901), ("open-plain-37", 1771)])
def test_the_open_plains_are_clear_hexagons(name, size):
    assert len(holding(board_of(name, "harpy 1515", "harpy 1516"), "clear")) == size


def test_odd_columns_sit_half_a_hex_lower():
    board = board_of(str(SAMPLES / "plain.yaml"), "man 1110", "man 1111")
    assert names(board.neighbors[1110]) == hexes("1109 1111 1010 1011 1210 1211")
    assert names(board.neighbors[1210]) == hexes("1209 1211 1109 1110 1309 1310")


def test_names_do_not_depend_on_where_the_tiles_are_laid():
    assert board_of({"tiles": ["a 0507"], "sheets": {"a": {}}}).hexes == board_of(lone({})).hexes


@pytest.mark.parametrize(
    ("facing", "woods"), [("N", "0400"), ("NE", "0701"), ("SE", "0704"), ("S", "0406"), ("SW", "0104"), ("NW", "0101")]
)
def test_a_tile_turns_clockwise_to_its_facing(facing, woods):
    assert holding(board_of(lone({"terrain": {"woods": ["0400"]}}, facing)), "woods") == [woods]


@pytest.mark.parametrize(
    ("one", "other", "joined"),
    [
        ("clear", "woods", "woods"),
        ("swamp", "woods", "swamp"),
        ("swamp", "lake", "lake"),
        ("hills", "rough", "hills"),
        ("hills", "woods", "woods"),
        ("town", "village", "town"),
    ],
)
def test_of_two_half_hexes_the_harder_to_enter_wins_and_then_the_better_to_defend(one, other, joined):
    for upper, lower in ((one, other), (other, one)):
        board = board_of(one_above_another({"terrain": {upper: ["S2"]}}, {"terrain": {lower: ["N1"]}}))
        assert board.terrain[306].name == joined


def test_a_half_hex_at_the_rim_is_not_on_the_board():
    assert holding(board_of(lone({"terrain": {"woods": ["N1", "SE2"]}})), "woods") == []


def test_a_river_gives_its_course_river_terrain_unless_the_tile_names_another():
    sheet = {"rivers": [["N", "0400", "0401", "0402"]], "terrain": {"lake": ["0402"]}}
    assert holding(board_of(lone(sheet)), "river") == ["0400", "0401"]


@pytest.mark.parametrize(("facing", "can_cross"), [("N", True), ("S", True), ("NE", False)])
def test_a_road_crosses_a_seam_only_where_the_next_tile_meets_it(facing, can_cross):
    lower = {"roads": [NORTH_SOUTH_ROAD]}
    plan = one_above_another({"roads": [NORTH_SOUTH_ROAD]}, lower, facing)
    game = battle("hero 0406", "man 0200", map=plan, terrain={"mountain": ["0407"]})
    assert ("0407" in ends(game, "walk", "hero1")) == can_cross


def test_a_road_that_is_not_met_makes_no_foothold_on_the_next_tile():
    plan = one_above_another({"roads": [NORTH_SOUTH_ROAD]}, {"terrain": {"lake": ["0400"]}})
    game = battle("pegasus 0407 flying, hero 0406", "man 0200", map=plan)
    assert refused(game, "walk pegasus1 0407") == "M2"


def test_a_battles_terrain_lies_over_the_maps_which_lies_over_the_tiles():
    plan = lone({"terrain": {"woods": ["0400", "0401", "0402"]}}) | {"terrain": {"hills": ["0401", "0402"]}}
    board = record("man 0403", "man 0404", map=plan, terrain={"town": ["0402"]}).setup.board
    assert [board.terrain[place].name for place in (400, 401, 402)] == ["woods", "hills", "town"]


def test_an_edge_is_the_rim_two_columns_or_more_past_the_outermost_center():
    board = board_of(lone({}))
    assert names(board.edges[Side.WEST]) == hexes("0003 0101 0102 0103 0104 0200 0201 0205 0206")
    assert names(board.edges[Side.EAST]) == hexes("0803 0701 0702 0703 0704 0600 0601 0605 0606")


def test_a_zone_is_the_edge_and_its_neighbors():
    board = board_of(lone({}) | {"west": {"edge": ["0003"]}})
    assert names(board.zones[Side.WEST]) == hexes("0003 0102 0103")


def test_a_map_may_list_its_own_zone_for_one_side():
    board = board_of(lone({}) | {"east": {"zone": ["0403"]}})
    assert names(board.zones[Side.EAST]) == ["0403"]
    assert board.zones[Side.WEST] == board_of(lone({})).zones[Side.WEST]
