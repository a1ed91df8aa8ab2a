"""Making house rules in the window, and playing under them."""

from dataclasses import replace

import pygame
import pytest

from mythfire.art.palette import LIVERY
from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.draft import origin_of, relinked, text_to_save
from mythfire.files.formats.header import open_document
from mythfire.files.formats.map import read_map
from mythfire.files.formats.settings import load_settings
from mythfire.files.formats.tables import open_tables, standard_tables
from mythfire.files.house_rules import chosen_tables, house_rules_text
from mythfire.files.pictures.reading import picture_of
from mythfire.files.storage.folders import Folder, files_in
from mythfire.geometry.hexes import parse_hex
from mythfire.play.tables_draft import tables_drafts_folder
from mythfire.ui.board.counter_art import figure
from tests.files.test_house_rules import house, png, svg
from tests.support import SAMPLES

GORGON = "creatures: {gorgon: {cost: 4, size: medium, defense: 2, walk: 4}, man: {defense: 3}}"


def clicks(player, *names):
    for name in names:
        player.click(name)
    return player


def test_edits_are_saved_as_what_differs_and_then_used(player, tmp_path):
    clicks(player, "House rules", "Creature: Centaur", "Defense: plus", "Walks: plus", "Reset Walks", "Remove", "Undo")
    clicks(player, "New creature").type("Sea Serpent")
    player.press("Enter")
    (tmp_path / "large.png").write_bytes(png(1100, 550))
    player.drop(tmp_path / "large.png")
    clicks(player, "Attack 1: Nearest: plus", "Add an attack")
    assert not player.layout_faults()
    clicks(player, "Page: Combat", "In hand: AX", "Odds 1, die 6", "Page: Terrain", "Woods: Impassable")
    edited = player.screen.tables
    assert "Save these house rules?" in clicks(player, "Back").text
    player.press("Enter", "Enter")
    path = Folder.TABLES.path / load_settings().tables
    assert open_tables(path) == edited
    assert "centaur: {defense: 3}\n  sea-serpent:" in path.read_text()
    assert "HOUSE RULES" in clicks(player, "Quick battle", "The Ford").text
    assert player.screen.tables == edited


def killed(player):
    """Once the last edit is on disk. No screen hears that it closes."""
    player.screen.workspace.draft.autosave.flush()
    player.app.screens.clear()
    player.app.files_seen.clear()
    player.app.go_home()
    player.frame(0.02)
    return player


def test_after_a_kill_the_editor_opens_on_the_draft_with_its_picture_and_saves_it_to_its_file(player, tmp_path):
    clicks(player, "House rules", "Defense: plus", "Save and use").press("Enter")
    (tmp_path / "face.png").write_bytes(png())
    player.drop(tmp_path / "face.png")
    edited = player.screen.tables
    player.app.change_setting("tables", "")
    assert "My rules" in clicks(killed(player), "House rules").text
    assert clicks(player, "Save and use").screen.tables == edited == open_tables(Folder.TABLES.path / "My rules.yaml")
    assert not files_in(tables_drafts_folder())


@pytest.mark.parametrize("way", [("Back", "Discard"), ("New or open", "New house rules", "Discard"), ("Undo",)])
def test_a_draft_outlives_closing_every_screen_and_is_gone_once_it_is_given_up(player, way):
    edited = clicks(player, "House rules", "Defense: plus").screen.tables
    player.app.go_home()
    player.frame(0.02)
    assert clicks(player, "House rules").screen.tables == edited
    clicks(player, "Defense: minus", "Walks: plus", *way).app.go_home()
    assert not files_in(tables_drafts_folder())


def test_a_draft_asks_before_it_replaces_a_file_that_has_changed_since(player):
    clicks(player, "House rules", "Defense: plus", "Save and use").press("Enter")
    killed(clicks(player, "Walks: plus"))
    (Folder.TABLES.path / "My rules.yaml").write_text(theirs := house_rules_text(standard_tables()))
    assert "The file has changed" in clicks(player, "House rules", "Save and use").text
    clicks(player, "Keep both")
    assert (Folder.TABLES.path / "My rules.yaml").read_text() == theirs


def test_two_windows_on_one_draft_each_keep_their_own_edits(player):
    first = clicks(player, "House rules", "Defense: plus").screen.workspace
    second = clicks(killed(player), "House rules", "Walks: plus").screen.tables
    first.put(replace(first.creature, cost=9))
    first.draft.autosave.flush()
    killed(player)
    kept = [open_tables(path) for path in files_in(tables_drafts_folder())]
    assert kept in ([first.tables, second], [second, first.tables])


def test_a_damaged_draft_is_set_aside_and_one_that_cannot_be_written_is_told(player):
    house(tables_drafts_folder(), "creatures: {man: {defense: x}}")
    assert "The last draft cannot be read" in clicks(player, "House rules").text
    tables_drafts_folder().rmdir()
    tables_drafts_folder().touch()
    clicks(player, "OK", "Defense: plus").app.navigation.ask_to_quit()
    player.wait_for("could not be autosaved")
    assert "The draft is not being kept" in clicks(player, "Cancel").text


def test_a_bad_picture_is_explained_and_changes_nothing(player, tmp_path):
    (tmp_path / "bad.png").write_bytes(png()[:30])
    clicks(player, "House rules").drop(tmp_path / "bad.png")
    assert "damaged PNG" in player.text
    assert clicks(player, "OK").screen.tables == standard_tables()


