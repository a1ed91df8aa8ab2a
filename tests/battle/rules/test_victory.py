"""V1 to V3."""

import pytest

from tests.support import battle, end_turn, fight, play, results, tables_with, waiting

APART = "man 1105", "ogre 1115"


def verdict(game):
    return game.outcome and f"{game.outcome.winner or 'nobody'}, {game.outcome.kind}, {game.outcome.cause}"


def last_turn_played(game):
    while not game.outcome:
        end_turn(game)
    return game.state()["turn"]


def test_destroying_the_last_enemy_wins_at_once_whatever_points_it_has_saved():
    game = play(end_turn(battle("ogre 1110", "man 1111", replacements=True)), "end", "attack man1 with ogre1 rolls 6")
    assert verdict(game) == "west, major, destruction"
    assert (game.state()["phase"], game.state()["side"], game.state()["turn"]) == ("over", None, 2)


def test_an_attack_can_lose_the_battle():
    assert verdict(play(fight("man 1110", "ogre 1111"), "attack ogre1 with man1 rolls 1")) == "east, major, destruction"


def test_if_neither_side_has_a_unit_it_is_a_draw():
    game = fight(
        "dragon 1109, dragon 1111", "man 1110", terrain={"lake": ["1108", "1009", "1209", "1012", "1112", "1212"]}
    )
    assert results(game, "attack man1 with dragon1 dragon2 rolls 6 5 5") == ["DX", "DR1", "DR1"]
    assert verdict(game) == "nobody, draw, destruction"


def test_victory_waits_until_the_attack_is_fully_resolved():
    game = fight("dragon 1108, man 1110", "ogre 1109")
    assert results(game, "attack ogre1 with dragon1 rolls 6 2") == ["DX", "DR1"]
    assert (verdict(game), bool(waiting(game))) == (None, True)
    assert verdict(play(game, "retreat man1 1111")) == "west, major, destruction"


def test_either_side_may_resign_at_any_moment():
    assert verdict(play(battle(*APART), "resign east")) == "west, major, resignation"


@pytest.mark.parametrize(
    ("west", "east", "ending"),
    [
        ("roc 1105", "man 1115", "west, minor, stalemate"),
        ("roc 1105", "hydra 1115", None),
        ("goblin 1105", "harpy 1115", "nobody, draw, stalemate"),
        ("goblin 1105, goblin 1106", "harpy 1115", "west, minor, stalemate"),
        ("goblin 1105", "harpy 1115, harpy 1116", None),
        ("harpy 1105", "hydra 1115", "east, minor, stalemate"),
        ("harpy 1105", "chimera 1115", None),
        ("goblin 1105", "griffin 1115 flying", None),
        ("goblin 1105", "icarus 1115", None),
        ("roc 1105", "griffin 1115 flying", None),
        ("roc 1105", "roc 1115", "nobody, draw, stalemate"),
        ("roc 1105", "man 1115, man 1116, man 1117, man 1118, goblin 1119", "east, minor, stalemate"),
    ],
)
def test_a_battle_in_which_neither_side_could_ever_attack_goes_to_the_most_attack_points(west, east, ending):
    game = play(battle(west, east), "end", "end", "end")
    assert verdict(game) is None
    assert verdict(play(game, "end")) == ending


def test_there_is_no_stalemate_with_replacements():
    assert verdict(end_turn(battle("roc 1105", "man 1115", replacements=True))) is None


def test_a_stalemate_comes_before_the_last_turn():
    assert verdict(end_turn(battle("roc 1105", "man 1115", last_turn=1))) == "west, minor, stalemate"


def test_refusing_battle_until_the_last_turn_wins_nothing():
    game = battle(*APART, last_turn=3)
    assert (last_turn_played(game), verdict(game)) == (3, "nobody, draw, last turn")


def test_the_quiet_turns_are_two_thirds_of_the_columns_unless_set():
    assert last_turn_played(battle(*APART)) == 15
    assert last_turn_played(battle("man 0400", "man 0406", map={"tiles": ["a 0000"], "sheets": {"a": {}}})) == 6
    assert last_turn_played(battle(*APART, quiet_turns=2)) == 2


def test_a_death_starts_the_quiet_turns_again_from_the_next_whole_turn():
    game = end_turn(battle("ogre 1110", "man 1111, man 2010", quiet_turns=2))
    play(game, "end", "attack man1 with ogre1 rolls 6")
    assert (last_turn_played(game), verdict(game)) == (4, "west, minor, quiet turns")


def test_a_truce_goes_to_the_side_that_lost_fewer_points_not_fewer_units():
    game = fight("ogre 1110, ogre 1114", "goblin 1111, goblin 1211, giant 1115")
    play(game, "attack goblin1 goblin2 with ogre1 rolls 6", "attack giant1 with ogre2 rolls 1", "truce")
    assert verdict(game) == "east, minor, truce"


@pytest.mark.parametrize(("target", "ending"), [("goblin", "west, minor, stalemate"), ("ogre", None)])
def test_only_the_heads_that_could_go_at_a_target_stave_off_a_stalemate(target, ending):
    heads = {"strength": 0.5, "count": 4, "most_on": {"small": 1}}
    swarm = {"cost": 1, "size": "small", "defense": 1, "fly": 3, "attacks": [heads]}
    game = battle("swarm 1105", f"{target} 1115", tables=tables_with(creatures={"swarm": swarm}))
    assert verdict(end_turn(game)) == ending
