"""The editor loses nothing: not a draft, not an edit by hand, and not what it does not edit."""

import pygame
import pytest

from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.draft import drafts_folder, kept_drafts
from mythfire.files.formats.tables import standard_tables
from mythfire.files.formats.tables_writing import tables_data
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, home
from mythfire.files.yaml.writing import to_yaml
from tests.support import SAMPLES
from tests.ui.screens.editor.helpers import POND, draft, draft_path, enter, paint, place_unit, save, start_from, terrain
from tests.ui.screens.muster.helpers import clicks

AMBUSH = """# my notes
mythfire: battle 1
title: Ambush
tables: house
seed: 7
first: west
map: open-plain
west: {units: [hero 0910]}
east: {seat: hard, units: [man 1310]}  # the prey
orders: [walk hero1 1010]
"""


def house_rules(hero_cost):
    data = tables_data(standard_tables())
    data["creatures"]["hero"]["cost"] = hero_cost
    disk.overwrite(Folder.TABLES.path / "house.yaml", to_yaml({"mythfire": "tables 1"} | data))


@pytest.fixture
def ambush(player):
    house_rules(4)
    disk.overwrite(path := Folder.SCENARIOS.path / "ambush.yaml", AMBUSH)
    start_from(enter(player), "Scenarios", "Ambush")
    return path


def close(player):
    player.post(pygame.QUIT)
    player.frame()


def trashed():
    return [path.read_text(encoding="utf-8") for path in home().glob("trash/*/*")]


def test_two_windows_keep_a_draft_each_and_both_can_be_continued(open_game):
    first, second = enter(open_game()), enter(open_game())
    paint(first, "woods", 1110)
    paint(second, "hills", 1110)
    close(first)
    close(second)
    later = enter(open_game())
    found = terrain(later, 1110)
    start_from(later, "Drafts", "Untitled")
    assert sorted(found + terrain(later, 1110)) == ["hills", "woods"]
    close(later)
    assert len(kept_drafts()) == 2


def test_opening_another_keeps_only_a_draft_that_has_unsaved_work(open_game):
    player = enter(open_game((1024, 640)))
    paint(player, "woods", 1110)
    start_from(player, "Blank", "19 tiles")
    start_from(player, "Blank", "1 tile")
    close(player)
    assert len(kept_drafts()) == 2
    later = enter(open_game((1024, 640)))
    clicks(later, "New or open")
    assert later.layout_faults() == []
    clicks(later, "From: Drafts", "Delete", "Undo delete", "Start: Untitled")
    assert terrain(later, 1110) == ["woods"]


def test_a_draft_that_is_deleted_in_the_same_visit_stays_deleted(player):
    paint(enter(player), "woods", 1110)
    start_from(player, "Blank", "1 tile")
    assert not clicks(player, "New or open", "From: Drafts", "Delete", "From: Drafts").has("Start:")


def test_the_lone_draft_of_the_first_release_is_continued(open_game):
    disk.overwrite(draft_path(), (SAMPLES / "save.yaml").read_bytes())
    player = enter(open_game())
    assert draft(player).title == open_battle(SAMPLES / "save.yaml").setup.title
    paint(player, "city", 1110)
    close(player)
    assert len(kept_drafts()) == 1
    assert terrain(enter(open_game()), 1110) == ["city"]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_map_that_was_edited_by_hand_is_not_replaced_unasked(open_game, restarts):
    player, path = enter(open_game()), Folder.MAPS.path / "Mine.yaml"
    save(player, "Map", "Mine")
    if restarts:
        close(player)
    path.write_text(by_hand := path.read_text() + "west: {edge: [0008]}\n")
    player = enter(open_game()) if restarts else player
    paint(player, "woods", 1110)
    player.press("Ctrl+S", "Enter")
    assert "The file has changed" in player.text
    player.click("Replace")
    assert by_hand in trashed()


