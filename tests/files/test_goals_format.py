"""A battle's goals and arrivals, as they are read and saved."""

import pytest

import mythfire
from mythfire.ai.army.muster import with_computer_armies
from mythfire.battle.record import Record
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
from tests.support import battle, battle_text, play, written

KEYS = {
    "last_turn": 8,
    "breaks_at": 75,
    "goals": [
        {"name": "No: a #1 bridge", "hold": ["1111"], "points": 1.5, "each_turn": True, "held_by": "east"},
        {"name": "The boar", "for": "west", "slay": ["ogre1", "ogre2"], "wins": True},
        {"name": "The ships", "for": "east", "exit": ["1115"], "units": ["man2"], "points": 10},
    ],
    "arrivals": [{"side": "east", "turn": 1, "units": ["ogre", "man"], "at": ["1117"], "identities": {"man3": "Ajax"}}],
}


def test_a_save_keeps_them_whole(tmp_path):
    scenario = written(tmp_path, battle_text("man 1105", "man 1115, ogre 1116", **KEYS))
    game = play(mythfire.load(scenario), "end", "end", "enter man3 1117", "exit man2")
    game.save(tmp_path / "save.yaml")
    assert mythfire.load(tmp_path / "save.yaml").state() == game.state()
    assert open_battle(tmp_path / "save.yaml").setup == open_battle(scenario).setup


def test_an_army_that_is_bought_beside_many_arrivals_can_be_saved(tmp_path):
    arrivals = [{"side": "west", "turn": 2, "units": ["399 goblins"]}]
    text = battle_text("", "man 1115", arrivals=arrivals).replace('{"units": [""]}', "{}")
    battle = Record(with_computer_armies(open_battle(written(tmp_path, text)).setup, seed=1))
    assert open_battle(written(tmp_path, save_text(battle))).setup == battle.setup


def test_goals_follow_their_units_when_the_other_army_is_bought(tmp_path):
    text = battle_text("", "man 1115, ogre 1116", **KEYS).replace('{"units": [""]}', "{}")
    setup = open_battle(written(tmp_path, text.replace("man2", "man1").replace("man3", "man2"))).setup
    setups = [with_computer_armies(setup, seed) for seed in range(10)]
    assert len({each.goals for each in setups}) > 1
    for each in setups:
        assert [(unit.creature.kind, unit.side) for unit in each.units_named(each.goals[1])] == [("ogre", "east")] * 2
        assert [unit.hex for unit in each.units_named(each.goals[2])] == [1115]
        assert len(each.units_by_id) == len(each.units) + 2


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"goals": [{"name": "A", "hold": ["1110"]}], "last_turn": None}, "needs a 'last_turn'"),
        ({"goals": [{"name": "A", "points": 1}]}, "This one has none"),
        ({"goals": [{"name": "A", "hold": ["1110"], "slay": ["man1"]}]}, "This one has hold and slay"),
        ({"goals": [{"name": "A", "hold": ["9090"]}]}, "no hex 9090"),
        ({"goals": [{"name": "A", "slay": ["men2"]}]}, "Did you mean 'man2'"),
        ({"goals": [{"name": "A", "slay": ["leader"]}]}, "'for' one side"),
        ({"goals": [{"name": "A", "slay": ["man1"], "each_turn": True}]}, "Only a goal with 'hold'"),
        ({"goals": [{"name": "A", "exit": ["1110"], "points": 3}]}, "scores the cost of each unit"),
        ({"goals": [{"name": "A", "for": "west", "exit": ["1110"], "units": ["man2"]}]}, "man2 could not use it"),
        ({"goals": [{"name": "A", "fore": "west", "hold": ["1110"]}]}, "Did you mean 'for'"),
        ({"goals": [{"name": "A" * 61, "hold": ["1110"]}]}, "limit of 60 characters"),
        ({"arrivals": [{"side": "east", "turn": 2, "units": ["orge"]}]}, "Did you mean 'ogre'"),
        ({"arrivals": [{"side": "east", "turn": 2, "units": ["400 men", "ogre"]}]}, "limit of 400 units"),
        ({"arrivals": [{"side": "east", "turn": 2, "units": ["9999 men"]}]}, "limit of 400 units"),
        ({"arrivals": [{"side": "east", "turn": 2, "units": ["man 2007"]}]}, "hexes go under 'at'"),
        ({"arrivals": [{"side": "east", "turn": 2, "units": []}]}, "at least one unit"),
        ({"goals": [{"name": " ", "hold": ["1110"]}]}, "needs a name"),
        ({"breaks_at": 0.75}, "from 1 to 100"),
    ],
)
def test_a_fault_is_named(keys, cause):
    with pytest.raises(mythfire.FileError, match=cause):
        battle("man 1105", "man 1115", **{"last_turn": 5} | keys)


def typed(folder, text):
    return open_battle(written(folder, battle_text("man 1105", "ogre 1115", last_turn=5) + text + "\n")).setup


@pytest.mark.parametrize(
    ("as_typed", "usual"),
    [
        ("goals: [{name: A, slay: ogre1}]", "goals: [{name: A, slay: [ogre1]}]"),
        ("goals: [{name: A, slay: [Ogre1, Man 1], for: Both}]", "goals: [{name: A, slay: [ogre1, man1]}]"),
        ("goals: [{name: A, hold: 1110, 1111, wins}]", "goals: [{name: A, hold: [1110, 1111], wins: true}]"),
        ("goals:\n  name: A\n  hold: 910\n  held_by: nobody", "goals: [{name: A, hold: [0910]}]"),
        (
            "arrivals: {side: East, turn: 2, units: Ogres, 2 men}",
            "arrivals: [{side: east, turn: 2, units: [ogre, man, man]}]",
        ),
        ("arrivals: [{side: east, turn: 2, units: {men: 2}}]", "arrivals: [{side: east, turn: 2, units: [man, man]}]"),
        ("breaks_at: 75 %", "breaks_at: 75"),
    ],
)
def test_they_are_read_as_people_type_them(tmp_path, as_typed, usual):
    assert typed(tmp_path, as_typed) == typed(tmp_path, usual)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("goals:\n  name: A\n  slay: ogre2", "line 10: No unit 'ogre2'"),
        ("arrivals: [{side: east, turn: 2, units: ogre, man, man}]", "put a list in brackets"),
    ],
)
def test_a_slip_is_pointed_at(tmp_path, text, cause):
    with pytest.raises(mythfire.FileError, match=cause):
        typed(tmp_path, text)
