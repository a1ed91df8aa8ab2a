"""P1 and P2."""

import mythfire
from tests.support import SAMPLES, allowed, battle, end_turn, play, refused, where

HOME = {
    "tiles": ["a 0000"],
    "sheets": {"a": {}},
    "west": {"edge": ["0003", "0102"]},
    "east": {"edge": ["0803"]},
}


def market(west="man 0400", east="man 0406", **keys):
    """West is to buy."""
    return battle(west, east, **{"map": HOME, "replacements": True, "orders": ["end"] * 4} | keys)


def test_both_sides_gain_a_tenth_of_their_points_as_the_phase_opens():
    game = market(orders=["end"] * 3)
    assert game.state()["points"] == {"west": 0, "east": 0}
    assert play(game, "end").state()["points"] == {"west": 2, "east": 2}
    assert play(game, "end").state()["points"] == {"west": 2, "east": 2}


def test_points_can_be_saved_and_spent_in_halves():
    game = play(market(), "buy goblin 0003")
    assert refused(game, "buy pegasus 0102") == "P1"
    play(end_turn(game), *["end"] * 4)
    assert game.state()["points"] == {"west": 3.5, "east": 4}
    assert play(game, "buy cyclops 0102").state()["points"]["west"] == 0


def test_a_replacement_arrives_on_its_own_edge():
    game = market()
    assert refused(game, "buy man 0103") == refused(game, "buy man 0803") == "P2"
    assert allowed(play(game, "end"), "buy man 0803")


def test_a_replacement_arrives_in_the_layer_that_it_would_deploy_in():
    game = market("man 0400, man 0401, man 0402", points=60)
    play(game, "buy harpy 0003", "buy pegasus 0003", "buy icarus 0102")
    assert [where(game, unit) for unit in ("harpy1", "pegasus1", "icarus1")] == ["0003 flying", "0003", "0102 flying"]


def test_only_a_unit_in_the_air_arrives_on_impassable_ground():
    game = market(terrain={"lake": ["0003"]})
    assert refused(game, "buy pegasus 0003") == "B4"
    assert allowed(game, "buy harpy 0003")


def test_a_replacement_neither_mounts_nor_shares_with_an_enemy():
    game = market("centaur 0003", "harpy 0102")
    assert refused(game, "buy man 0003") == refused(game, "buy man 0102") == "M5"


def test_fliers_may_not_outnumber_the_rest():
    game = play(market(), "buy harpy 0003")
    assert refused(game, "buy harpy 0102") == "P2"
    assert allowed(game, "buy man 0102")


def test_the_dead_count_toward_the_limit_on_fliers_and_keep_their_numbers():
    orders = ["end", "attack giant1 with man1 rolls 1", "end", "end", "end"]
    game = market("man 0402, man 0400, harpy 0200", "giant 0403, man 0406", orders=orders)
    assert where(game, "man1") == "dead"
    play(game, "buy harpy 0003", "buy man 0102")
    assert where(game, "man4") == "0102"


def test_an_unknown_creature_cannot_be_bought():
    assert refused(market(), "buy sphinx 0003") == "T2"


def test_a_side_with_points_of_its_own_gains_a_tenth_of_those():
    game = play(mythfire.load(SAMPLES / "scenario.yaml"), "end", "end", "end")
    assert game.state()["points"] == {"west": 2, "east": 3}
