"""R1 to R4. The unit at 1110 is driven south by a foe at 1109.

        1109
    1010    1210
        1110
    1011    1211      one step
0911    1111    1311
    1012    1212      two steps
        1112
"""

from tests.support import allowed, fight, play, refused, results, waiting, where

BEHIND = ["1011", "1111", "1211"]
FACE_FOR = {"DR1": 4, "DR2": 5}


def driven(result, west="", east="", **keys):
    game = fight(f"man 1109{west}", f"goblin 1110{east}", **keys)
    assert results(game, f"attack goblin1 with man1 rolls {FACE_FOR[result]}") == [result]
    return game


def test_each_step_of_a_retreat_is_farther_from_the_foe():
    assert waiting(driven("DR1")) == "goblin1: 1011 1111 1211"
    assert waiting(driven("DR2")) == "goblin1: 0911 1012 1112 1212 1311"


def test_a_retreat_is_exactly_its_length_and_by_the_unit_that_waits():
    game = driven("DR2", east=", ogre 1115")
    assert refused(game, "retreat goblin1 1111") == "R2"
    assert refused(game, "retreat ogre1 1112") == "R4"
    assert (where(play(game, "retreat goblin1 1112"), "goblin1"), waiting(game)) == ("1112", None)


def test_attackers_retreat_too_in_the_order_named():
    game = fight("man 1110, man 1210", "ogre 1109")
    assert results(game, "attack ogre1 with man2 man1 rolls 3") == ["AR1"]
    assert waiting(game) == "man2: 1211 1309 1310"
    assert waiting(play(game, "retreat man2 1211")) == "man1: 1011 1111"


def test_targets_retreat_in_the_order_named():
    game = fight("ogre 1109", "man 1110, man 1210")
    assert results(game, "attack man2 man1 with ogre1 rolls 2") == ["DR1"]
    assert waiting(game).startswith("man2")


def test_a_retreat_is_from_the_nearest_foe():
    game = fight("man 1109, amazon 1112", "centaur 1110")
    assert results(game, "attack centaur1 with amazon1 man1 rolls 4") == ["DR1"]
    assert waiting(game) == "centaur1: 1011 1111 1211"


def test_of_equally_near_foes_any_will_do_but_the_same_for_both_steps():
    game = fight("man 1109, man 1111", "centaur 1110", terrain={"lake": ["1010", "1210", "1211"]})
    assert results(game, "attack centaur1 with man1 man2 rolls 5") == ["DR2"]
    assert waiting(game) == "centaur1: 0911 1012"


def test_a_retreat_ignores_zones_of_control_and_costs():
    assert allowed(driven("DR2", west=", ogre 1212", terrain={"swamp": [*BEHIND, "1112"]}), "retreat goblin1 1112")


def test_with_one_way_out_a_unit_goes_there_unasked():
    game = driven("DR1", terrain={"lake": ["1011", "1111"]})
    assert (waiting(game), where(game, "goblin1")) == (None, "1211")


def test_with_no_way_out_it_is_destroyed():
    assert where(driven("DR2", terrain={"lake": BEHIND}), "goblin1") == "dead"


def test_the_rim_of_the_board_traps():
    game = fight("man 0401", "goblin 0400", map={"tiles": ["a 0000"], "sheets": {"a": {}}})
    assert results(game, "attack goblin1 with man1 rolls 4") == ["DR1"]
    assert where(game, "goblin1") == "dead"


def test_a_retreat_enters_impassable_ground_only_along_a_road():
    assert where(driven("DR1", terrain={"lake": BEHIND}, roads=[["1110", "1111"]]), "goblin1") == "1111"
    assert where(driven("DR1", terrain={"lake": BEHIND}, roads=[["1111", "1112"]]), "goblin1") == "dead"


