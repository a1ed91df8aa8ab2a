"""Goals, arrivals and breaking in the map editor."""

from mythfire.battle.model.goals import ExitGoal, HoldGoal, SlayGoal
from mythfire.battle.model.sides import Side
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage.folders import Folder
from tests.support import written
from tests.ui.screens.battle.helpers import position
from tests.ui.screens.editor.helpers import click_tile, draft, enter, place_unit, save, start_from, stroke

BY_HAND = """mythfire: battle 1
title: The boar
map: open-plain
first: west
last_turn: 8
breaks_at: 75%
west:
  units: [centaur 0910, hero 0911, hero on centaur1]
east:
  units: [ogre 1310, man 2010]
goals:
  - name: The bridge  # worth a fight
    hold: [1110, 1111]
    points: 2
  - {name: The Captain, for: east, slay: Hero1, wins: yes}
  - {name: The ships, exit: [2010, 1512], units: [man1, man2], points: 10}
arrivals:
  - {side: east, turn: 4, units: [ogre, 2 men], at: [2009]}
"""


def clicks(player, *names):
    for name in names:
        player.click(name)


def opened(player, text=BY_HAND):
    Folder.SCENARIOS.path.mkdir()
    path = written(Folder.SCENARIOS.path, text, "The boar.yaml")
    start_from(enter(player), "Scenarios", "The boar")
    return path


def saved(player, path):
    player.press("Ctrl+S", "Enter")
    player.click("Replace")
    return open_battle(path).setup


def named(setup, at):
    return [(unit.creature.kind, unit.hex) for unit in setup.units_named(setup.goals[at])]


def test_every_kind_is_set_saved_and_played(player):
    editor = enter(player)
    place_unit(editor, "Hero", 910)
    place_unit(editor, "Ogre", 1310, "East")
    editor.press("7")
    clicks(editor, "Add an arrival", "Side: East", "Turn: plus", *["Creature: Man"] * 3, "Take out: Man")
    editor.click_hex(1510)
    editor.press("6")
    editor.click("Add: Hold")
    assert "now ends after turn 15" in editor.text
    stroke(editor, 1109, 1110, 1111)
    editor.press("E")
    editor.click_hex(1109)
    clicks(editor, "Counts: Each turn", "Held by: East", "Points: minus", "Name of the goal")
    editor.press("Ctrl+A")
    editor.type("No: a  #1, bridge ")
    editor.click("Add: Slay")
    editor.click_hex(1310)
    clicks(editor, "East’s Man 2", "For: West", "Brings: Victory", "Add: Slay", "For: East", "The enemy’s leader")
    editor.click("Add: Exit")
    editor.click_hex(1112)
    editor.press("U")
    editor.click_hex(910)
    clicks(editor, "An army breaks", "Breaks at: minus")
    save(editor, "Scenario", "Mine")
    setup = open_battle(Folder.SCENARIOS.path / "Mine.yaml").setup
    assert setup.goals == (
        HoldGoal(name="No: a #1, bridge", hexes=(1110, 1111), points=4.5, each_turn=True, held_by=Side.EAST),
        SlayGoal(name="Quarry 1", side=Side.WEST, units=("ogre1", "man2"), wins=True),
        SlayGoal(name="Quarry 2", side=Side.EAST, units=("leader",), points=5),
        ExitGoal(name="Exit 1", hexes=(1112,), units=("hero1",), points=5),
    )
    [arrival] = setup.arrivals
    assert (arrival.side, arrival.turn, len(arrival.units), arrival.at) == (Side.EAST, 4, 2, (1510,))
    assert (setup.breaks_at, setup.last_turn) == (70, 15)
    editor.press("Esc")
    assert draft(enter(player)).setup.goals == setup.goals
    editor.press("P")
    assert position(editor).setup.goals == setup.goals


def test_what_is_unfinished_is_said_and_left_out(player):
    editor = enter(player)
    editor.press("7")
    editor.click("Add an arrival")
    editor.press("6")
    clicks(editor, "Add: Hold", "Add: Slay")
    assert "Left out until it has a hex" in editor.text
    editor.press("Ctrl+S")
    assert "leaves out 2 unfinished goals and 1 empty arrival" in editor.text
    editor.type("Mine")
    editor.press("Enter")
    assert open_battle(Folder.SCENARIOS.path / "Mine.yaml").setup.goals == ()
    editor.press("Z", "Z", "Z", "Z")
    assert (draft(editor).goals, draft(editor).last_turn) == ((), None)


def test_a_hand_written_file_keeps_all_that_was_not_edited(player):
    path = opened(player)
    saved(player, path)
    assert path.read_text("utf-8") == BY_HAND
    player.press("6", "N", "N")
    player.click("Points: plus")
    setup, text = saved(player, path), path.read_text("utf-8")
    assert "  - name: The bridge  # worth a fight\n    hold: [1110, 1111]\n" in text
    assert "units: [ogre, 2 men]" in text
    assert "breaks_at: 75%" in text
    assert max(map(len, text.splitlines())) < 72
    assert (named(setup, 1), setup.goals[2].points) == ([("hero", 911)], 11)


def test_goals_follow_their_units_and_go_with_the_last(player):
    path = opened(player)
    place_unit(player, "Man", 810)
    assert named(saved(player, path), 2) == [("man", 2010), ("man", 0)]
    player.press("E")
    player.click_hex(2010)
    assert "removed 1 unit from the goal “The ships”" in player.text
    player.click_hex(911)
    assert "removed the goal “The Captain”" in player.text
    player.press("7")
    player.click("Remove arrival 1")
    assert [goal.name for goal in saved(player, path).goals] == ["The bridge"]
    player.press("Z", "Z", "Z")
    assert named(draft(player).setup, 1) == [("hero", 911)]


def test_goals_follow_their_hexes_when_tiles_come_and_go(player):
    path = opened(player)
    places = [laid.place for laid in draft(player).plan.tiles]
    west = min(places)
    click_tile(player, (west[0] - 1, west[1]))
    setup = saved(player, path)
    ogre, man = (setup.units_by_id[name].hex for name in ("ogre1", "man1"))
    assert man != 2010
    assert (setup.goals[0].hexes[0], setup.goals[2].hexes[0]) == (ogre - 200, man)
    player.press("E")
    click_tile(player, player.screen.board.tile_place_at(player.spot(f"{ogre - 200:04d}")))
    assert "the goal “The bridge”" in player.text
    assert [goal.name for goal in saved(player, path).goals] == ["The ships"]


def test_a_goal_cannot_be_given_to_a_side_that_could_not_meet_it(player):
    opened(player, BY_HAND.replace("name: The ships,", "name: The ships, for: east,"))
    before = draft(player)
    player.press("6", "N", "N")
    player.click("For: West")
    assert "East’s Man could not use it" in player.text
    player.press("U")
    player.click_hex(911)
    player.press("7")
    player.click("Side: West")
    assert draft(player) == before


def test_the_panels_fit_the_smallest_window(open_game):
    player = open_game((1024, 640))
    opened(player, BY_HAND.replace("The bridge", "W" * 60))
    for key in ("6", "N", "N", "7", "5"):
        player.press(key)
        assert player.layout_faults() == []