def test_a_scenario_keeps_all_that_was_not_edited_also_after_a_restart(player, ambush, open_game):
    place_unit(player, "Man", 810)
    paint(player, "woods", 1105)
    close(player)
    later = enter(open_game())
    later.press("Ctrl+S", "Enter", "Enter")
    wanted = AMBUSH.replace("0910]", "0910, man 0810]").replace("plain\n", "plain\nterrain:\n  woods: ['1105']\n")
    assert ambush.read_text() == wanted
    later.press("P")
    assert later.screen.session.record.setup.seed == 7


def test_a_map_keeps_its_comments_its_zones_and_its_files_name(player):
    text = "mythfire: map 1\ntitle: Home # sweet\ntiles:\n- plain 0000 # first\nwest: {edge: [0003], zone: [0201]}\n"
    disk.overwrite(path := Folder.MAPS.path / "other-name.yml", text)
    start_from(enter(player), "Maps", "Home")
    paint(player, "woods", 403)
    player.press("Ctrl+S", "Enter", "Enter")
    assert path.read_text() == text.replace("west", "terrain:\n  woods: ['0403']\nwest")


@pytest.mark.parametrize(("answer", "orders"), [("Keep the orders", 1), ("Save without", 0)])
def test_an_edit_that_spoils_the_orders_brings_a_question(player, ambush, answer, orders):
    paint(player, "lake", 1010)
    player.press("Ctrl+S", "Enter")
    assert "Order 1, “walk hero1 1010”, is refused" in player.text
    clicks(player, answer, "Replace")
    assert len(open_battle(ambush).orders) == orders


def test_a_new_scenario_cannot_take_the_name_of_a_save(player):
    disk.overwrite(Folder.SAVES.path / "troy.yaml", (SAMPLES / "save.yaml").read_bytes())
    save(enter(player), "Scenario", "Troy")
    assert "A saved battle has that name" in player.text
    assert not Folder.SCENARIOS.own()


def test_a_draft_follows_the_tables_that_it_links_to(player, ambush):
    place_unit(player, "Man", 810)
    house_rules(12)
    player.wait_for("13 of 20 points")
    player.press("Ctrl+S", "Enter", "Enter")
    assert ambush.read_text() == AMBUSH.replace("0910]", "0910, man 0810]")


def test_tables_that_have_gone_are_copied_in_after_a_question(player, ambush):
    (Folder.TABLES.path / "house.yaml").unlink()
    player.press("Ctrl+S", "Enter")
    assert "A file that it links to has gone" in player.text
    player.press("Enter", "Enter")
    battle = open_battle(ambush)
    assert (battle.setup.units[0].creature.cost, battle.setup.seed, len(battle.orders)) == (4, 7, 1)
    assert "# my notes" in ambush.read_text()


def test_a_tile_that_is_written_meanwhile_shows_in_the_palette_and_on_its_map(player):
    enter(player)
    disk.overwrite(Folder.TILES.path / "pond.yaml", POND)
    disk.overwrite(Folder.MAPS.path / "wet.yaml", "mythfire: map 1\ntiles: [pond 0000]\n")
    player.wait(0.5)
    assert player.has("Own tile: Pond")
    start_from(player, "Maps", "wet")
    disk.overwrite(Folder.TILES.path / "pond.yaml", POND.replace("lake", "swamp"))
    player.wait(0.5)
    assert terrain(player, 403) == ["swamp"]


@pytest.mark.parametrize(
    "leave",
    [
        close,
        lambda player: player.press("Esc", "Esc") if player.app.router.focus else player.press("Esc"),
        lambda player: player.click("Back"),
        lambda player: player.click("Play"),
        lambda player: player.drop(SAMPLES / "save.yaml"),
    ],
)
def test_leaving_a_draft_that_cannot_be_written_asks_first(player, leave):
    enter(player)
    drafts_folder().write_text("a file where the folder should be")
    paint(player, "woods", 1110)
    leave(player)
    assert "The draft could not be autosaved" in player.text
    drafts_folder().unlink()
    clicks(player, "Cancel", "Back")
    assert terrain(enter(player), 1110) == ["woods"]
