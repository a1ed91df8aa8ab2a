"""Units and terms in the map editor."""

from dataclasses import replace

import pytest

from mythfire.battle.model.sides import Side
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.draft import draft_text
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder
from tests.ui.screens.editor.helpers import draft, draft_path, enter, paint, place_unit, units


def test_riders_mount_and_fliers_carry_them(player):
    editor = enter(player)
    place_unit(editor, "Pegasus", 1110)
    place_unit(editor, "Hero", 1110)
    editor.press("F")
    editor.click_at(editor.unit_spot(draft(editor).forces, "pegasus1"))
    editor.drag(editor.unit_spot(draft(editor).forces, "pegasus1"), editor.spot(1107))
    assert units(editor) == ["pegasus 1107 flying", "hero on pegasus1"]
    assert "5 of 20 points" in editor.text
    paint(editor, "lake", 1107)
    editor.press("4")
    assert units(editor) == ["pegasus 1107 flying", "hero on pegasus1"]
    editor.press("Z")

    editor.drag(editor.unit_spot(draft(editor).forces, "hero1"), editor.spot(1112))
    assert units(editor) == ["pegasus 1107 flying", "hero 1112"]
    editor.press("E")
    editor.click_hex(1107)
    assert units(editor) == ["hero 1112"]


def test_units_go_only_where_the_rules_let_them(player):
    editor = enter(player)
    place_unit(editor, "Roc", 1110)
    editor.press("F")
    editor.click_hex(1110)
    assert "The Roc cannot land" in editor.text
    place_unit(editor, "Ogre", 1110, "East")
    assert "enemies never share a hex" in editor.text
    assert (units(editor), units(editor, Side.EAST)) == (["roc 1110"], [])


def test_a_typed_title_is_one_step_of_undo(player):
    editor = enter(player)
    editor.press("5")
    editor.click("Title")
    editor.type("Tro")
    editor.type("y")
    assert draft(editor).title == "Troy"
    editor.press("Ctrl+Z")
    assert "Tro" not in editor.text


def test_a_field_without_both_armies_goes_to_the_muster(player):
    editor = enter(player)
    place_unit(editor, "Hero", 910)
    editor.press("P")
    assert "East, take the screen" in editor.text


def test_units_without_a_leader_are_pointed_out(player):
    editor = enter(player)
    place_unit(editor, "Ogre", 1110)
    assert "Out of command: 1 unit" in editor.text
    place_unit(editor, "Man", 1112)
    assert "Out of command" not in editor.text


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_everything_fits(open_game, size):
    setup = open_battle(Folder.SCENARIOS.shipped()["the-ford"]).setup
    players = {side: replace(player, name="Ω" * 60) for side, player in setup.players.items()}
    disk.overwrite(draft_path(), draft_text(replace(setup, title="W" * 60, players=players)))
    player = enter(open_game(size))
    for key in ("1", "2", "3", "4", "5", "O", "Esc"):
        player.press(key)
        assert player.layout_faults() == []


def test_a_draft_is_tried_against_the_computer(player):
    editor = enter(player)
    place_unit(editor, "Hero", 910)
    editor.press("5")
    editor.click("East's seat: Easy")
    assert not draft(editor).sets_seats
    editor.click("Play")
    assert "The armies are revealed" in editor.text
