"""The chronicle in the left panel, and opened wide."""

import pygame
import pytest

from mythfire.battle.text import chronicle
from mythfire.ui.board.view import BOARD
from tests.ui.screens.battle.helpers import battle_screen, click_unit, orders, set_up

ARMIES = "man 0707, man 0709, hero 0708, giant 1409", "ogre 1510, ogre 2007"


def long_battle(player, turns=30):
    marches = [order for turn in range(turns) for order in (f"walk man2 07{10 - turn % 2:02d}", *["end"] * 4)]
    return set_up(player, "man 0707, man 0709, hero 0708", "ogre 2007", orders=marches, quiet_turns=999)


def board_picture(player):
    board = battle_screen(player).board.camera.area
    area = pygame.Rect(player.pixel(board.topleft), player.pixel(board.size))
    return pygame.image.tobytes(player.window.get_surface().subsurface(area), "RGB")


def test_it_opens_at_the_newest_line_and_reaches_back_to_the_first(player):
    long_battle(player).press("C")
    assert "Turn 31: West moves" in player.text
    assert "Turn 1:" not in player.text
    player.press("Home")
    assert "West goes first. Man 2 moves to 0710" in player.text
    player.press("Right", "Right", "Right", "Left")
    assert player.text.startswith("Turn 3: West moves")
    player.click("To the newest")
    assert "Turn 31: West moves" in player.text


@pytest.mark.parametrize("way_out", ["Esc", "C", "Close", "outside"])
def test_a_button_opens_it_and_closing_it_changes_nothing(player, way_out):
    before = orders(long_battle(player, 2))
    player.click("Whole chronicle")
    assert not player.has(BOARD)
    if way_out == "outside":
        player.click_at(player.control("outside").rect.inflate(-100, -100).bottomright)
    else:
        (player.click if way_out == "Close" else player.press)(way_out)
    assert (player.screen, orders(player)) == (battle_screen(player), before)


def test_only_the_lines_in_view_are_worded(player, monkeypatch):
    long_battle(player, 200)
    worded, entries = [], chronicle.entries
    monkeypatch.setattr(chronicle, "entries", lambda *given: worded.append(given) or entries(*given))
    player.press("C", "Home")
    assert 0 < len(worded) < 100


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_long_entry_is_given_whole(open_game, size):
    west = "hippogriff 1109, minotaur 1010, minotaur 1210, skeleton 1011, skeleton 1211, hippogriff 1111"
    attack = "attack giant1 with hippogriff1 minotaur1 minotaur2 skeleton1 skeleton2 hippogriff2 rolls 6"
    player = set_up(open_game(size), west, "giant 1110, man 2007", orders=["end", attack])
    player.press("C")
    assert "Hippogriff 1, Minotaur 1, Minotaur 2, Skeleton 1, Skeleton 2 and Hippogriff 2 attack Giant" in player.text
    assert ("…" in player.text, player.text.count("destroyed"), player.layout_faults()) == (False, 1, [])


def test_a_die_that_is_still_rolling_is_not_told(open_game):
    player = set_up(open_game(animation="normal"), "giant 1109", "man 1110, man 2007", orders=["end"])
    click_unit(player, "man1")
    button = player.control("Whole chronicle")
    player.click("Roll")
    button.action()
    player.frame(0.01)
    assert "Close" in player.text
    assert "rolled" not in player.text
    assert "destroyed" not in player.text
    player.wait_for("Giant attacks Man 1")


def test_the_card_bears_the_name_in_the_chronicle(player):
    set_up(player, *ARMIES)
    player.point_at(player.spot("0709"))
    assert "Man 2 West · clear · 0709" in player.text
    player.point_at(player.spot("1409"))
    assert "Giant West · clear · 1409" in player.text


def test_pointing_at_an_entry_marks_its_unit_and_shows_its_card(player):
    set_up(player, *ARMIES, orders=["walk man2 0710"]).press("0")
    player.wait(3)
    plain = board_picture(player)
    player.point_at(player.control("Entry 1.0").rect.center)
    assert "Man 2 West · clear · 0710" in player.text
    assert board_picture(player) != plain
    player.point_at((5, 5))
    assert board_picture(player) == plain


def test_an_entry_picked_by_the_keys_closes_it_and_goes_to_its_unit(player):
    set_up(player, *ARMIES, orders=["walk man2 0710"]).press(*"++++++++", *["Right"] * 20)
    camera = player.screen.board.camera
    assert not camera.sees_any([710])
    player.press("C")
    player.tab_to("Entry 1.0")
    player.press("Enter")
    assert camera.sees_any([710])
    assert "Man 2 West · clear · 0710" in player.text


def test_an_undone_order_leaves_the_chronicle(player):
    set_up(player, *ARMIES)
    for place in ("0710", "0809"):
        click_unit(player, "man2")
        player.click_hex(place)
        assert f"Man 2 moves to {place}" in player.text
        player.press("Z", "C")
        assert "moves to" not in player.text
        player.press("C")


def test_the_replay_names_the_target_of_a_long_attack_and_its_details_give_the_death_once(player):
    attack = "attack man1 with hippogriff1 minotaur1 minotaur2 rolls 6"
    set_up(player, "hippogriff 1109, minotaur 1010, minotaur 1210", "man 1110, man 2007", orders=["end", attack])
    player.app.navigation.show_replay(battle_screen(player).session.record, at=2)
    player.frame()
    assert "attack Man 1" in player.text
    assert player.text.count("Man 1 is destroyed") == 1
