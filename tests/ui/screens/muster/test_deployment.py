"""Deployment."""

import pygame

from tests.ui.screens.muster.helpers import buy, clicks, deploying, on_the_plain, placed, placed_spot


def test_formation_keeps_what_was_placed_by_hand(player):
    deploying(player, "Hero", "Giant", "Man")
    player.click_hex("0215")
    player.click("Place the rest")
    assert (placed(player)["hero1"], len(placed(player))) == ("0215", 3)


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


def test_leaders_are_placed_first_and_a_kind_stays_in_hand_until_it_is_used_up(player):
    deploying(player, "Goblin", "Ogre", "Goblin", "Man", "Ogre")
    assert "TO PLACE · 5 Man × 2 Goblin × 2 Ogre" in player.text
    player.click("ogre1")
    for place in ("0206", "0207", "0208"):
        player.click_hex(place)
    assert placed(player) == {"ogre1": "0206", "ogre2": "0207", "man1": "0208"}


def test_an_army_is_deployed_by_keys_alone(player):
    deploying(player, "Hero", "Centaur", "Ogre").press("K", "Enter", "Enter")
    assert "Carry the Hero" in player.text
    player.press("1", "Down", "Enter")
    first = placed(player)
    assert (first["hero1"], int(first["ogre1"]) - int(first["centaur1"])) == ("centaur1", 1)
    player.press("Enter", "Up", "Enter")
    assert "Swap with the Centaur" in player.text
    player.press("1")
    assert placed(player) == first | {"ogre1": first["centaur1"], "centaur1": first["ogre1"]}
    player.press("N", "Del")
    assert set(placed(player)) == {"centaur1", "ogre1"}
    player.press("Enter", "1", "Esc", "Enter")
    assert "East, take the screen" in player.text


def test_a_unit_is_seated_and_taken_back_with_the_left_button_alone(player):
    deploying(player, "Hero", "Centaur", "Ogre").click("centaur1")
    player.click_hex("0207")
    player.click_hex("0207")
    player.click("Mount the Centaur")
    assert placed(player) == {"centaur1": "0207", "hero1": "centaur1"}
    player.click_at(placed_spot(player, "hero1"))
    player.click("Take back the Hero")
    clicks(player, "centaur1", "Take back")
    assert placed(player) == {}


def test_on_a_large_field_the_view_closes_in_on_the_formation(open_game):
    player = open_game((1024, 640))
    clicks(buy(on_the_plain(player, 60, "open-plain-19"), "Hero", "Giant"), "Deploy")
    camera = player.screen.board.camera
    far = camera.hex_height
    player.click("Formation")
    assert camera.hex_height > 1.5 * far
    assert all(camera.sees_any([int(place)]) for place in placed(player).values())
