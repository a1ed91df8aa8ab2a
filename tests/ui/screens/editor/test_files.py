"""The map editor's files: what it saves, opens and keeps."""

from dataclasses import replace

import pygame

from mythfire.battle.model.board import Map
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Terrain
from mythfire.files.check import check_file
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.unit_list import unit_entries
from mythfire.files.formats.draft import draft_text
from mythfire.files.formats.tables import standard_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, home
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.mapgen.editing.draft import Draft, DraftMap
from tests.ui.screens.editor.helpers import (
    POND,
    click_tile,
    draft,
    draft_path,
    enter,
    paint,
    place_unit,
    save,
    start_from,
    substance,
    terrain,
)


def test_a_saved_map_is_sound_holds_its_own_tiles_and_opens_equal(player):
    disk.overwrite(Folder.TILES.path / "pond.yaml", POND)
    enter(player).click("Own tile: Pond")
    click_tile(player, (-2, 1))
    paint(player, "hills", 1808, 1810)
    save(player, "Map", "../Λίμνη: a")
    saved, (path,) = draft(player), Folder.MAPS.own().values()
    (Folder.TILES.path / "pond.yaml").unlink()
    assert check_file(path, standard_tables()) is FileKind.MAP
    assert "plain:" not in path.read_text(encoding="utf-8")
    start_from(player, "Maps", "../Λίμνη: a")
    assert draft(player) is not saved
    assert substance(draft(player).setup) == substance(saved.setup)


def test_a_scenario_is_saved_with_its_terms_and_played(player):
    editor = enter(player)
    place_unit(editor, "Hero", 910)
    place_unit(editor, "Dragon", 1310, "East")
    editor.click("Layer: Flying")
    editor.click_hex(1312)
    editor.press("5")
    for field, text in (("Briefing", "Slay them: both."), ("West's name", "ern")):
        editor.click(field)
        editor.press("End")
        editor.type(text)
    for control in ("East's points: plus", "Replacements", "Last turn: minus", "First: East"):
        editor.click(control)
    save(editor, "Scenario", "Two Dragons")

    path = Folder.SCENARIOS.path / "Two Dragons.yaml"
    battle = open_battle(path)
    setup = battle.setup
    assert check_file(path, standard_tables()) is FileKind.BATTLE
    assert battle.setup.seed is None
    assert substance(setup) == substance(draft(editor).setup)
    assert (setup.title, setup.briefing, setup.name_of(Side.WEST)) == ("Two Dragons", "Slay them: both.", "Western")
    assert (setup.players[Side.EAST].points, setup.replacements, setup.last_turn) == (30, True, 14)
    assert unit_entries(setup.units, Side.EAST) == ["dragon 1310", "dragon 1312 flying"]

    editor.click("Play")
    assert editor.screen.session.record.setup.units == setup.units
    assert editor.screen.session.position.side is Side.EAST
    assert substance(draft(enter(editor)).setup) == substance(setup)


def test_a_shipped_name_is_refused_and_an_own_file_is_replaced_only_on_request(player):
    editor = enter(player)
    save(editor, "Map", "Olympia")
    assert "A shipped map has that name" in editor.text
    assert not Folder.MAPS.own()
    editor.press("Esc")
    save(editor, "Map", "Mine")
    save(editor, "Map", "MINE")
    assert "Replace it?" in editor.text


def test_house_rules_stay_with_a_scenario_and_out_of_a_map(player):
    tables = replace(standard_tables(), terrain={**standard_tables().terrain, "lava": Terrain("lava")})
    plan = Map((LaidTile(Tile("plain"), (0, 0)),))
    disk.overwrite(draft_path(), draft_text(Draft(DraftMap(plan, tables)).setup))
    paint(enter(player), "lava", 403)
    save(player, "Map", "Etna")
    assert "save it as a scenario" in player.text
    player.click("As: Scenario")
    player.press("Enter")
    assert open_battle(Folder.SCENARIOS.path / "Etna.yaml").setup.board.terrain[403].name == "lava"


def test_a_draft_starts_blank_generated_or_from_a_scenario(player):
    editor = enter(player)
    start_from(editor, "Blank", "19 tiles")
    assert "19 tiles · 901 hexes" in editor.text
    start_from(editor, "Generated", "Forest")
    assert "woods" in terrain(editor, *draft(editor).board.hexes)
    paint(editor, "city", 1110, 1112)
    unsaved = draft(editor)
    start_from(editor, "Scenarios", "The Ford")
    assert "is kept under New or open, Drafts" in editor.text
    assert draft(editor).setup == open_battle(Folder.SCENARIOS.shipped()["the-ford"]).setup
    editor.press("Z")
    assert draft(editor) == unsaved


def test_a_bad_map_is_shown_with_its_error_and_hides_no_other(player):
    editor = enter(player)
    disk.overwrite(Folder.MAPS.path / "bad.yaml", "mythfire: map 1\ntiles: [nowhere 0000]\n")
    start_from(editor, "Maps", "bad.yaml")
    assert "line 2: Unknown tile 'nowhere'" in editor.text
    editor.press("Esc")
    editor.wait_for("Arcadia")


def test_the_draft_comes_back_after_the_window_is_closed(open_game):
    player = enter(open_game())
    paint(player, "rough", 1105, 1107)
    place_unit(player, "Hero", 910)
    before = draft(player)
    player.post(pygame.QUIT)
    player.frame()
    assert substance(draft(enter(open_game())).setup) == substance(before.setup)


def test_a_draft_that_cannot_be_read_is_set_aside(player):
    disk.overwrite(draft_path(), "mythfire: battel 1\n")
    assert "no kind of Mythfire file" in enter(player).text
    assert [path.read_text() for path in home().glob("trash/*/*")] == ["mythfire: battel 1\n"]


def test_a_draft_that_cannot_be_written_brings_a_warning(player):
    editor = enter(player)
    draft_path().parent.write_text("a file where the folder should be")
    paint(editor, "woods", 1110)
    editor.wait_for("The draft is not being kept")
