"""The army builder and the shelf of armies."""

import pygame
import pytest

from mythfire.files.storage.folders import Folder
from tests.support import written
from tests.ui.screens.muster.helpers import buy, clicks, on_the_plain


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
    assert list(Folder.ARMIES.own()) == ["ясон"]
    player.click("Delete own/")
    assert not Folder.ARMIES.own()
    clicks(player, "Undo delete", "Open own/")
    assert "Ясон 6 of 10 4 left" in player.text


def test_lowering_the_limit_is_checked_at_once(player):
    clicks(buy(clicks(player, "Armies", "New army"), "Giant", "Giant", "Hero"), "Points: minus")
    assert "1 too many" in player.text


def test_an_army_from_other_tables_opens_shows_what_changed_and_is_not_overwritten(player):
    Folder.ARMIES.path.mkdir(parents=True)
    text = "mythfire: army 1\nname: Old\nunits: {hero: 1, sphinx: 2}\ncosts: {hero: 9, sphinx: 4}\n"
    path = written(Folder.ARMIES.path, text, "Old.yaml")
    written(Folder.ARMIES.path, "mythfire: army 1\nunits: [\n", "Bad.yaml")
    clicks(player, "Armies", "New army", "Load")
    assert "Bad.yaml line 2" in player.text
    player.click("Load own/Old")
    assert "The file's units cost 17 points then, and 3 now. These tables have no 'sphinx'" in player.text
    assert "Cost 3 (was 9)" in player.text
    player.press("Ctrl+S", "Enter")
    assert path.read_text() == text
    assert "old (revised)" in Folder.ARMIES.own()
    assert "Changed since it was saved" not in player.text


@pytest.mark.parametrize("size", [(1280, 800), (1024, 640)])
def test_an_army_that_is_now_over_its_points_opens_whole_and_one_key_fits_it(open_game, size):
    Folder.ARMIES.path.mkdir(parents=True)
    text = "mythfire: army 1\nname: Old\nunits: {man: 4, hydra: 8}\ncosts: {man: 1, hydra: 2}\n"
    written(Folder.ARMIES.path, text, "Old.yaml")
    player = clicks(open_game(size), "Armies")
    player.wait_for("28 points · 12 units · more than its 20")
    assert "The file's units cost 20 points then, and 28 now. Hydra: cost 3 (was 2)" in player.text
    player.click("Open own/Old")
    assert ("8 too many" in player.text, player.layout_faults()) == (True, [])
    player.press("F")
    assert "Dropped 2 Men and 2 Hydras." in player.text
    assert ("0 left" in player.text, player.has("Fit to 20 points")) == (True, False)
    player.click("Undo")
    assert "8 too many" in player.text


def test_closing_the_window_on_an_unsaved_army_asks_first(player):
    buy(clicks(player, "Armies", "New army"), "Hero")
    player.post(pygame.QUIT)
    player.frame()
    assert "The army has changed since it was last saved." in player.text


def test_an_army_is_bought_with_the_arrows_and_plus_and_minus(player):
    on_the_plain(player).press("Down", "+", "+", "Right", "+", "-", "-")
    assert "You have no Centaur." in player.text
    player.press(*["Down"] * 5, "+")
    card = player.control(player.app.router.focus)
    assert card.visible.height == pytest.approx(card.rect.height, abs=1)
    assert [creature.name for creature in player.screen.army_editor.army.creatures] == ["Amazon", "Amazon", card.id]
    player.press("D")
    assert "West, deploy" in player.text


def test_a_creature_is_bought_from_its_matchups(player):
    clicks(on_the_plain(player), "Giant", "In your army: plus", "Against Man").press("+", "Esc")
    assert [creature.name for creature in player.screen.army_editor.army.creatures] == ["Giant", "Man"]


def test_good_news_gives_way_to_a_long_list_of_units(player):
    assert "Well led" in buy(on_the_plain(player, 60), "Man", "Skeleton", "Amazon").text
    buy(player, "Hero", "Centaur", "Chimera", "Cyclops", "Dragon", "Giant", "Hydra", "Griffin", "Harpy")
    assert "Well led" not in player.text
    assert not player.has("Army: bar")
