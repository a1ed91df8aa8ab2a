"""M6, and M1 for riders."""

import pytest

from tests.support import allowed, battle, end_turn, play, refused, where

FAR = "ogre 2010"
CARRIED = {
    "centaur": "amazon hero icarus man",
    "pegasus": "amazon hero icarus man",
    "hippogriff": "hero",
    "unicorn": "amazon",
}


@pytest.mark.parametrize("mount", CARRIED)
@pytest.mark.parametrize("rider", ["amazon", "hero", "icarus", "man"])
def test_each_mount_carries_only_its_own_kinds(mount, rider):
    game = battle(f"{mount} 1111, {rider} 1110", FAR)
    if rider in CARRIED[mount]:
        assert where(play(game, f"walk {rider}1 1111"), f"{rider}1") == f"on {mount}1"
    else:
        assert refused(game, f"walk {rider}1 1111") == "M6"


def test_only_a_man_type_rides():
    assert refused(battle("centaur 1111, goblin 1110, man 1109", FAR), "walk goblin1 1111") == "M5"


def test_a_mount_takes_one_rider():
    assert refused(battle("centaur 1111, man on centaur1, hero 1110", FAR), "walk hero1 1111") == "M6"


def test_an_enemy_is_no_mount():
    assert refused(battle("hero 1110", "centaur 1111"), "walk hero1 1111") == "M5"


def test_walking_under_a_flying_mount_does_not_mount_it():
    assert where(play(battle("pegasus 1111 flying, hero 1110", FAR), "walk hero1 1111"), "hero1") == "1111"


def test_a_mount_never_comes_to_its_rider():
    assert refused(battle("centaur 1111, hero 1110", FAR), "walk centaur1 1110") == "M5"


def test_a_rider_that_has_mounted_is_carried_but_cannot_dismount_in_that_phase():
    game = play(battle("centaur 1111, hero 1110", FAR), "walk hero1 1111", "walk centaur1 1117")
    assert game.state()["units"]["hero1"]["hex"] == "1117"
    assert refused(game, "walk hero1 1118") == "M1"


def test_being_carried_is_not_the_riders_move():
    game = play(battle("centaur 1105, hero on centaur1", FAR), "walk centaur1 1111", "walk hero1 1115")
    assert (where(game, "centaur1"), where(game, "hero1")) == ("1111", "1115")


def test_a_mount_moves_on_without_the_rider_that_left_it():
    game = play(battle("centaur 1110, hero on centaur1", FAR), "walk hero1 1111", "walk centaur1 1105")
    assert where(game, "hero1") == "1111"


def test_a_rider_may_walk_from_one_mount_to_another():
    game = battle("centaur 1110, hero on centaur1, pegasus 1112, man 1109", FAR)
    play(game, "walk hero1 1112", "walk man1 1110", "fly pegasus1 1118")
    assert game.state()["units"]["hero1"] == {"side": "west", "hex": "1118", "flying": True, "riding": "pegasus1"}
    assert where(game, "man1") == "on centaur1"


def test_a_rider_dismounts_only_out_of_the_hex_and_from_the_ground():
    game = battle("pegasus 1110 flying, hero on pegasus1", FAR)
    assert refused(game, "walk hero1 1111") == "M6"
    game.play("walk pegasus1 1110")
    assert refused(game, "walk hero1 1110") == "M2"
    assert allowed(game, "walk hero1 1111")


def test_an_icarus_may_land_straight_onto_a_mount_and_has_then_landed_for_good():
    game = play(battle("pegasus 1110, icarus 1110", FAR), "walk icarus1 1110", "fly pegasus1 1111")
    assert where(game, "icarus1") == "on pegasus1"
    assert refused(end_turn(game), "fly icarus1 1112") == "M2"


def test_a_hex_holds_two_mounts_with_their_riders():
    game = battle("centaur 1110, man on centaur1, pegasus 1112, hero on pegasus1", FAR)
    units = play(game, "fly pegasus1 1110").state()["units"]
    assert [unit["hex"] for unit in units.values()].count("1110") == 4
