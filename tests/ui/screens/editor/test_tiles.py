"""Laying tiles in the map editor."""

import pygame
import pytest

from mythfire.battle.model.board import Map
from mythfire.battle.model.sides import Side
from mythfire.files.formats.draft import draft_text
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import axial
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.mapgen.editing.draft import Draft, DraftMap
from mythfire.mapgen.field_shape import FieldShape
from tests.ui.screens.editor.helpers import (
    OWN_HOMES,
    POND,
    click_tile,
    draft,
    draft_path,
    enter,
    enter_with_tiles,
    paint,
    place_unit,
    start_from,
    stroke,
    tiles,
    units,
)


def test_tiles_are_laid_replaced_turned_and_removed(player):
    editor = enter(player)
    editor.click("Tile: Badlands")
    editor.press("R", "R", "Shift+R")
    click_tile(editor, (2, -1))
    click_tile(editor, (0, 0))
    assert (len(tiles(editor)), tiles(editor)[2, -1], tiles(editor)[0, 0]) == (8, ("badlands", 1), ("badlands", 1))
    editor.press("T")
    click_tile(editor, (0, 0))
    editor.press("E")
    click_tile(editor, (2, -1))
    assert (len(tiles(editor)), tiles(editor)[0, 0]) == (7, ("badlands", 2))

    editor.click("Tile: Acropolis")
    click_tile(editor, (0, 0), pygame.BUTTON_RIGHT)
    click_tile(editor, (0, 1))
    assert tiles(editor)[0, 1] == ("badlands", 2)


def test_the_tile_in_hand_is_shown_at_the_free_place_under_the_pointer(player):
    editor = enter(player)
    spot = editor.screen.board.tile_spot((1, -2))

    def brightness():
        return editor.window.get_surface().get_at(editor.pixel((spot[0] + 30, spot[1] + 30))).r

    assert brightness() < 40
    editor.point_at(spot)
    assert brightness() > 120


@pytest.mark.parametrize(
    ("places", "mode", "aim", "reason"),
    [
        ([(0, 0)], "E", (0, 0), "at least one tile"),
        ([(0, 0), (0, 1), (0, 2)], "E", (0, 1), "fall into pieces"),
        ([(0, row) for row in range(7)], "A", (2, 2), "must touch another"),
        ([(0, row) for row in range(14)], "A", (0, 14), "more than 100 columns or rows"),
        (FieldShape(6, fair=False).places, "A", (10, 6), "at most 127 tiles"),
    ],
)
def test_a_refused_tile_says_why(player, places, mode, aim, reason):
    enter_with_tiles(player, places).press(mode, "-")
    click_tile(player, aim)
    assert reason in player.text
    assert len(tiles(player)) == len(places)


def test_the_palette_filters_and_a_bad_tile_hides_no_other(player):
    disk.overwrite(Folder.TILES.path / "pond.yaml", POND)
    disk.overwrite(Folder.TILES.path / "broken.yaml", "mythfire: tile 1\nterrain: {lava: [0403]}\n")
    enter(player).click("Show: Rivers")
    assert player.has("Tile: Oxbow")
    assert not player.has("Tile: Badlands")
    player.click("Show: Yours")
    assert player.has("Own tile: Pond")
    assert "broken.yaml line 2: Unknown terrain 'lava'" in player.text


def test_a_new_tile_renames_hexes_and_moves_nothing(player):
    editor = enter(player)
    paint(editor, "woods", 1105)
    editor.press("3")
    stroke(editor, 1107, 1108)
    place_unit(editor, "Hero", 1110)

    def on_screen():
        plan, camera = draft(editor).plan, editor.screen.board.camera
        places = [*plan.terrain, *plan.roads[0], draft(editor).units[0].hex]
        return [length for place in places for length in camera.spot(axial(place))]

    before = on_screen()
    editor.press("1")
    editor.click_at(editor.screen.board.tile_spot((-2, 1)))
    assert units(editor) == ["hero 1810"]
    assert on_screen() == pytest.approx(before, abs=1.5)
    editor.press("Z")
    assert units(editor) == ["hero 1110"]
    assert on_screen() == pytest.approx(before, abs=1.5)


def test_what_an_edit_removes_is_told_and_undo_brings_it_back(player):
    editor = enter(player)
    paint(editor, "woods", 1102, 1103)
    place_unit(editor, "Hero", 1104)
    before = draft(editor)
    editor.press("1", "E")
    click_tile(editor, (0, -1))
    assert "also removed 1 unit and 2 painted hexes" in editor.text
    editor.press("Z")
    assert draft(editor) == before
    paint(editor, "lake", 1104)
    assert "also removed 1 unit" in editor.text
    assert not units(editor)


def test_a_maps_own_homes_survive_editing(player):
    disk.overwrite(Folder.MAPS.path / "homestead.yaml", OWN_HOMES)
    start_from(enter(player), "Maps", "Homestead")
    click_tile(player, (0, -1))
    board = draft(player).board
    assert (board.edges[Side.WEST], board.zones[Side.WEST]) == ({10}, {10, 109, 110})
    player.click("Use the usual zones")
    assert len(draft(player).board.zones[Side.WEST]) > 3


def test_a_tile_is_chosen_and_laid_in_a_free_place_by_keys_alone(player):
    editor = enter(player)
    editor.tab_to("Tile: Acropolis")
    editor.press("Right", "Enter", "N", "N", "R", "Enter")
    [(place, laid)] = [each for each in tiles(editor).items() if each[1][0] != "plain"]
    assert (laid, len(tiles(editor))) == (("badlands", 1), 8)
    assert editor.screen.board.camera.area.collidepoint(editor.screen.board.tile_spot(place))


def test_a_tile_that_came_with_a_map_is_in_the_palette(player):
    plan = Map((LaidTile(Tile("far-shore"), (0, 0)),))
    disk.overwrite(draft_path(), draft_text(Draft(DraftMap(plan, standard_tables())).setup))
    enter(player).click("Own tile: Far shore")
    click_tile(player, (0, 1))
    assert tiles(player)[0, 1] == ("far-shore", 0)
