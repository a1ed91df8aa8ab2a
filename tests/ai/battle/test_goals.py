"""What the computer does for goals, and the hint's reasons for it."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from mythfire.ai.battle.movement import planning
from mythfire.ai.battle.players import LEVELS, make_adviser, make_player
from mythfire.ai.battle.win_probability import win_estimate
from mythfire.battle.model.orders import Attack, End, Exit
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.deployment import numbered
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.play.assist.goal_reasons import reason_for_goals
from mythfire.play.assist.hint_reasons import reason_for
from tests.battle.skirmish import random_setup
from tests.support import record
from tests.trials.random_goals import with_random_goals

HILL = {"name": "The hill", "hold": ["0815", "0816"], "points": 2, "each_turn": True}
SHIPS = {"name": "The ships", "for": "west", "exit": ["1102"]}

every_level = pytest.mark.parametrize("level", LEVELS)


def with_goal(west, east, goal, last_turn=6, **keys):
    return record(west, east, goals=[goal], last_turn=last_turn, **keys)


def against_an_idle_enemy(battle, level, turns):
    player = make_player(level, seed=1)
    while not (position := battle.position).outcome and position.turn <= turns:
        is_asked = position.chooser is Side.WEST or position.pending
        assert isinstance(battle.play(player.decide(position) if is_asked else End()), PlayedOrder)
    return battle.position


@every_level
def test_it_marches_away_from_the_enemy_to_take_a_place(level):
    end = against_an_idle_enemy(with_goal("man 0809, ogre 0808", "man 1904", HILL), level, turns=2)
    assert end.progress.earned == (2, 0)


def test_it_divides_to_take_two_places():
    goals = [HILL, HILL | {"name": "The well", "hold": ["0805"]}]
    battle = record("man 0809, man 0811, amazon 0810", "man 2010", goals=goals, last_turn=6)
    assert against_an_idle_enemy(battle, "normal", turns=2).progress.claims == ("west", "west")


def test_it_strikes_at_the_unit_in_the_place_rather_than_a_dearer_one():
    armies = "ogre 0814, man 0713", "man 0815, amazon 0813, man 2010"
    plain = record(*armies, orders=["end"]).position
    contested = with_goal(*armies, HILL | {"held_by": "east"}, orders=["end"]).position
    assert [make_player("easy", seed=1).decide(each).targets for each in (plain, contested)] == [
        ("amazon1",),
        ("man2",),
    ]


def test_it_hunts_the_named_unit_past_a_nearer_one():
    goal = {"name": "The boar", "for": "west", "slay": ["goblin2"], "wins": True}
    end = against_an_idle_enemy(with_goal("centaur 1110", "goblin 1116, goblin 1102", goal), "normal", turns=6)
    assert (end.outcome.cause, [unit.id for unit in end.fallen]) == ("goal", ["goblin2"])


def test_a_leader_with_a_price_on_his_head_keeps_out_of_a_fight_that_he_would_have_joined():
    def joins(**keys):
        battle = record("hero 0910, minotaur 1010", "minotaur 1210, minotaur 1410, man 1411", last_turn=9, **keys)
        against_an_idle_enemy(battle, "normal", turns=1)
        attacks = [step.order for step in battle.steps if isinstance(step.order, Attack)]
        return any(each.unit == "hero1" for attack in attacks for each in attack.attackers)

    assert (joins(), joins(goals=[{"name": "Him", "for": "east", "slay": ["leader"], "wins": True}])) == (True, False)


@every_level
def test_it_takes_the_named_unit_to_its_exit(level):
    battle = with_goal("hero 1110, ogre 1111", "man 1118", SHIPS | {"units": ["hero1"], "wins": True})
    assert against_an_idle_enemy(battle, level, turns=3).outcome.cause == "goal"


def test_a_leader_waits_at_the_exit_for_his_followers():
    battle = with_goal("man 1104, giant 1107", "man 1118", SHIPS)
    assert [unit.id for unit in against_an_idle_enemy(battle, "normal", turns=6).progress.departed] == [
        "giant1",
        "man1",
    ]


def test_it_does_not_leave_when_that_would_lose_the_battle():
    def leaves(points):
        goals = [SHIPS, HILL | {"each_turn": False, "held_by": "east", "points": points}]
        battle = record("man 1102", "man 1118", goals=goals, last_turn=6)
        against_an_idle_enemy(battle, "normal", turns=1)
        return any(isinstance(step.order, Exit) for step in battle.steps)

    assert (leaves(0.5), leaves(5)) == (True, False)


@every_level
def test_it_brings_on_its_arrivals_leader_first(level):
    battle = record("amazon 1110", "man 2010", arrivals=[{"side": "west", "turn": 2, "units": ["ogre", "man"]}])
    assert not against_an_idle_enemy(battle, level, turns=2).progress.to_come
    assert [str(step.order).split()[1] for step in battle.steps if "enter" in str(step.order)] == ["man2", "ogre1"]


def test_the_chance_to_win_follows_the_goals():
    def wests(holder, last_turn):
        goal = HILL | {"each_turn": False, "points": 4, "held_by": holder}
        return win_estimate(with_goal("man 0210, ogre 0211", "man 2010, ogre 2011", goal, last_turn).position).west

    assert wests("west", 1) > 0.8 > 0.2 > wests("east", 1)
    assert wests("east", 9) > 0.5, "West is the nearer, and has time to take it"


@pytest.mark.parametrize(
    ("west", "goal", "reason"),
    [
        ("man 0813", HILL, "There it takes “The hill”"),
        ("man 0805", HILL, "It brings “The hill” within 2 moves."),
        ("man 1104", SHIPS, "it can leave by “The ships” at once"),
        ("man 1102", SHIPS, "That wins the battle."),
    ],
)
def test_a_hint_names_the_goal_that_it_serves(west, goal, reason):
    position, adviser = with_goal(west, "man 2010", goal).position, make_adviser()
    assert reason in reason_for(position, adviser.decide(position), adviser)


def test_a_host_at_a_wide_exit_is_not_planned_anew_for_each_that_leaves():
    host = ", ".join(f"amazon {column:02}{row:02}" for column in range(5, 17) for row in range(5, 15))
    shore = [f"{column:02}{row:02}" for column in range(5, 17) for row in (4, 15, 16)]
    battle = with_goal(host, "man 2010", SHIPS | {"exit": shore})
    with patch.object(planning, "best_plan", wraps=planning.best_plan) as best_plan:
        end = against_an_idle_enemy(battle, "easy", turns=1)
    assert best_plan.call_count < 15 < 30 < len(end.progress.departed)


def test_a_hint_does_not_promise_to_deny_a_place_that_the_enemy_holds_and_stands_in():
    battle = with_goal("man 0813", "harpy 2010, cyclops 0816", HILL | {"held_by": "east"})
    man = battle.position.forces["man1"]
    moved = battle.play("walk man1 0815").position.forces["man1"]
    reason = next(reason_for_goals(battle.position_after(0), man, moved))
    assert reason == "There it takes “The hill”, once no enemy is left in it."


@pytest.mark.parametrize("seed", range(9))
def test_it_plays_legally_to_the_end_under_any_goals(seed):
    chance = Random(seed)
    setup = random_setup(chance)
    few = (unit for side in Side for unit in [each for each in setup.units if each.side is side][: 1 + seed % 3])
    units = numbered(unit._replace(rider=None) for unit in few if not unit.mount)
    battle, player = Record(with_random_goals(replace(setup, units=units), chance)), make_adviser()
    while not (position := battle.position).outcome:
        order = player.decide(position)
        assert reason_for(position, order, player).endswith(".")
        assert 0 <= win_estimate(position).west <= 1
        assert isinstance(battle.play(order), PlayedOrder)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_bars_the_exit_that_a_named_enemy_is_about_to_reach(level):
    goal = SHIPS | {"for": "east", "units": ["hero1"], "wins": True}
    end = against_an_idle_enemy(with_goal("giant 0903, man 0804", "hero 1504", goal), level, turns=1)
    assert end.forces["giant1"].hex == 1102


@pytest.mark.parametrize(("first", "steps_in"), [("west", False), ("east", True)])
def test_a_weak_unit_takes_a_threatened_place_only_if_the_check_comes_before_the_enemys_turn(first, steps_in):
    battle = with_goal("amazon 0811", "giant 0818, man 0918", HILL | {"hold": ["0815"], "points": 1}, first=first)
    assert (against_an_idle_enemy(battle, "normal", turns=1).forces["amazon1"].hex == 815) is steps_in
