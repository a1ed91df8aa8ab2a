"""When the computer gives up, and what it no longer bothers with."""

import json

import pytest

from mythfire.ai.battle.players import make_player
from mythfire.ai.battle.resignation import is_hopeless
from mythfire.battle.model.orders import End, Rally
from mythfire.cli import main
from tests.support import battle_text, record, written

HOST = "giant 1110, giant 0510, giant 0511, man 0410, man 0411"
ROUTED = ["end", "attack ogre1 with giant1 rolls 6", "end"]


def test_a_routed_side_is_hopeless_only_as_its_movement_opens():
    battle = record(HOST, "ogre 1111, man 2010", orders=ROUTED)
    assert [is_hopeless(battle.position_after(at)) for at in range(4)] == [False, False, False, True]
    battle.play("walk man3 2011")
    assert not is_hopeless(battle.position)


def test_a_small_side_that_has_lost_nothing_is_not():
    assert not is_hopeless(record(HOST, "man 2010", first="east").position)


@pytest.mark.parametrize(
    "keys",
    [
        {"arrivals": [{"side": "east", "turn": 3, "units": ["giant", "giant", "hero"]}]},
        {"last_turn": 9, "goals": [{"name": "Home", "exit": ["2011"], "units": ["man3"], "wins": True}]},
    ],
)
def test_nor_is_one_with_help_to_come_or_a_goal_at_hand(keys):
    assert not is_hopeless(record(HOST, "ogre 1111, man 2010", orders=ROUTED, **keys).position)


@pytest.mark.parametrize(("east", "resigns"), [("easy", True), ("random", False)])
def test_between_programs_the_computers_offer_is_taken(tmp_path, capsys, east, resigns):
    path = written(tmp_path, battle_text(HOST, "ogre 1111, man 2010, man 2011"))
    main(["simulate", str(path), "--east", east, "--games=4", "--jobs=1", "--json"])
    assert bool(json.loads(capsys.readouterr().out)["endings"]["resignation"]) is resigns


@pytest.mark.parametrize(
    ("west", "east", "rallies"),
    [
        ("goblin 0510", "ogre 1910", False),
        ("goblin 0510", "ogre 0710", False),
        ("goblin 0510, man 1810, giant 1811", "ogre 2010", False),
        ("goblin 0510, man 1110, giant 1111", "ogre 2010", True),
        ("giant 0510", "ogre 1910", True),
    ],
)
def test_it_rallies_only_those_who_could_be_of_use(west, east, rallies):
    assert isinstance(make_player("normal", seed=1).decide(record(west, east).position), Rally) is rallies


def test_it_makes_no_attack_that_can_destroy_nothing_even_from_safety():
    assert make_player("easy", seed=1).decide(record("amazon 1110", "minotaur 1112", orders=["end"]).position) == End()
