"""What the user's own player is shown."""

import re
from collections.abc import Mapping
from dataclasses import astuple, fields, is_dataclass
from pathlib import Path
from random import Random

import pytest

from mythfire.analysis.self_play.view import PlayerView
from tests.support import record

DOCS = (Path(__file__).parents[3] / "docs" / "computer.md").read_text(encoding="utf-8")

TERMS = {
    "last_turn": 8,
    "breaks_at": 75,
    "replacements": True,
    "roads": [["0910", "1010", "1110"]],
    "goals": [
        {"name": "The bridge", "hold": ["1110", "0910"], "points": 2},
        {"name": "The chief", "for": "west", "slay": ["leader"], "points": 5},
        {"name": "The ships", "for": "west", "exit": ["1105"]},
    ],
    "arrivals": [{"side": "east", "turn": 4, "units": ["ogre"], "at": ["1117"]}],
}
FIRST_TURN = ["exit man1", "end", "attack man2 with giant1 pray 6", "end", "end", "end", "end", "end"]


def view_after(orders, **keys):
    played = record("hero 1107, man 1105, giant 1110", "man 1111, goblin 1115", orders=orders, **keys)
    return PlayerView(played.position, Random(0))


def test_goals_show_their_terms_and_who_has_them():
    assert [astuple(goal) for goal in view_after([], **TERMS).goals] == [
        ("The bridge", "hold", None, ("0910", "1110"), (), 2, False, False, None, None),
        ("The chief", "slay", "west", (), ("man2",), 5, False, False, None, None),
        ("The ships", "exit", "west", ("1105",), (), 0, False, False, None, None),
    ]
    later = view_after(FIRST_TURN, **TERMS)
    assert [(goal.held_by, goal.met_by) for goal in later.goals] == [("west", None), (None, "west"), (None, None)]


def test_the_scores_prayers_and_purses_follow_the_battle():
    assert view_after([], **TERMS).may_pray == {"west": True, "east": False}
    view = view_after(FIRST_TURN, **TERMS)
    assert (view.score, view.score_if_ended) == ({"west": 7, "east": 0}, {"west": 9, "east": 0})
    assert (view.points_lost, view.points_fielded["east"], view.exited) == ({"west": 0, "east": 1}, 1.5, ("man1",))
    assert (view.prayed, view.may_pray["west"]) == ({"west": True, "east": False}, False)
    assert view.points_saved == view.income == {"west": 2, "east": 2}
    assert [astuple(each) for each in view.arrivals] == [("ogre1", "ogre", "east", 4, ("1117",))]


def test_only_the_clocks_that_run_are_shown():
    with_goals, plain = view_after([], **TERMS), view_after(["end"] * 4, quiet_turns=5)
    assert (with_goals.last_turn, with_goals.quiet_turns_left, with_goals.breaks_at) == (8, None, 75)
    assert (plain.last_turn, plain.quiet_turns_left, plain.breaks_at, plain.income["west"]) == (None, 4, None, 0)


def test_roads_and_creatures():
    view = view_after([], **TERMS)
    assert (view.roads("1010"), view.roads("1011")) == (("0910", "1110"), ())
    assert view.neighbors("1110") == ("1010", "1011", "1109", "1111", "1210", "1211")
    giant, (heads,) = view.creatures[view.units["giant1"].kind], view.creatures["hydra"].attacks
    assert (giant.cost, giant.defense, giant.attacks[0].strength) == (4, 5, 6)
    assert (heads.count, heads.most_on["small"]) == (5, 1)


def test_every_value_is_plain_unchangeable_and_documented():
    def check(value):
        if is_dataclass(value):
            for field in fields(value):
                assert f"`{field.name}`" in DOCS.partition("## Your own player")[2]
                with pytest.raises(AttributeError):
                    setattr(value, field.name, None)
                check(getattr(value, field.name))
        elif isinstance(value, Mapping):
            with pytest.raises(TypeError):
                value["west"] = None
            check(tuple(value.items()))
        elif isinstance(value, tuple):
            for each in value:
                check(each)
        else:
            assert type(value) in (str, int, float, bool, type(None))

    view = view_after(FIRST_TURN, **TERMS)
    values = [getattr(view, name) for name in dir(view) if name[0] != "_" and name not in ("random", "units")]
    check((*(value for value in values if not callable(value)), *view.units.values()))


def test_the_example_in_the_docs_brings_on_its_arrivals_and_bears_an_empty_board():
    exec(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1], scope := {})
    arrivals = [{"side": "east", "turn": 1, "units": ["ogre"], "at": ["1117"]}]
    terms = {"arrivals": arrivals, "last_turn": 8, "goals": [{"name": "Away", "exit": ["1115"]}]}

    def order_after(*orders):
        return scope["play"](PlayerView(record("man 1105", "man 1115", orders=orders, **terms).position, Random(0)))

    assert order_after("end", "end") == "enter ogre1 1117"
    assert order_after("end", "end", "exit man2", "end", "end") == "end"
