"""L1 and L2."""

import pytest

from tests.support import allowed, battle, end_turn, play, refused

FAR = "goblin 2010"


def may_move(game, unit):
    return unit in game.state()["moves"]


@pytest.mark.parametrize(
    ("leader", "reach"),
    [
        ("hero 1105", 4),
        ("man 1105", 3),
        ("icarus 1105 landed", 3),
        ("pegasus 1105 flying, hero on pegasus1", 4),
        ("pegasus 1105 flying, icarus on pegasus1", 3),
    ],
)
def test_a_leader_commands_as_far_as_its_range(leader, reach):
    game = battle(f"{leader}, ogre {1105 + reach}, ogre {1106 + reach}", FAR)
    assert may_move(game, "ogre1")
    assert refused(game, "walk ogre2 1112") == "L1"


def test_an_icarus_in_the_air_leads_only_creatures_that_can_fly():
    game = battle("icarus 1110, ogre 1111, griffin 1112, harpy 1113, harpy 1114", FAR)
    assert list(game.state()["moves"]) == ["icarus1", "griffin1", "harpy1"]


def test_amazons_and_centaurs_need_no_leader_and_lead_nobody():
    game = battle("unicorn 1110, amazon on unicorn1, centaur 1111, ogre 1112", FAR)
    assert list(game.state()["moves"]) == ["amazon1", "centaur1"]


def test_an_enemy_leader_commands_nobody():
    assert refused(battle("ogre 1110", "hero 1112"), "walk ogre1 1109") == "L1"


def test_command_is_judged_at_the_moment_of_the_move():
    game = battle("man 1110, ogre 1107, ogre 1115", FAR)
    assert (may_move(game, "ogre1"), may_move(game, "ogre2")) == (True, False)
    game.play("walk man1 1112")
    assert (may_move(game, "ogre1"), may_move(game, "ogre2")) == (False, True)


def test_attacking_needs_no_leader():
    assert allowed(play(battle("ogre 1110", "man 1111"), "end"), "attack man1 with ogre1")


@pytest.mark.parametrize("face", range(1, 7))
def test_a_rally_succeeds_on_five_or_six(face):
    assert may_move(play(battle("ogre 1110", FAR), f"rally ogre1 rolls {face}"), "ogre1") == (face >= 5)


def test_a_rally_is_rolled_once_a_phase():
    game = play(battle("ogre 1110", FAR), "rally ogre1 rolls 1")
    assert refused(game, "rally ogre1") == "L2"
    assert allowed(end_turn(game), "rally ogre1")


def test_a_rally_lasts_for_one_phase():
    assert not may_move(end_turn(play(battle("ogre 1110", FAR), "rally ogre1 rolls 6")), "ogre1")


def test_a_unit_in_command_or_that_has_moved_cannot_rally():
    game = battle("man 1110, ogre 1111", FAR)
    assert refused(game, "rally ogre1") == "L2"
    assert refused(play(game, "walk ogre1 1114"), "rally ogre1") == "L2"


def test_a_unit_that_failed_to_rally_moves_if_a_leader_comes():
    game = play(battle("man 1105, ogre 1110", FAR), "rally ogre1 rolls 1", "walk man1 1107")
    assert may_move(game, "ogre1")