def test_a_retreat_passes_through_friends_but_does_not_end_on_them():
    friends = ", ogre 1011, ogre 1111, ogre 1211"
    assert waiting(driven("DR2", east=friends)) == "goblin1: 0911 1012 1112 1212 1311"
    assert where(driven("DR1", east=friends), "goblin1") == "dead"


def test_a_retreat_passes_under_flying_enemies_but_not_through_those_in_its_layer():
    enemies = ", ogre 1011, harpy 1111, ogre 1211"
    assert waiting(driven("DR2", west=enemies)) == "goblin1: 1012 1112 1212"
    assert where(driven("DR1", west=enemies), "goblin1") == "dead"


def test_a_retreat_ends_under_a_friend_but_never_mounts():
    game = fight("man 1109", "man 1110, centaur 1111, harpy 1011")
    assert results(game, "attack man2 with man1 rolls 4") == ["DR1"]
    assert waiting(game) == "man2: 1011 1211"


def test_a_flier_retreats_in_the_air_over_anything():
    game = fight("amazon 1109, ogre 1111", "harpy 1110", terrain={"lake": ["1011", "1211", "1112"]})
    assert results(game, "attack harpy1 with amazon1 rolls 5") == ["DR2"]
    assert where(play(game, "retreat harpy1 1112"), "harpy1") == "1112 flying"


def test_a_flier_on_the_ground_does_not_take_off_to_escape():
    game = fight("centaur 1109", "pegasus 1110", terrain={"lake": BEHIND})
    assert results(game, "attack pegasus1 with centaur1 rolls 4") == ["DR1"]
    assert where(game, "pegasus1") == "dead"


def test_one_retreat_can_take_the_last_way_out_of_the_next():
    game = fight("ogre 1109", "man 1110, man 1210", terrain={"lake": ["1011", "1111", "1309", "1310"]})
    assert results(game, "attack man2 man1 with ogre1 rolls 2") == ["DR1"]
    assert (where(game, "man2"), where(game, "man1")) == ("1211", "dead")


def test_a_rider_takes_its_mount_along_and_the_pair_goes_by_the_mounts_id():
    game = fight("man 1109", "centaur 1110, man on centaur1")
    assert results(game, "attack man2 with man1 rolls 4") == ["DR1"]
    assert refused(game, "retreat man2 1111") == "R4"
    game.play("retreat centaur1 1111")
    assert game.state()["units"]["man2"] == {"side": "east", "hex": "1111", "flying": False, "riding": "centaur1"}


def test_a_pair_that_both_must_retreat_goes_once():
    game = fight("ogre 1109", "centaur 1110, man on centaur1")
    assert results(game, "attack centaur1 man1 with ogre1 rolls 3") == ["DR1"]
    assert waiting(play(game, "retreat centaur1 1111")) is None


def trapped_pair(targets, face):
    game = fight("minotaur 1109", "pegasus 1110, hero on pegasus1", terrain={"lake": BEHIND})
    assert results(game, f"attack {targets} with minotaur1 rolls {face}") == ["DR1"]
    return where(game, "pegasus1"), where(game, "hero1")


def test_of_a_trapped_pair_only_whichever_got_the_result_is_destroyed():
    assert trapped_pair("pegasus1", "3") == ("dead", "1110")
    assert trapped_pair("hero1", "3 3") == ("1110", "dead")
    assert trapped_pair("pegasus1 hero1", "4 4") == ("dead", "dead")


def test_the_rider_of_a_trapped_flier_is_set_down_before_the_next_retreat():
    game = fight("dragon 1109, harpy 1011, harpy 1111, harpy 1211", "pegasus 1110 flying, man on pegasus1, ogre 1110")
    game.play("attack pegasus1 with dragon1 rolls 3 5 1 1")
    assert [roll["result"] for roll in game.state()["rolls"]] == ["DR1", "DR2", "NR", "AR1"]
    assert (where(game, "pegasus1"), waiting(game)) == ("dead", "man1: 1010 1210")
    assert waiting(play(game, "retreat man1 1010")).startswith("ogre1")
