"""M1 to M5, and B4's roads."""

import pytest

from tests.support import allowed, battle, end_turn, ends, hexes, play, refused, where

FAR = "man 2010"
RING = "1109 1111 1010 1011 1210 1211"


def test_a_unit_moves_once_a_phase():
    game = play(battle("man 1110", FAR), "walk man1 1111")
    assert refused(game, "walk man1 1112") == "M1"
    assert allowed(end_turn(game), "walk man1 1112")


def test_a_move_needs_a_speed_in_its_layer():
    game = battle("man 1110, harpy 1111", FAR)
    assert refused(game, "fly man1 1109") == refused(game, "walk harpy1 1112") == "M2"


def test_a_move_ends_where_it_began_only_by_changing_layer():
    game = battle("man 1110, pegasus 1111", FAR)
    assert refused(game, "walk pegasus1 1111") == "M2"
    assert where(play(game, "fly pegasus1 1111"), "pegasus1") == "1111 flying"
    assert refused(game, "walk pegasus1 1111") == "M1"


def test_a_flier_lands_at_the_start_so_not_from_above_a_lake():
    game = battle("man 1110, pegasus 1111 flying", FAR, terrain={"lake": ["1111"]})
    assert refused(game, "walk pegasus1 1112") == "M2"


def test_a_flier_may_land_on_a_bridge():
    game = battle("man 1110, pegasus 1111 flying", FAR, terrain={"lake": ["1111"]}, roads=[["1111", "1112"]])
    assert allowed(game, "walk pegasus1 1111")


def test_a_flier_lands_on_a_friend_only_if_it_moves_on():
    game = battle("man 1110, pegasus 1110 flying", FAR)
    assert refused(game, "walk pegasus1 1110") == "M5"
    assert allowed(game, "walk pegasus1 1111")


def test_an_icarus_that_has_landed_never_flies_again():
    game = battle("icarus 1110", FAR)
    assert allowed(game, "fly icarus1 1117")
    assert refused(end_turn(play(game, "walk icarus1 1110")), "fly icarus1 1111") == "M2"


@pytest.mark.parametrize(("terrain", "farthest"), [("clear", 1114), ("town", 1114), ("woods", 1113), ("swamp", 1112)])
def test_a_walk_spends_terrain_costs(terrain, farthest):
    game = battle("man 1110", FAR, terrain={terrain: RING.split()})
    assert allowed(game, f"walk man1 {farthest}")
    assert refused(game, f"walk man1 {farthest + 1}") == "M3"


def test_a_single_step_is_allowed_whatever_it_costs():
    game = battle("giant 1110, man 1108", FAR, terrain={"swamp": RING.split()})
    assert ends(game, "walk", "giant1") == hexes(RING)


def test_not_even_a_single_step_enters_impassable_ground():
    assert refused(battle("man 1110", FAR, terrain={"mountain": ["1111"]}), "walk man1 1111") == "B4"


def test_flight_ignores_terrain():
    game = battle("man 1108, harpy 1110", FAR, terrain={"mountain": [*RING.split(), "1116"]})
    assert allowed(game, "fly harpy1 1116")
    assert refused(game, "fly harpy1 1117") == "M3"


def test_a_road_costs_one_a_step_even_through_mountains():
    road = ["1110", "1111", "1112", "1113", "1114", "1115"]
    game = battle("man 1110", FAR, terrain={"mountain": [*RING.split(), "1112"], "swamp": ["1114"]}, roads=[road])
    assert allowed(game, "walk man1 1112")
    assert allowed(game, "walk man1 1114")
    assert refused(game, "walk man1 1115") == "M3"


def test_an_impassable_road_hex_is_not_entered_from_the_side():
    game = battle("man 1110", FAR, terrain={"lake": RING.split()}, roads=[["1111", "1112"]])
    assert refused(game, "walk man1 1111") == "B4"


def test_two_roads_side_by_side_are_not_one_road():
    game = battle("man 1110", FAR, terrain={"lake": RING.split()}, roads=[["1110", "1109"], ["1111", "1112"]])
    assert refused(game, "walk man1 1111") == "M3"


def test_a_unit_may_step_off_a_mountain_road():
    game = battle("man 1110", FAR, terrain={"mountain": ["1110"]}, roads=[["1110", "1109"]])
    assert allowed(game, "walk man1 1114")


def lane(west, east):
    """The only way out of 1110 on foot is south, by 1111."""
    return battle(west, east, terrain={"mountain": ["1109", "1010", "1011", "1210", "1211"]})


def test_a_path_passes_through_friends():
    assert allowed(lane("man 1110, ogre 1111", FAR), "walk man1 1112")


def test_a_path_passes_under_a_flying_enemy_but_does_not_end_there():
    game = lane("man 1110", "harpy 1111")
    assert allowed(game, "walk man1 1114")
    assert refused(game, "walk man1 1111") == "M5"


def test_a_path_passes_over_an_enemy_on_the_ground_but_does_not_end_there():
    game = battle("man 1108, harpy 1110", "ogre 1111")
    assert allowed(game, "fly harpy1 1116")
    assert refused(game, "fly harpy1 1111") == "M5"


def test_an_enemy_in_the_same_layer_blocks_the_way():
    assert refused(lane("man 1110", "ogre 1111"), "walk man1 1112") == "M3"


def test_a_unit_stops_on_entering_a_zone_of_control():
    game = lane("man 1110", "ogre 1212")
    assert ends(game, "walk", "man1") == ["1111"]
    assert refused(game, "walk man1 1112") == "M4"


def test_a_friend_does_not_lift_a_zone_of_control():
    assert ends(lane("man 1110, ogre 1111", "ogre 1212"), "walk", "man1") == []


def test_a_road_does_not_lift_a_zone_of_control():
    game = battle("man 1110", "ogre 1212", terrain={"lake": RING.split()}, roads=[["1110", "1111", "1112"]])
    assert refused(game, "walk man1 1112") == "M4"


def test_fliers_control_the_air():
    game = battle("man 1108, harpy 1110", "harpy 1212")
    assert allowed(game, "fly harpy1 1111")
    assert refused(game, "fly harpy1 1116") == "M4"


def test_a_unit_may_leave_a_zone_of_control_even_straight_into_another():
    game = battle("man 1110", "ogre 1111")
    assert allowed(game, "walk man1 1106")
    assert allowed(game, "walk man1 1211")


def test_a_unit_that_takes_off_into_a_zone_of_control_may_leave_it():
    assert allowed(battle("man 1108, pegasus 1110", "harpy 1111"), "fly pegasus1 1100")


def test_a_hex_holds_one_friend_in_each_layer():
    game = battle("man 1110, harpy 1111, harpy 1112, ogre 1109", FAR)
    assert refused(game, "walk ogre1 1110") == refused(game, "fly harpy1 1112") == "M5"
    play(game, "fly harpy1 1110", "walk ogre1 1112")
    assert (where(game, "harpy1"), where(game, "ogre1")) == ("1110 flying", "1112")


def test_a_unit_cannot_take_off_into_a_friend():
    assert refused(battle("man 1108, pegasus 1110, harpy 1110", FAR), "fly pegasus1 1110") == "M5"
