"""The map editor, worked by posted mouse and key events."""

from dataclasses import replace

import pygame
import pytest

from mythfire.ai.fields.hexagon import Hexagon
from mythfire.files.battle_file import open_battle
from mythfire.files.checking import check_file
from mythfire.files.document import Kind
from mythfire.files.draft_file import draft_path, draft_text
from mythfire.files.folders import Shelf, home
from mythfire.files.tables_file import standard_tables
from mythfire.files.unit_list import unit_entries
from mythfire.files.writing import write_atomically
from mythfire.rules.hexes import axial
from mythfire.rules.sides import Side
from mythfire.rules.tables import Terrain
from mythfire.rules.tiles import LaidTile, Map, Tile
from mythfire.ui.editor.drafting.draft import Draft, Ground
from mythfire.ui.editor.screen import EditorScreen

POND = "mythfire: tile 1\nterrain: {lake: [0403]}\n"
OWN_HOMES = """mythfire: map 1
title: Homestead
tiles: [plain 0000, plain 0100]
west: {edge: [0003], zone: [0003, 0102, 0103]}
"""


def enter(player):
    player.app.push(EditorScreen(player.app))
    player.frame()
    return player


@pytest.fixture
def editor(player):
    """On seven blank tiles, whose center is hex 1110."""
    return enter(player)


def enter_with_tiles(player, places):
    plan = Map(tuple(LaidTile(Tile("plain"), place) for place in places))
    write_atomically(draft_path(), draft_text(Draft(Ground(plan, standard_tables())).setup))
    return enter(player)


def draft(player):
    return player.screen.bench.draft


def terrain(player, *places):
    return [draft(player).board.terrain[place].name for place in places]


def units(player, side=Side.WEST):
    return unit_entries(draft(player).units, side)


def tiles(player):
    return {laid.place: (laid.tile.name, laid.facing) for laid in draft(player).plan.tiles}


def click_tile(player, place, button=pygame.BUTTON_LEFT):
    """Pans to the place first, if it is out of view."""
    view = player.screen.board
    if not view.camera.area.inflate(-20, -150).collidepoint(view.tile_spot(place)):
        middle = pygame.Vector2(view.camera.area.center)
        player.drag(middle, 2 * middle - view.tile_spot(place), pygame.BUTTON_RIGHT)
    player.click_at(view.tile_spot(place), button)


def stroke(player, *places):
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.pixel(player.spot(places[0])), button=pygame.BUTTON_LEFT)
    for place in places[1:]:
        player.post(pygame.MOUSEMOTION, pos=player.pixel(player.spot(place)))
    player.post(pygame.MOUSEBUTTONUP, pos=player.pixel(player.spot(places[-1])), button=pygame.BUTTON_LEFT)
    player.frame()


def paint(player, kind, *places):
    player.press("2")
    player.click(f"Paint {kind}")
    stroke(player, *places)


def place_unit(player, name, place, side="West"):
    player.press("4")
    player.click(f"Side: {side}")
    player.click(f"Creature: {name}")
    player.click_hex(place)


def start_from(player, tab, title):
    player.press("O")
    player.click(f"From: {tab}")
    for _ in range(100):
        if player.has(f"Start: {title}"):
            break
        player.frame()
    player.click(f"Start: {title}")


def save(player, kind, name):
    player.press("Ctrl+S")
    player.click(f"As: {kind}")
    player.type(name)
    player.press("Enter")


def substance(setup):
    """All but where the tiles lie on the table, which a file does not keep."""
    board = setup.board
    return board.terrain, board.road_links, board.river_links, board.edges, board.zones, replace(setup, board=None)


def test_tiles_are_laid_replaced_turned_and_removed(editor):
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


def test_the_tile_in_hand_is_shown_at_the_free_place_under_the_pointer(editor):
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
        (Hexagon(6, fair=False).places, "A", (10, 6), "at most 127 tiles"),
    ],
)
def test_a_refused_tile_says_why(player, places, mode, aim, reason):
    enter_with_tiles(player, places).press(mode, "-")
    click_tile(player, aim)
    assert reason in player.text
    assert len(tiles(player)) == len(places)


def test_the_palette_filters_and_a_bad_tile_hides_no_other(player):
    write_atomically(Shelf.TILES.folder / "pond.yaml", POND)
    write_atomically(Shelf.TILES.folder / "broken.yaml", "mythfire: tile 1\nterrain: {lava: [0403]}\n")
    enter(player).click("Show: Rivers")
    assert player.has("Tile: Oxbow")
    assert not player.has("Tile: Badlands")
    player.click("Show: Yours")
    assert player.has("Own tile: Pond")
    assert "broken.yaml line 2: Unknown terrain 'lava'" in player.text


def test_a_stroke_paints_every_hex_on_its_way_and_is_one_step(editor):
    paint(editor, "swamp", 1105, 1109)
    assert terrain(editor, *range(1104, 1111)) == ["clear", *["swamp"] * 5, "clear"]
    editor.press("Z")
    assert not draft(editor).plan.terrain
    editor.press("Y")
    assert len(draft(editor).plan.terrain) == 5


