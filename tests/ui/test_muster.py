import pygame
import pytest

from mythfire.files.folders import STANDARD_TABLES, Shelf
from mythfire.files.muster_file import load_muster, muster_path
from mythfire.rules.army import cost_of
from tests.support import battle_text, written
from tests.ui.table import click_unit, orders, position


def clicks(player, *names):
    for name in names:
        player.click(name)
    return player


def on_the_plain(player):
    """To West's builder, on seven clear tiles."""
    return clicks(player, "New battle", "Field: Designed maps", "open-plain", "Raise the armies", "Ready")


def buy(player, *kinds):
    return clicks(player, *(f"{kind}: plus" for kind in kinds))


def deploying(player, *kinds):
    return clicks(buy(on_the_plain(player), *kinds), "Deploy")


def placed(player):
    return {unit.id: unit.mount or f"{unit.hex:04d}" for unit in player.screen.placing.deployment.forces}


def placed_spot(player, unit_id):
    return player.unit_spot(player.screen.placing.deployment.forces, unit_id)


def test_from_the_title_screen_through_two_armies_to_the_first_move(player):
    player.click("New battle")
    for box, name in (("West's name", "No"), ("East's name", "Ἕκτωρ: ../x")):
        player.click(box)
        player.type(name)
    clicks(player, "Field: Designed maps", "open-plain", "Raise the armies")
    assert "No, take the screen" in player.text
    clicks(buy(clicks(player, "Ready"), "Centaur", "Hero", "Ogre"), "Deploy")
    player.click_hex("0207")
    player.click_at(placed_spot(player, "centaur1"))
    player.click("Mount the Centaur")
    player.drag(player.control("ogre1").rect.center, player.spot("0208"))
    clicks(player, "Done, pass to Ἕκτωρ", "Ready", "Suggest", "Deploy", "Formation", "Reveal the armies")

    start = position(player)
    assert f"The die shows {start.setup.first_roll}, so {start.setup.name_of(start.side)} goes first." in player.text
    assert [(unit.id, unit.hex, unit.mount) for unit in start.forces.of(start.setup.units[0].side)] == [
        ("centaur1", 207, None),
        ("hero1", 207, "centaur1"),
        ("ogre1", 208, None),
    ]
    east = start.setup.units[3:]
    assert cost_of(unit.creature for unit in east) == 20
    assert {unit.hex for unit in east} <= start.board.zones[east[0].side]

    clicks(player, "To battle", "Next unit")
    while not (reach := player.screen.showing.phase.moving.reach - {unit.hex for unit in start.forces}):
        player.click("Next unit")
    player.click_hex(min(reach))
    if player.has("Move anyway"):
        player.click("Move anyway")
    assert orders(player)[0].endswith(f"{min(reach):04d}")
    assert load_muster()[1] is None


def test_the_hand_over_looks_the_same_whatever_the_secret(open_game):
    pictures = []
    for army in (("Hero", "Giant"), ("Amazon",)):
        muster_path().unlink(missing_ok=True)
        player = clicks(deploying(open_game(), *army), "Formation", "Done, pass")
        player.point_at((5, 400))
        pictures.append(player.picture())
        player.click("Title screen")
    assert pictures[0] == pictures[1]


def test_back_loses_nothing_and_stops_at_the_last_hand_over(player):
    clicks(deploying(player, "Hero", "Giant"), "Formation")
    west = placed(player)
    clicks(player, "Back", "Back", "Back", "Raise the armies", "Ready", "Deploy")
    assert placed(player) == west
    clicks(buy(clicks(player, "Done, pass", "Ready"), "Man"), "Back", "Back")
    assert "East, take the screen" in player.text
    assert "army is sealed" in player.text
    player.click("Ready")
    assert "1 of 20 points" in player.text


def test_formation_keeps_what_was_placed_by_hand(player):
    deploying(player, "Hero", "Giant", "Man")
    player.click_hex("0215")
    player.click("Place the rest")
    assert (placed(player)["hero1"], len(placed(player))) == ("0215", 3)


