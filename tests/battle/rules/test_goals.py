"""G1 to G4, and G6."""

import pytest

from mythfire.battle.text.goal_words import goal_state
from tests.support import allowed, battle, end_turn, fight, play, record, refused

BRIDGE = {"name": "The bridge", "hold": ["1110", "1111"], "points": 2}
SHIPS = {"name": "The ships", "for": "west", "exit": ["1110", "1111"]}


def verdict(game):
    return game.outcome and f"{game.outcome.winner or 'nobody'}, {game.outcome.kind}, {game.outcome.cause}"


def scores(game):
    return tuple(game.state()["score"].values())


def claim(game):
    (goal,) = game.state()["goals"]
    return goal.get("held_by") or goal.get("met_by")


def with_goal(west, east, goal, last_turn=3, start=battle, **keys):
    return start(west, east, goals=[goal], last_turn=last_turn, **keys)


def test_without_goals_the_score_is_the_enemys_losses():
    game = play(fight("ogre 1110", "man 1111, man 1115"), "attack man1 with ogre1 rolls 6")
    assert (scores(game), game.state()["goals"]) == ((1, 0), [])


def test_goals_stop_the_stalemate_and_the_quiet_clock():
    game = with_goal("goblin 1105", "goblin 1115", BRIDGE, quiet_turns=1)
    assert not end_turn(end_turn(game)).outcome
    assert verdict(end_turn(game)) == "nobody, draw, last turn"


def test_a_place_is_taken_at_the_victory_check_and_kept_when_left():
    game = play(with_goal("man 1108", "man 1120", BRIDGE), "walk man1 1110")
    assert claim(game) is None
    assert claim(end_turn(game)) == "west"
    assert (claim(end_turn(play(game, "walk man1 1107"))), scores(game)) == ("west", (0, 0))
    assert (verdict(end_turn(game)), scores(game)) == ("west, minor, last turn", (2, 0))


@pytest.mark.parametrize(
    ("west", "east", "holder"),
    [
        ("man 1110", "man 1120", "west"),
        ("man 1110", "man 1111", "east"),
        ("harpy 1110", "man 1120", "east"),
        ("man 1110", "harpy 1111", "west"),
        ("pegasus 1110 flying, man on pegasus1", "man 1120", "east"),
    ],
)
def test_only_a_side_alone_on_the_ground_takes_a_place(west, east, holder):
    assert claim(end_turn(with_goal(west, east, BRIDGE | {"held_by": "east"}))) == holder


def test_a_place_can_score_at_every_check_and_then_not_again_at_the_end():
    game = with_goal("man 1105", "man 1120", BRIDGE | {"held_by": "east", "each_turn": True})
    assert [scores(end_turn(game)) for _ in range(3)] == [(0, 2), (0, 4), (0, 6)]


def test_the_other_side_can_deny_a_place_but_gains_nothing_by_it():
    game = with_goal("man 1105", "man 1110", BRIDGE | {"for": "west", "held_by": "west", "each_turn": True})
    assert (claim(end_turn(game)), scores(game)) == ("east", (0, 0))


def test_a_place_that_wins_does_so_as_the_battle_ends_even_by_a_truce():
    game = end_turn(with_goal("man 1110", "man 1120", BRIDGE | {"wins": True}))
    assert not game.outcome
    assert (verdict(play(game, "truce")), scores(game)) == ("west, major, goal", (0, 0))


def test_a_place_does_not_score_when_the_battle_ends_otherwise():
    game = play(with_goal("man 1105", "man 1120", BRIDGE | {"held_by": "west"}), "resign west")
    assert (verdict(game), scores(game)) == ("east, major, resignation", (0, 0))


def test_two_places_that_win_for_different_sides_leave_it_to_the_scores():
    goals = [
        {"name": side, "hold": [at], "wins": True, "held_by": side} for side, at in (("west", "1101"), ("east", "1102"))
    ]
    game = fight("ogre 1110", "man 1111, man 1120", goals=goals, last_turn=1)
    assert verdict(end_turn(play(game, "attack man1 with ogre1 rolls 6"))) == "west, minor, last turn"


def test_all_the_named_must_be_slain():
    goal = {"name": "The twins", "slay": ["man1", "man2"], "points": 5}
    game = with_goal("ogre 1110, ogre 1112", "man 1111, man 1113, man 1120", goal, start=fight)
    assert claim(play(game, "attack man1 with ogre1 rolls 6")) is None
    assert (claim(play(game, "attack man2 with ogre2 rolls 6")), scores(game), game.outcome) == ("west", (7, 0), None)


def test_a_unit_that_falls_in_its_own_attack_is_slain_by_the_enemy():
    game = with_goal("man 1110, man 1101", "ogre 1111", {"name": "Him", "slay": ["man1"], "wins": True}, start=fight)
    assert verdict(play(game, "attack ogre1 with man1 rolls 1")) == "east, major, goal"


def test_a_slaying_waits_until_the_attack_is_resolved():
    goal = {"name": "The boar", "for": "west", "slay": ["ogre1"], "wins": True}
    game = with_goal("dragon 1108, man 1110", "ogre 1109, man 1120", goal, start=fight)
    assert not play(game, "attack ogre1 with dragon1 rolls 6 2").outcome
    assert verdict(play(game, "retreat man1 1111")) == "west, major, goal"