def test_escape_calls_off_a_stroke(editor):
    editor.press("2")
    editor.post(pygame.MOUSEBUTTONDOWN, pos=editor.pixel(editor.spot(1105)), button=pygame.BUTTON_LEFT)
    editor.point_at(editor.spot(1107))
    editor.press("Esc")
    editor.post(pygame.MOUSEBUTTONUP, pos=editor.pixel(editor.spot(1109)), button=pygame.BUTTON_LEFT)
    editor.frame()
    assert not draft(editor).plan.terrain


def test_erasing_brings_back_the_tiles_own_terrain(editor):
    editor.click("Tile: Acropolis")
    click_tile(editor, (0, 0))
    paint(editor, "lake", 1110)
    assert terrain(editor, 1110) == ["lake"]
    editor.press("E")
    editor.click_hex(1110)
    assert terrain(editor, 1110) == ["city"]


def test_roads_are_drawn_shortened_and_cut(editor):
    editor.press("3")
    stroke(editor, 1105, 1112, 1109)
    assert draft(editor).plan.roads == ((1105, 1106, 1107, 1108, 1109),)
    editor.press("E")
    editor.click_hex(1107)
    assert draft(editor).plan.roads == ((1105, 1106), (1108, 1109))


def test_a_right_drag_pans_and_paints_nothing(editor):
    editor.press("2")
    x, y = editor.spot(1110)
    editor.drag((x, y), (x + 50, y), pygame.BUTTON_RIGHT)
    assert editor.spot(1110) == pytest.approx((x + 50, y), abs=1.5)
    assert not draft(editor).plan.terrain


def test_riders_mount_and_fliers_carry_them(editor):
    place_unit(editor, "Pegasus", 1110)
    place_unit(editor, "Hero", 1110)
    editor.press("F")
    editor.click_at(editor.unit_spot(draft(editor).forces, "pegasus1"))
    editor.drag(editor.unit_spot(draft(editor).forces, "pegasus1"), editor.spot(1107))
    assert units(editor) == ["pegasus 1107 flying", "hero on pegasus1"]
    assert "5 of 20 points" in editor.text

    editor.drag(editor.unit_spot(draft(editor).forces, "hero1"), editor.spot(1112))
    assert units(editor) == ["pegasus 1107 flying", "hero 1112"]
    editor.press("E")
    editor.click_hex(1107)
    assert units(editor) == ["hero 1112"]


def test_units_go_only_where_the_rules_let_them(editor):
    place_unit(editor, "Roc", 1110)
    editor.press("F")
    editor.click_hex(1110)
    assert "The Roc cannot land" in editor.text
    place_unit(editor, "Ogre", 1110, "East")
    assert "enemies never share a hex" in editor.text
    assert (units(editor), units(editor, Side.EAST)) == (["roc 1110"], [])


def test_a_new_tile_renames_hexes_and_moves_nothing(editor):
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


def test_what_an_edit_removes_is_told_and_undo_brings_it_back(editor):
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
    write_atomically(Shelf.MAPS.folder / "homestead.yaml", OWN_HOMES)
    start_from(enter(player), "Maps", "Homestead")
    click_tile(player, (0, -1))
    board = draft(player).board
    assert (board.edges[Side.WEST], board.zones[Side.WEST]) == ({10}, {10, 109, 110})
    player.click("Use the usual zones")
    assert len(draft(player).board.zones[Side.WEST]) > 3


def test_a_broken_seam_is_listed_shown_and_mended(editor):
    editor.click("Show: Roads")
    editor.click("Tile: Acropolis")
    click_tile(editor, (0, 0))
    assert "A road breaks off between 1106 and 1107" in editor.text
    editor.click("Flaw 1")
    camera = editor.screen.board.camera
    assert camera.spot(axial(1106)) == pytest.approx(camera.area.center, abs=camera.hex_height)
    editor.press("3")
    stroke(editor, 1107, 1106)
    assert "None found" in editor.text


def test_a_cut_off_zone_is_pointed_out(editor):
    paint(editor, "mountain", 1100, 1120)
    assert "no way on foot between the two zones" in editor.text


def test_a_saved_map_is_sound_holds_its_own_tiles_and_opens_equal(player):
    write_atomically(Shelf.TILES.folder / "pond.yaml", POND)
    enter(player).click("Own tile: Pond")
    click_tile(player, (-2, 1))
    paint(player, "hills", 1808, 1810)
    save(player, "Map", "../Λίμνη: a")
    saved, (path,) = draft(player), Shelf.MAPS.own().values()
    (Shelf.TILES.folder / "pond.yaml").unlink()
    assert check_file(path, standard_tables()) is Kind.MAP
    assert "plain:" not in path.read_text(encoding="utf-8")
    start_from(player, "Maps", "../Λίμνη: a")
    assert draft(player) is not saved
    assert substance(draft(player).setup) == substance(saved.setup)


