"""Flaws, on seven tiles whose center is 1110."""

from dataclasses import replace

import pytest

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.geometry.tiles import EXITS, SPOTS, Tile
from mythfire.mapgen.map_checks import LEAST_ROOM, MapFlaw, check_map
from tests.shipped.files import TERRAIN, board_of

PLAIN = board_of("open-plain")
WEST_ZONE = sorted(PLAIN.zones[Side.WEST])
TO_THE_NORTH = ((SPOTS["0401"], SPOTS["0400"], EXITS["N"]),)
NORTH_TILE, CENTER_TILE = (1, 0), (1, 1)
WALL = {1100 + row: "mountain" for row in range(21)}


def flaws(**changes):
    return check_map(Board(replace(PLAIN.map, **changes), TERRAIN))


def with_tile(tile, facings):
    return tuple(
        replace(laid, tile=tile, facing=facings[laid.place]) if laid.place in facings else laid
        for laid in PLAIN.map.tiles
    )


@pytest.mark.parametrize("course", ["road", "river"])
def test_a_course_may_leave_the_board_or_be_met_but_not_break_off(course):
    tile = Tile("stub", **{f"{course}s": TO_THE_NORTH})
    assert flaws(tiles=with_tile(tile, {NORTH_TILE: 0})) == []
    assert flaws(tiles=with_tile(tile, {CENTER_TILE: 0, NORTH_TILE: 3})) == []
    assert flaws(tiles=with_tile(tile, {CENTER_TILE: 0})) == [
        MapFlaw((1106, 1107), f"A {course} breaks off between 1106 and 1107: the next tile does not carry it on.")
    ]


@pytest.mark.parametrize(
    ("paint", "is_mended"),
    [({1106: "river"}, True), ({1007: "river"}, True), ({1107: "clear"}, True), ({1106: "woods"}, False)]
    + [({place: "river"}, False) for place in (1105, 1107, 1008)],
)
def test_paint_carries_a_tiles_river_on_only_where_it_meets_its_end(paint, is_mended):
    tiles = with_tile(Tile("stub", rivers=TO_THE_NORTH), {CENTER_TILE: 0})
    assert (flaws(tiles=tiles, terrain=paint) == []) is is_mended


@pytest.mark.parametrize(("goal", "is_mended"), [(1106, True), (1207, True), (1208, False)])
def test_a_drawn_road_carries_a_tiles_road_on_across_the_seam(goal, is_mended):
    tiles = with_tile(Tile("stub", roads=TO_THE_NORTH), {CENTER_TILE: 0})
    assert (flaws(tiles=tiles, roads=((1107, goal),)) == []) is is_mended


def test_a_road_laid_over_the_seam_mends_a_loose_end():
    stub = with_tile(Tile("stub", roads=TO_THE_NORTH), {CENTER_TILE: 0})
    assert flaws(tiles=stub, roads=((1107, 1106, 1105),)) == []


def test_a_zone_needs_room_to_stand():
    assert flaws(zones={Side.WEST: frozenset(WEST_ZONE[:LEAST_ROOM])}) == []
    zone = WEST_ZONE[:LEAST_ROOM]
    [flaw] = flaws(zones={Side.WEST: frozenset(zone)}, terrain={zone[0]: "lake"})
    assert flaw.hexes == tuple(zone)
    assert flaw.sentence.startswith("West's zone has room for only 9 units")


def test_an_edge_needs_somewhere_to_stand():
    edge = PLAIN.edges[Side.EAST]
    [flaw] = flaws(terrain=dict.fromkeys(edge, "lake"))
    assert set(flaw.hexes) == edge
    assert flaw.sentence.startswith("East's edge has nowhere to stand")


def test_a_drowned_zone_is_not_also_called_cut_off():
    zone, edge = flaws(terrain=dict.fromkeys(WEST_ZONE, "lake"))
    assert zone.sentence.startswith("West's zone has no room")
    assert edge.sentence.startswith("West's edge")


def test_zones_may_not_overlap():
    zones = {Side.EAST: PLAIN.zones[Side.EAST] | {207, 208}}
    assert flaws(zones=zones) == [MapFlaw((207, 208), "The two zones overlap at 0207 and 0208.")]


def test_a_wall_between_the_zones_is_one_flaw():
    [flaw] = flaws(terrain=WALL)
    assert flaw.sentence == "There is no way on foot between the two zones."


def test_a_road_over_the_wall_joins_the_zones():
    assert flaws(terrain=WALL, roads=((1010, 1110, 1210),)) == []


def test_a_road_up_one_side_of_the_wall_leads_only_one_way():
    [flaw] = flaws(terrain=WALL, roads=((1010, 1110),))
    assert set(flaw.hexes) == PLAIN.zones[Side.EAST]


def test_a_pocket_of_a_zone_is_pointed_out():
    assert flaws(terrain={106: "lake", 107: "mountain"}) == [
        MapFlaw((7,), "In West's zone, no way on foot leads from 0007 to East's.")
    ]
