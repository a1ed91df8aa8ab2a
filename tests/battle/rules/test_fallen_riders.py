"""C9."""

from tests.support import end_turn, fight, play, refused, results, tables_with, waiting, where

ALOFT = "pegasus 1110 flying, man on pegasus1"


def shoot_down(east=ALOFT, **keys):
    game = fight("centaur 1109", east, **keys)
    assert results(game, "attack pegasus1 with centaur1 rolls 6") == ["DX"]
    return game


def test_a_result_destroys_only_the_unit_that_got_it():
    game = play(fight("ogre 1109", "centaur 1110, man on centaur1"), "attack man1 with ogre1 rolls 6")
    assert (where(game, "man1"), where(game, "centaur1")) == ("dead", "1110")


def test_the_rider_of_a_mount_that_died_on_the_ground_keeps_the_hex():
    assert where(shoot_down("pegasus 1110, man on pegasus1"), "man1") == "1110"


def test_a_rider_falls_straight_down_if_it_can():
    assert where(shoot_down(), "man1") == "1110"


def test_a_rider_falls_onto_a_bridge():
    assert where(shoot_down(terrain={"lake": ["1110"]}, roads=[["1110", "1111"]]), "man1") == "1110"


def test_over_a_lake_its_owner_picks_a_nearest_free_hex_while_it_hangs_in_the_air():
    game = shoot_down(terrain={"lake": ["1110", "1111"]})
    assert (waiting(game), where(game, "man1")) == ("man1: 1010 1011 1210 1211", "1110 flying")
    assert refused(game, "retreat man1 1112") == "C9"
    assert where(play(game, "retreat man1 1210"), "man1") == "1210"


def test_a_fallen_rider_does_not_mount_but_may_land_under_a_friend():
    game = shoot_down(f"{ALOFT}, centaur 1110, centaur 1111, harpy 1010")
    assert waiting(game) == "man1: 1010 1011 1210 1211"


def test_the_nearest_hex_may_be_farther_than_the_next():
    game = shoot_down(terrain={"lake": ["1110", "1111", "1010", "1011", "1210", "1211"]})
    assert waiting(game) == "man1: 0909 0910 0911 1009 1012 1108 1112 1209 1212 1309 1310 1311"


def test_a_rider_with_nowhere_to_stand_is_destroyed():
    game = fight("hippogriff 1109 flying", ALOFT, tables=tables_with(terrain={"clear": {}}))
    assert results(game, "attack pegasus1 with hippogriff1 rolls 6") == ["DX"]
    assert (where(game, "man1"), game.outcome.winner) == ("dead", "west")


def test_a_fallen_icarus_does_not_fly():
    game = play(shoot_down("pegasus 1110 flying, icarus on pegasus1"), "end")
    assert refused(game, "fly icarus1 1112") == "M2"


def test_the_rider_that_was_on_the_ground_keeps_the_hex_from_one_that_falls():
    game = fight("dragon 1109", f"{ALOFT}, centaur 1110, hero on centaur1")
    assert results(game, "attack pegasus1 with dragon1 rolls 6 6 2 2 1") == ["DX", "DX", "NR", "NR"]
    assert (where(game, "hero1"), waiting(game)) == ("1110", "man1: 1010 1011 1111 1210 1211")


def test_a_rider_outlives_a_mount_that_dies_attacking():
    game = fight("unicorn 1109, amazon on unicorn1", "dragon 1110")
    assert results(game, "attack dragon1 with unicorn1 rolls 1") == ["AX"]
    assert where(game, "amazon1") == "1109"
    assert "amazon1" in end_turn(game).state()["moves"]