def test_a_scenario_is_saved_with_its_terms_and_played(editor):
    place_unit(editor, "Hero", 910)
    place_unit(editor, "Dragon", 1310, "East")
    editor.click("Layer: Flying")
    editor.click_hex(1312)
    editor.press("5")
    for field, text in (("Briefing", "Slay them: both."), ("West's name", "ern")):
        editor.click(field)
        editor.press("End")
        editor.type(text)
    for control in ("East's points: plus", "Replacements", "Last turn", "Turns: minus", "First: East"):
        editor.click(control)
    save(editor, "Scenario", "Two Dragons")

    path = Shelf.SCENARIOS.folder / "Two Dragons.yaml"
    battle = open_battle(path)
    setup = battle.setup
    assert check_file(path, standard_tables()) is Kind.BATTLE
    assert not battle.has_seed
    assert substance(setup) == substance(draft(editor).setup)
    assert (setup.title, setup.briefing, setup.name_of(Side.WEST)) == ("Two Dragons", "Slay them: both.", "Western")
    assert (setup.players[Side.EAST].points, setup.replacements, setup.last_turn) == (30, True, 14)
    assert unit_entries(setup.units, Side.EAST) == ["dragon 1310", "dragon 1312 flying"]

    editor.click("Play")
    assert editor.screen.session.record.setup.units == setup.units
    assert editor.screen.session.position.side is Side.EAST
    assert substance(draft(enter(editor)).setup) == substance(setup)


def test_a_typed_title_is_one_step_of_undo(editor):
    editor.press("5")
    editor.click("Title")
    editor.type("Tro")
    editor.type("y")
    assert draft(editor).title == "Troy"
    editor.press("Ctrl+Z")
    assert "Tro" not in editor.text


def test_a_field_without_both_armies_goes_to_the_muster(editor):
    place_unit(editor, "Hero", 910)
    editor.press("P")
    assert "East, take the screen" in editor.text


def test_units_without_a_leader_are_pointed_out(editor):
    place_unit(editor, "Ogre", 1110)
    assert "Out of command: 1 unit" in editor.text
    place_unit(editor, "Man", 1112)
    assert "Out of command" not in editor.text


def test_a_shipped_name_is_refused_and_an_own_file_is_replaced_only_on_request(editor):
    save(editor, "Map", "Olympia")
    assert "A shipped map has that name" in editor.text
    assert not Shelf.MAPS.own()
    editor.press("Esc")
    save(editor, "Map", "Mine")
    save(editor, "Map", "MINE")
    assert "Replace it?" in editor.text


def test_house_rules_stay_with_a_scenario_and_out_of_a_map(player):
    tables = replace(standard_tables(), terrain={**standard_tables().terrain, "lava": Terrain("lava")})
    plan = Map((LaidTile(Tile("plain"), (0, 0)),))
    write_atomically(draft_path(), draft_text(Draft(Ground(plan, tables)).setup))
    paint(enter(player), "lava", 403)
    save(player, "Map", "Etna")
    assert "save it as a scenario" in player.text
    player.click("As: Scenario")
    player.press("Enter")
    assert open_battle(Shelf.SCENARIOS.folder / "Etna.yaml").setup.board.terrain[403].name == "lava"


def test_a_draft_starts_blank_generated_or_from_a_scenario(editor):
    start_from(editor, "Blank", "19 tiles")
    assert "19 tiles · 901 hexes" in editor.text
    start_from(editor, "Generated", "Forest")
    assert "woods" in terrain(editor, *draft(editor).board.hexes)
    paint(editor, "city", 1110, 1112)
    unsaved = draft(editor)
    start_from(editor, "Scenarios", "The Ford")
    assert "Replace the draft?" in editor.text
    editor.press("Enter")
    assert draft(editor).setup == open_battle(Shelf.SCENARIOS.shipped()["the-ford"]).setup
    editor.press("Z")
    assert draft(editor) == unsaved


def test_a_bad_map_is_shown_with_its_error_and_hides_no_other(editor):
    write_atomically(Shelf.MAPS.folder / "bad.yaml", "mythfire: map 1\ntiles: [nowhere 0000]\n")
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
    write_atomically(draft_path(), "mythfire: battel 1\n")
    assert "no kind of Mythfire file" in enter(player).text
    assert [path.read_text() for path in home().glob("trash/*/*")] == ["mythfire: battel 1\n"]


def test_a_draft_that_cannot_be_written_brings_a_warning(editor):
    draft_path().parent.write_text("a file where the folder should be")
    paint(editor, "woods", 1110)
    editor.wait_for("The draft is not being kept")


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_everything_fits(open_game, size):
    setup = open_battle(Shelf.SCENARIOS.shipped()["the-ford"]).setup
    players = {side: replace(player, name="Ω" * 60) for side, player in setup.players.items()}
    write_atomically(draft_path(), draft_text(replace(setup, title="W" * 60, players=players)))
    player = enter(open_game(size))
    for key in ("1", "2", "3", "4", "5", "O", "Esc"):
        player.press(key)
        assert player.layout_faults() == []