@pytest.mark.parametrize(
    ("east", "is_leader"), [("man 1111, man 1120, giant 1119", True), ("man 1111, hero 1120", False)]
)
def test_the_leader_is_the_first_of_the_dearest_that_lead(east, is_leader):
    game = with_goal("ogre 1110", east, {"name": "Him", "for": "west", "slay": ["leader"], "wins": True}, start=fight)
    assert bool(play(game, "attack man1 with ogre1 rolls 6").outcome) is is_leader


def test_a_unit_leaves_moved_or_not_in_command_or_not_and_scores_its_cost():
    game = with_goal("amazon 1108, goblin 1111, man 1101", "man 1120", SHIPS)
    assert refused(game, "exit amazon1") == "G4"
    play(game, "walk amazon1 1110", "exit amazon1", "exit goblin1")
    costs = 1.5 + 0.5
    assert (scores(game), game.state()["left"], game.outcome) == ((costs, 0), ["amazon1", "goblin1"], None)
    assert refused(game, "walk amazon1 1109") == "T2"


def test_only_its_own_side_leaves_and_only_in_the_movement_phase():
    game = with_goal("man 1110", "man 1111", SHIPS)
    assert "exit man1" in game.legal_orders()
    assert refused(game, "exit man2") == "T2"
    assert refused(play(game, "end"), "exit man1") == "T2"
    assert refused(play(game, "end"), "exit man2") == "G4"


def test_a_named_rider_may_leave_with_its_mount_or_without():
    game = with_goal("centaur 1110, hero on centaur1, man 1111", "man 1120", SHIPS | {"units": ["hero1"], "points": 10})
    assert (allowed(game, "exit hero1"), refused(game, "exit man1")) == (True, "G4")
    play(game, "exit centaur1")
    assert (game.state()["left"], claim(game), scores(game)) == (["centaur1", "hero1"], "west", (10, 0))


def test_a_rider_may_leave_alone_from_the_air_and_scores_only_its_own_cost():
    game = play(with_goal("pegasus 1110 flying, man on pegasus1", "man 1120", SHIPS), "exit man1")
    assert (game.state()["left"], scores(game), game.outcome) == (["man1"], (1, 0), None)


def test_an_exit_counts_only_those_that_it_is_for():
    goals = [SHIPS, SHIPS | {"name": "The boats", "for": "east"}]
    position = record("man 1110, man 1101", "man 1120", goals=goals, last_turn=3, orders=["exit man1"]).position
    assert [goal_state(position, at) for at in range(2)] == ["1 unit out", "0 units out"]


def test_fire_that_slays_both_leaders_leaves_it_to_the_scores():
    goals = [{"name": side, "for": side, "slay": ["leader"], "wins": True} for side in ("west", "east")]
    game = fight("dragon 1108, man 1110", "man 1109, ogre 1120", goals=goals, last_turn=3)
    assert verdict(play(game, "attack man2 with dragon1 rolls 6 6")) == "nobody, draw, goal"


def test_an_exit_that_wins_needs_all_its_units():
    game = with_goal("man 1110, man 1111", "man 1120", SHIPS | {"units": ["man1", "man2"], "wins": True})
    assert not play(game, "exit man1").outcome
    assert verdict(play(game, "exit man2")) == "west, major, goal"


def test_the_battle_ends_on_points_when_the_last_unit_leaves():
    game = battle("man 1110", "man 1120", goals=[SHIPS, BRIDGE | {"held_by": "east"}], last_turn=5)
    assert (verdict(play(game, "exit man1")), scores(game)) == ("east, minor, departure", (1, 2))


def test_a_side_whose_units_have_left_is_not_beaten_by_losing_its_rearguard():
    game = play(with_goal("giant 1110, man 1114", "ogre 1115", SHIPS), "exit giant1", "end", "end", "end")
    assert verdict(play(game, "attack man1 with ogre1 rolls 6")) == "west, minor, departure"


@pytest.mark.parametrize(
    ("percent", "ending"), [(50, "west, major, breaking"), ("50%", "west, major, breaking"), (51, None)]
)
def test_an_army_breaks_at_the_victory_check(percent, ending):
    game = play(fight("ogre 1110", "man 1111, man 1120", breaks_at=percent), "attack man1 with ogre1 rolls 6")
    assert not game.outcome
    assert verdict(end_turn(game)) == ending


def test_nobody_breaks_while_the_shares_are_equal():
    game = fight("ogre 1110, ogre 1115", "ogre 1111, ogre 1116", breaks_at=50)
    play(game, "attack ogre3 with ogre1 rolls 6", "end", "end", "attack ogre2 with ogre4 rolls 6")
    assert scores(game)[0] == scores(game)[1] > 0
    assert not end_turn(game).outcome


def test_units_to_come_are_not_yet_fielded():
    arrivals = [{"side": "east", "turn": 5, "units": ["giant"]}]
    game = fight("ogre 1110", "man 1111, man 1120", breaks_at=50, arrivals=arrivals)
    assert verdict(end_turn(play(game, "attack man1 with ogre1 rolls 6"))) == "west, major, breaking"
