"""Moving several units at once."""

import pygame
import pytest

from mythfire.battle.rules.leadership import in_command
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import column_of, distance
from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up

LINE = "ogre 1009, ogre 1010, man 0910, ogre 1012, amazon 0914", "man 2007"


def movers(player):
    return {order.split()[1] for order in orders(player) if order != "end"}


def by_mouse(player):
    player.click("All")
    player.click_hex("2016" if position(player).side == "west" else "1617")
    player.click("End movement")


def by_keys(player):
    player.press("A", "K", *["Right" if position(player).side == "west" else "Left"] * 3, "Enter", "Enter")


@pytest.mark.parametrize(("take_turn", "inputs"), [(by_mouse, 6), (by_keys, 14)])
def test_both_sides_first_turn_at_troy_takes_16_inputs_or_fewer(player, monkeypatch, take_turn, inputs):
    player.drop(Folder.SCENARIOS.shipped()["the-plain-of-troy"])
    start, posted, post = position(player), [], player.post
    monkeypatch.setattr(player, "post", lambda kind, **attributes: (posted.append(kind), post(kind, **attributes)))
    for _ in range(2):
        take_turn(player)
    assert sum(kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL) for kind in posted) == inputs <= 16
    end = position(player)
    assert (end.turn, end.side, end.phase) == (2, start.side, "movement")
    for unit in end.forces:
        advance = column_of(unit.hex) - column_of(start.forces[unit.id].hex)
        assert advance * (1 if unit.side == "west" else -1) >= 1
        assert in_command(end.forces, unit)
    assert {order.split()[0] for order in orders(player)} == {"walk", "fly", "end"}


def test_shift_clicks_put_units_in_hand_and_take_them_out_on_the_board_and_in_the_roster(player):
    set_up(player, *LINE)
    click_unit(player, "ogre1")
    with player.holding_shift():
        for unit_id in ("ogre2", "ogre3", "ogre2"):
            click_unit(player, unit_id)
        player.click("amazon1")
    assert "3 units are in hand" in player.text
    player.click_hex("1211")
    assert movers(player) == {"ogre1", "ogre3", "amazon1"}


def test_a_box_is_dragged_with_shift(player):
    set_up(player, *LINE)
    before = player.screen.board.camera.origin
    with player.holding_shift():
        player.drag(player.spot("1108"), player.spot("0811"))
    assert player.screen.board.camera.origin == before
    player.click_hex("1510")
    assert movers(player) == {"ogre1", "ogre2", "man1"}


def test_the_keys_draw_a_box_and_add_one_more(player):
    set_up(player, *LINE)
    player.press("N", "K", "Shift+Down", "Shift+Left")
    assert "3 units are in hand" in player.text
    player.press("Down", "Down", "Right", "Shift+Enter")
    assert "4 units are in hand" in player.text


def test_a_key_takes_each_leader_in_turn_with_those_that_it_commands(player):
    set_up(
        player, "man 0905, ogre 1005, amazon 0906, centaur 0914, hero on centaur1, giant 1014, ogre 1016", "man 2007"
    )
    player.press("W", "W")
    player.click_hex("1514")
    assert movers(player) == {"centaur1", "giant1", "ogre2"}


def test_the_ghosts_stand_where_the_click_puts_the_units_and_one_undo_takes_it_back(player):
    set_up(player, *LINE)
    before = position(player)
    player.screen.board.picture.work(seconds=60)

    def lightness(place):
        return pygame.transform.average_color(player.window.get_surface(), (*player.pixel(player.spot(place)), 9, 9))[1]

    player.press("A")
    player.click_hex("1611")
    ends = [unit.hex for unit in position(player).forces.of(before.side)]
    after = position(player)
    player.press("Z")
    assert position(player) == before
    player.press("A")
    player.point_at((5, 5))
    bare = [lightness(place) for place in ends]
    player.point_at(player.spot("1611"))
    assert "All 5 will march, at most 3 hexes" in player.text
    assert all(lightness(place) < light - 40 for place, light in zip(ends, bare, strict=True))
    player.press("Y")
    assert position(player) == after


def test_a_dragged_member_lands_under_the_pointer_and_the_rest_keep_their_places(player):
    set_up(player, *LINE)
    player.press("A")
    player.drag(player.spot("1009"), player.spot("1010"))
    assert [unit.hex for unit in position(player).forces][:5] == [1010, 1011, 911, 1013, 915]


def test_an_icarus_stays_up_and_a_straggler_stays_put_with_no_die_rolled(player):
    set_up(player, "icarus 1110, man 1010, ogre 0505", "man 2007")
    player.press("A")
    player.point_at(player.spot("1410"))
    assert "Out of command, so staying: Ogre" in player.text
    player.click_hex("1410")
    assert sorted(order.split()[:2] for order in orders(player)) == [["fly", "icarus1"], ["walk", "man1"]]


def test_a_group_enters_a_zone_only_when_told_to_charge_and_shows_the_odds_first(player):
    set_up(player, "ogre 1112, giant 1212, man 1113", "minotaur 1110")
    player.press("A")
    player.point_at(player.spot("1110"))
    assert "They stop short of the enemy's zones" in player.text
    player.click_hex("1110")
    assert all(distance(unit.hex, 1110) > 1 for unit in position(player).forces.of("west"))
    player.press("Z", "A", "3")
    player.wait_for("+3 on the Minotaur")
    player.click_hex("1110")
    assert "West, attack" in player.text


def test_it_asks_before_a_group_takes_the_leader_of_one_that_has_yet_to_move(player):
    set_up(player, "man 1110, ogre 1111, ogre 1108", "man 2007")
    click_unit(player, "ogre2")
    player.press("Space", "A")
    player.click_hex("1118")
    assert "This leaves the Ogre out of command" in player.text
    player.press("Enter")
    assert movers(player) == {"man1", "ogre1"}


def test_a_group_is_shown_moving_all_at_once(open_game):
    player = set_up(open_game(animation="normal"), *LINE)
    player.press("A")
    player.click_hex("1611")
    assert player.screen.display.animations.current
    player.wait(0.7)
    assert not player.screen.display.animations.current


def test_one_that_could_never_hit_the_enemy_stays_out_of_a_charge_and_is_not_warned_of(player):
    set_up(player, "amazon 1114, man 1115", "roc 1110")
    player.press("A", "3")
    click_unit(player, "roc1")
    player.press("Z", "Enter")
    assert "Your Amazon and Man could still move" in player.text
    player.press("Esc", "Y", "Enter")
    assert (movers(player), position(player).phase) == ({"amazon1"}, "combat")


def test_a_double_click_on_the_destination_is_one_move_and_no_complaint(player):
    set_up(player, "man 1110, ogre 1109, ogre 1111", "man 2007")
    player.press("A")
    for _ in range(2):
        player.post_click(player.spot("1310"))
    player.frame()
    assert (len(orders(player)), player.app.messages.area) == (3, None)