def test_a_muster_survives_closing_the_window_and_resumes_behind_a_hand_over(open_game):
    first = deploying(open_game(), "Pegasus", "Hero", "Harpy", "Man")
    first.click("Formation")
    before = placed(first)
    first.screen._frame.keeper.flush()
    first.post(pygame.QUIT)
    first.frame()
    later = clicks(open_game(), "Continue")
    assert "West, take the screen" in later.text
    later.click("Ready")
    assert placed(later) == before


def test_a_new_battle_asks_before_it_drops_a_muster(player):
    clicks(buy(on_the_plain(player), "Hero"), "Title screen", "New battle")
    assert "A muster is under way" in player.text
    clicks(player, "Go on with it", "Ready")
    assert "3 of 20 points" in player.text


def test_the_terms_are_remembered_and_the_size_follows_the_points(open_game):
    player = clicks(open_game(), "New battle", "Handicap", "East: plus", "Replacements", "Forest")
    assert "19 tiles. For 30 points, 19 are suggested." in player.text
    board = player.screen.board.board
    player.click("Title screen")
    later = clicks(open_game(), "New battle")
    assert later.screen.board.board == board
    clicks(later, "Raise the armies", "Title screen")
    setup = load_muster()[1].setup
    assert ([each.points for each in setup.players.values()], setup.replacements, setup.last_turn) == (
        [20, 30],
        True,
        15,
    )


def test_house_rules_reprice_the_builder_and_a_bad_file_shows_its_fault(player):
    Shelf.TABLES.folder.mkdir()
    standard = STANDARD_TABLES.read_text()
    written(
        Shelf.TABLES.folder,
        standard.replace("creatures:\n", "creatures:\n  sphinx: {cost: 7, size: large, defense: 6, walk: 2}\n"),
        "mine.yaml",
    )
    written(Shelf.TABLES.folder, "mythfire: tables 1\ncreatures: 3\n", "broken.yaml")
    clicks(player, "New battle", "Tables", "broken")
    assert "line 2" in player.text
    clicks(player, "OK", "Tables", "mine", "Raise the armies", "Ready", "Sphinx: plus")
    assert "7 of 20 points" in player.text


def test_a_refusal_says_what_is_lacking(player):
    buy(on_the_plain(player), "Dragon", "Dragon", "Dragon", "Giant")
    assert "You are 2 points short of a Giant. (rule A1)" in player.text
    player.click("Deploy")
    assert "Add 3 units that cannot fly, or drop 3 fliers. (rule A2)" in player.text


def test_counsel_filters_and_matchups(player):
    buy(on_the_plain(player), "Ogre")
    assert "flier" in player.text.partition("COUNSEL")[2]
    player.click("Show: Ranged")
    assert [each.id for each in player.app.router.controls if each.id.endswith(": plus") and "Army" not in each.id] == [
        "Amazon: plus",
        "Centaur: plus",
        "Cyclops: plus",
    ]
    player.click("Cyclops")
    assert "The Cyclops against each foe" in player.text
    assert "Man 83.3% 0%" in player.text


def test_suggest_keeps_what_was_bought_and_undo_takes_it_back(player):
    clicks(buy(on_the_plain(player), "Hydra"), "Suggest", "Suggest")
    assert "20 of 20 points" in player.text
    assert player.has("Army: Hydra")
    clicks(player, "Undo", "Undo")
    assert "3 of 20 points" in player.text


def test_an_army_is_saved_renamed_deleted_and_brought_back_from_the_title_screen(player):
    clicks(buy(clicks(player, "Armies", "New army"), "Hero", "Ogre"), "Points: minus", "Save")
    player.type("a: b")
    player.press("Enter", "Esc")
    player.wait_for("a: b 6 points · 2 units")
    player.click("Rename own/")
    player.type("Ясон")
    player.press("Enter")
    assert list(Shelf.ARMIES.own()) == ["ясон"]
    player.click("Delete own/")
    assert not Shelf.ARMIES.own()
    clicks(player, "Undo delete", "Open own/")
    assert "Ясон 6 of 10 4 left" in player.text


def test_lowering_the_limit_is_checked_at_once(player):
    clicks(buy(clicks(player, "Armies", "New army"), "Giant", "Giant", "Hero"), "Points: minus")
    assert "1 too many" in player.text


