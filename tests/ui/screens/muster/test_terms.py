"""Choosing a battle: its terms, or a scenario."""

from mythfire.files.formats.muster import last_terms, open_muster, unfinished_musters
from mythfire.files.storage.folders import STANDARD_TABLES, Folder
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import position
from tests.ui.screens.muster.helpers import clicks


def test_the_terms_are_remembered_and_the_size_follows_the_points(open_game):
    player = clicks(open_game(), "New battle", "Handicap", "East: plus", "Replacements", "Forest")
    assert "11 tiles. For 30 points, 11 are suggested." in player.text
    board = player.screen.board.board
    player.click("Title screen")
    later = clicks(open_game(), "New battle")
    assert later.screen.board.board == board
    clicks(later, "Raise the armies", "Title screen")
    setup = open_muster(unfinished_musters()[0])[1].setup
    assert ([each.points for each in setup.players.values()], setup.replacements, setup.last_turn) == (
        [20, 30],
        True,
        15,
    )


def test_house_rules_reprice_the_builder_and_a_bad_file_shows_its_fault(player):
    Folder.TABLES.path.mkdir()
    standard = STANDARD_TABLES.read_text()
    written(
        Folder.TABLES.path,
        standard.replace("creatures:\n", "creatures:\n  sphinx: {cost: 7, size: large, defense: 6, walk: 2}\n"),
        "mine.yaml",
    )
    written(Folder.TABLES.path, "mythfire: tables 1\ncreatures: 3\n", "broken.yaml")
    clicks(player, "New battle", "Tables", "broken")
    assert "line 2" in player.text
    clicks(player, "OK", "Tables", "mine", "Raise the armies", "Ready", "Sphinx: plus")
    assert "7 of 20 points" in player.text


def test_the_picker_shows_the_players_scenarios_beside_the_shipped_and_a_bad_one_hides_none(player):
    Folder.SCENARIOS.path.mkdir()
    written(Folder.SCENARIOS.path, battle_text("man 1109", "man 1511", title="Mine", briefing="Hold on."), "mine.yaml")
    written(Folder.SCENARIOS.path, battle_text("ogr 1109", "man 1511"), "bad.yaml")
    player.click("Scenarios")
    player.wait_for("The armies".upper())
    assert "bad.yaml line 5: Unknown creature 'ogr'" in player.text
    assert player.has("the-ford")
    player.click("own/mine")
    assert "Hold on." in player.text
    player.click("Fight")
    assert position(player).setup.title == "Mine"


def test_usual_points_take_one_click_and_bring_their_field(player):
    assert "19 tiles. For 60 points" in clicks(player, "New battle", "Points: 60").text


def test_a_field_comes_back_by_its_typed_number(player):
    clicks(player, "New battle", "Another field", "Title screen", "New battle")
    rolled, number = player.screen.board.board, last_terms().field_seed
    for typed, is_same in ((str((number + 1) % 10_000), False), (f"{number}", True), ("x", True)):
        player.click("Field number")
        player.press("Ctrl+A")
        player.type(typed)
        assert (player.screen.board.board == rolled) is is_same


def test_escape_leaves_a_text_box_before_it_leaves_the_screen(player):
    clicks(player, "New battle", "West's player").press("Esc")
    assert player.has("Raise the armies")
    player.press("Esc")
    assert player.has("Quick battle")


def test_the_arrows_go_through_the_scenarios_and_enter_starts_one(open_game):
    player = clicks(open_game((1024, 640)), "Scenarios")
    player.wait_for("THE ARMIES")
    player.press("Up", "Down", "Down", "Up")
    assert player.layout_faults() == []
    player.press("Enter")
    assert position(player).setup.title == "The Ford"


def test_a_seat_says_that_it_is_the_computers(open_game):
    player = clicks(open_game((1024, 640)), "Quick battle")
    assert player.layout_faults() == []
    player.point_at(player.control("East's seat: Hard").rect.center)
    player.wait(0.6)
    assert "The computer, at its hard level, plays East." in player.text


def test_thirty_points_take_one_click_and_the_cards_show_size(player):
    assert "11 tiles. For 30 points" in clicks(player, "New battle", "Points: 30").text
    clicks(player, "Raise the armies", "Ready")
    assert "of 30 points" in player.text
    assert "Small Amazon" in player.text
    assert "Large Dragon" in player.text
