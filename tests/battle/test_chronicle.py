"""The chronicle tells one Goblin from another, and gives each death once."""

import pytest

from mythfire.battle.model.events import Destroyed
from mythfire.battle.text.unit_names import unit_name
from mythfire.battle.transcript import Chronicle, log_lines
from tests.battle.skirmish import skirmish
from tests.support import record

BEHIND = ["1011", "1111", "1211"]


def told(west, east, *orders, **keys):
    """The text of a combat phase."""
    lines = log_lines(record(west, east, orders=["end", *orders], **keys), with_orders=False)
    return [line.strip() for line in lines if line.startswith(" ")]


def names(played):
    return {unit.id: unit_name(played.position, unit) for unit in played.position.ever_fielded()}


def test_several_of_a_kind_bear_the_numbers_of_their_ids_and_a_lone_unit_none():
    assert names(record("goblin 0707, goblin 0708, hydra 0709, man 0710", "goblin 1510, goblin 1511, man 1512")) == {
        "goblin1": "Goblin 1",
        "goblin2": "Goblin 2",
        "hydra1": "Hydra",
        "man1": "Man",
        "goblin3": "Goblin 3",
        "goblin4": "Goblin 4",
        "man2": "Man",
    }


def test_the_last_of_its_kind_keeps_its_number():
    played = record("giant 1109", "man 1110, man 1510", orders=["end", "attack man1 with giant1 rolls 6"])
    assert ("man1" in played.position.forces, names(played)["man2"]) == (False, "Man 2")


def test_a_replacement_gives_a_lone_unit_its_number_in_the_earlier_entries_too():
    played = record("man 0707", "ogre 1510", replacements=True, points=30, orders=["walk man1 0708", *["end"] * 4])
    chronicle = Chronicle(played)
    assert str(chronicle.entries(1)[0]).startswith("Man moves")
    played.play(f"buy man {min(played.position.board.edges[played.position.side]):04d}")
    assert str(chronicle.entries(1)[0]).startswith("Man 1 moves")
    assert str(chronicle.entries(6)[0]).startswith("Man 2 arrives")
    played.undo()
    assert str(chronicle.entries(1)[0]).startswith("Man moves")


def test_a_side_is_named_only_where_both_have_the_kind():
    [attack] = told("ogre 1109, hydra 0707", "ogre 1110", "attack ogre2 with ogre1 rolls 3")[:1]
    assert attack.startswith("West's Ogre attacks East's Ogre.")


@pytest.mark.parametrize(
    ("west", "attackers", "words"),
    [
        ("man 1109, man 1010, man 1210", "man3 man1", "Men 1 and 3 attack Giant."),
        ("man 1109, man 1010, ogre 1210", "ogre1 man2", "Ogre and Man 2 attack Giant."),
    ],
)
def test_each_attacker_is_named(west, attackers, words):
    assert told(west, "giant 1110", f"attack giant1 with {attackers} rolls 4")[0].startswith(words)


def test_a_kill_is_told_once():
    assert told("giant 1109", "man 1110, man 1510", "attack man1 with giant1 rolls 6") == [
        "Giant attacks Man 1. 6 against 1 at +4, rolled 6.",
        "Man 1 is destroyed.",
    ]


def test_a_trap_is_told_after_the_retreat_that_led_to_it():
    lines = told("man 1109", "goblin 1110, ogre 1510", "attack goblin1 with man1 rolls 4", terrain={"lake": BEHIND})
    assert "Goblin must retreat 1 hex." in lines[0]
    assert lines[1:] == ["Goblin is destroyed. It had nowhere to go."]


def test_a_death_by_fire_names_the_breather_and_no_earlier_roll_gives_it_away():
    lines = told("dragon 1109", "giant 1110, man 1111", "attack giant1 with dragon1 rolls 4 6")
    assert [line for line in lines if "destroyed" in line] == ["Man is destroyed. Burned by Dragon."]
    assert "Man" not in lines[0]


def test_an_attacker_that_falls_is_told():
    lines = told("man 1109, ogre 0707", "giant 1110", "attack giant1 with man1 rolls 1")
    assert lines[1:] == ["Man is destroyed. It fell in its own attack."]


def test_a_death_after_a_chosen_retreat_is_told():
    lakes = {"lake": ["1011", "1309", "1310", "1311"]}
    orders = "attack goblin1 goblin2 with ogre1 rolls 2", "retreat goblin1 1211"
    lines = told("ogre 1109", "goblin 1110, goblin 1210", *orders, terrain=lakes)
    assert "Goblins 1 and 2 must retreat 1 hex." in lines[0]
    assert lines[1:] == ["Goblin 1 retreats to 1211.", "Goblin 2 is destroyed. It had nowhere to go."]


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_battle_has_one_entry_for_each_death_and_a_name_for_each_unit(seed):
    played = skirmish(seed)
    chronicle, fielded = Chronicle(played), played.position.ever_fielded()
    entries = [chronicle.entry(line) for line in chronicle.lines()]
    deaths = [entry for entry in entries if "destroyed" in str(entry)]
    assert [entry.event.unit for entry in deaths if isinstance(entry.event, Destroyed)] == list(played.position.fallen)
    assert len(deaths) == len(played.position.fallen)
    assert len({chronicle.names.of_group([unit]) for unit in fielded}) == len(fielded)