def test_an_army_from_other_tables_opens_shows_what_changed_and_is_not_overwritten(player):
    Shelf.ARMIES.folder.mkdir(parents=True)
    text = "mythfire: army 1\nname: Old\nunits: {hero: 1, sphinx: 2}\ncosts: {hero: 9, sphinx: 4}\n"
    path = written(Shelf.ARMIES.folder, text, "Old.yaml")
    written(Shelf.ARMIES.folder, "mythfire: army 1\nunits: [\n", "Bad.yaml")
    clicks(on_the_plain(player), "Load")
    assert "Bad.yaml line 2" in player.text
    player.click("Load own/Old")
    assert "The Hero cost 9, and now costs 3. These tables have no 'sphinx', so it is left out." in player.text
    player.press("Ctrl+S", "Enter")
    assert path.read_text() == text
    assert "old (revised)" in Shelf.ARMIES.own()


def test_units_are_swapped_taken_back_and_refused_outside_the_zone(player):
    deploying(player, "Hero", "Ogre")
    player.click_hex("0507")
    assert "0507 is outside it. (rule A3)" in player.text
    player.click_hex("0207")
    player.click_hex("0208")
    player.drag(placed_spot(player, "hero1"), player.spot("0208"))
    assert placed(player) == {"hero1": "0208", "ogre1": "0207"}
    player.click_at(placed_spot(player, "ogre1"), pygame.BUTTON_RIGHT)
    player.click("Done, pass")
    assert "The Ogre must still be placed" in player.text
    player.click("Undo")
    assert placed(player) == {"hero1": "0208", "ogre1": "0207"}


def test_deploying_out_of_command_asks_first(player):
    deploying(player, "Hero", "Ogre")
    player.click_hex("0205")
    player.click_hex("0215")
    player.click("Done, pass")
    assert "The Ogre will start out of command" in player.text


def test_a_scenario_musters_only_the_side_without_units(player, tmp_path):
    text = battle_text("man 0207", "").replace('east: {"units": [""]}', "east: {points: 10}")
    player.drop(written(tmp_path, text))
    assert "East, take the screen You have 10 points" in player.text
    clicks(buy(clicks(player, "Ready"), "Man"), "Deploy")
    player.click_hex("2007")
    clicks(player, "Reveal the armies", "To battle")
    click_unit(player, "man1")
    player.click_hex("0307")
    assert [(unit.id, unit.hex) for unit in position(player).forces] == [("man1", 307), ("man2", 2007)]


def test_the_picker_shows_the_players_scenarios_beside_the_shipped_and_a_bad_one_hides_none(player):
    Shelf.SCENARIOS.folder.mkdir()
    written(Shelf.SCENARIOS.folder, battle_text("man 1109", "man 1511", title="Mine", briefing="Hold on."), "mine.yaml")
    written(Shelf.SCENARIOS.folder, battle_text("ogr 1109", "man 1511"), "bad.yaml")
    player.click("Scenarios")
    player.wait_for("The armies".upper())
    assert "bad.yaml line 5: Unknown creature 'ogr'" in player.text
    assert player.has("the-ford")
    player.click("own/mine")
    assert "Hold on." in player.text
    player.click("Fight")
    assert position(player).setup.title == "Mine"


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_nothing_is_cut_off_or_overlaps(open_game, size):
    player = clicks(open_game(size), "New battle", "West's name")
    player.type("Ἀλέξανδρος Великий " * 3)
    steps = ("Handicap", "Replacements", "Field: Designed", "Raise the armies", "Ready", "Suggest", "Chimera", "Close")
    steps += ("Load", "Back", "Deploy", "Formation", "Done, pass", "Ready", "Suggest", "Deploy", "Formation", "Reveal")
    for name in (*steps, "To battle", "Menu", "Title screen", "Scenarios"):
        player.click(name)
        player.wait(0.3)
        assert player.layout_faults() == [], f"after {name}"


def test_closing_the_window_on_an_unsaved_army_asks_first(player):
    buy(clicks(player, "Armies", "New army"), "Hero")
    player.post(pygame.QUIT)
    player.frame()
    assert "The army has changed since it was last saved." in player.text