def test_a_picture_is_taken_while_the_refusal_of_the_last_is_still_up(player, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"jpeg")
    (tmp_path / "good.png").write_bytes(png())
    clicks(player, "House rules").drop(tmp_path / "photo.jpg")
    player.drop(tmp_path / "good.png")
    assert clicks(player, "OK").screen.tables.creatures["amazon"].picture


def test_a_picture_dropped_elsewhere_is_told_where_it_goes(player, tmp_path):
    (tmp_path / "gorgon.svg").write_bytes(svg())
    player.drop(tmp_path / "gorgon.svg")
    assert "This is a picture" in player.text


def test_a_new_creature_is_in_sight_as_the_army_builder_opens(open_game):
    house(Folder.TABLES.path, GORGON)
    player = clicks(open_game(tables="house"), "Armies", "New army")
    assert player.text.index("Gorgon") < player.text.index("Amazon")


def test_the_list_of_campaigns_says_which_have_house_rules(player):
    Folder.CAMPAIGNS.path.mkdir(parents=True)
    (Folder.CAMPAIGNS.path / "theirs.yaml").write_text(
        f"mythfire: campaign 1\ntheatre: hellas\ntables: {{extends: standard, {GORGON}}}\n"
    )
    clicks(player, "Campaign").wait_for("House rules")


def test_nothing_is_exported_under_the_standard_tables_for_want_of_the_chosen_ones(open_game):
    player = clicks(open_game(tables="lost.yaml"), "Scenarios")
    player.wait_for("pick others under Tables")
    assert "“lost” cannot be used" in clicks(player, "Export").text


def test_tables_that_have_gone_bar_a_new_battle_until_others_are_picked(open_game):
    player = clicks(open_game(tables="lost.yaml"), "Quick battle", "The Ford")
    assert "“lost” cannot be used" in player.text
    assert clicks(player, "Tables", "Standard", "The Ford").screen.tables == standard_tables()


def test_a_scenario_keeps_its_own_tables_unless_the_player_sets_them_aside(open_game):
    chosen = open_tables(house(Folder.TABLES.path, GORGON))
    Folder.SCENARIOS.path.mkdir()
    (Folder.SCENARIOS.path / "mine.yaml").write_text(
        "mythfire: battle 1\nmap: open-plain\ntables: {extends: standard, creatures: {man: {cost: 2}}}\nwest:\neast:\n"
    )
    player = clicks(open_game(tables="house"), "Scenarios")
    player.wait_for("Its own house rules. Changed: Man.")
    clicks(player, "Use the chosen tables instead").wait_for("House rules “house”")
    assert player.screen.tables == chosen


def test_the_map_editor_takes_other_tables_and_saves_them_with_the_scenario(player):
    chosen = open_tables(house(Folder.TABLES.path, GORGON))
    clicks(player, "Map editor", "Tables", "house", "Tool: Units", "Creature: Gorgon").click_hex(1010)
    assert "Unknown creature 'gorgon'" in clicks(player, "Tables", "Standard").text
    clicks(player, "OK", "Save").type("Lair")
    player.press("Enter")
    setup = open_battle(Folder.SCENARIOS.path / "Lair.yaml").setup
    assert (setup.tables, setup.units[0].creature.kind) == (chosen, "gorgon")


@pytest.mark.parametrize("picks_them_later", [True, False])
def test_a_shipped_scenario_is_edited_and_saved_under_house_rules(picks_them_later):
    path = Folder.SCENARIOS.shipped()["the-ford"]
    chosen = chosen_tables(house(Folder.TABLES.path, GORGON).name)
    origin = origin_of(
        Folder.SCENARIOS, path, path.read_text(), open_battle(path, None if picks_them_later else chosen).setup
    )
    setup = replace(open_battle(path, chosen).setup, title="Mine")
    assert relinked(Folder.SCENARIOS, setup, origin) is None
    text, loss = text_to_save(Folder.SCENARIOS, setup, origin)
    (copy := Folder.TABLES.path / "copy.yaml").write_text(text)
    assert (open_battle(copy).setup.tables, loss) == (chosen.tables, "")


def test_the_map_editor_draws_zones_and_erases_a_printed_road(player):
    Folder.MAPS.path.mkdir()
    (Folder.MAPS.path / "lane.yaml").write_text(f"mythfire: map 1\ntiles: ['{SAMPLES / 'tile.yaml'} 0000']\n")
    clicks(player, "Map editor", "New or open", "From: Maps", "Start: lane", "Tool: Zones").click_hex("0403")
    clicks(player, "Tool: Roads", "Mode: Erase").click_hex("0403")
    clicks(player, "Save").type("Cut")
    player.press("Enter")
    plan = read_map(open_document(Folder.MAPS.path / "Cut.yaml"), standard_tables().terrain)
    board, middle = Board(plan, standard_tables().terrain), parse_hex("0403")
    assert middle in board.zones[Side.WEST]
    assert [board.has_road(place) for place in (middle - 1, middle, middle + 1)] == [True, False, True]


def test_pictures_of_one_kind_do_not_mix_and_a_silhouette_takes_each_sides_color(player):
    def middle(raw, side):
        return figure(Likeness("ogre", picture_of(raw)), side, 40).get_at((20, 25))

    assert middle(png(), Side.WEST) != middle(png(pixel=b"\xff\0\0\xff"), Side.WEST)
    assert [middle(svg(), side) for side in Side] == [pygame.Color(LIVERY[side].figure) for side in Side]
