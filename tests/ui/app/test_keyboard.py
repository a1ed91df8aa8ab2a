import random

import pygame

from mythfire.battle.model.orders import Attack, End, Move, Rally, Retreat
from tests.ui.screens.battle.helpers import orders, position, set_up, some_order


def pick_hex(player, place):
    board = player.screen.board
    player.press("K")
    for _ in range(40):
        at = board.cursor.place(board.board, board.camera)
        if at == place:
            break
        across = place // 100 - at // 100
        player.press("Right" if across > 0 else "Left" if across < 0 else "Down" if place > at else "Up")
    player.press("Enter")
    if player.app.router.focus == "Board":
        player.press("K")


def give_by_keys(player, order):
    match order:
        case Move(unit_id, to) | Retreat(unit_id, to):
            while player.screen.display.phase.focus is None or player.screen.display.phase.focus.id != unit_id:
                player.press("N")
            pick_hex(player, to)
        case Rally(unit_id):
            player.tab_to(f"Rally {unit_id}")
            player.press("Enter")
        case Attack(targets):
            player.tab_to(targets[0])
            player.press("Enter", "Space")
        case End():
            player.press("Enter")


def test_a_battle_is_fought_to_victory_by_keys_alone(open_game):
    player = set_up(open_game((1024, 640), confirmations="grave"), "hero 1009, centaur 1010", "man 1211, man 1212")
    chance = random.Random(1)
    while not position(player).outcome:
        order, done = some_order(position(player), chance), len(orders(player))
        give_by_keys(player, order)
        assert orders(player)[done].startswith(str(order).split(" with ")[0])
    assert "wins a major victory" in player.text
    player.tab_to("Title screen")
    player.press("Enter")
    assert player.has("Quick battle")


def test_tab_shows_what_a_button_does_and_reaches_links_and_scroll_bars(open_game):
    player = set_up(open_game((1024, 640)), ", ".join(f"hero 10{row:02d}" for row in range(2, 18)), "man 1511")
    player.tab_to("Hint")
    player.wait(0.6)
    assert "Hint (H)" in player.text
    player.tab_to("Roster: bar")
    player.press("Home")
    assert "1017" not in player.text
    player.press("End")
    assert "1017" in player.text
    player.tab_to("Rule L1")
    player.press("Enter")
    assert player.has("Search")


def test_a_battle_is_mustered_and_begun_by_keys_alone(player):
    player.press("N", "Enter", *["Enter", "S", "Enter", "F", "Enter"] * 2)
    assert "The armies are revealed" in player.text
    player.press("Enter")
    assert "move your army" in player.text


def test_a_unit_moves_attacks_and_a_retreat_is_picked_by_keys_alone(open_game):
    player = set_up(open_game(dice="real"), "man 1007", "man 1111")
    player.press("N", "K", "Right", "Down", "Down", "Down")
    assert "4 of 4 moves, then stops" in player.text
    player.press("Enter", "N", "Space", "4", "Enter", "Down", "Enter")
    assert orders(player)[:4] == ["walk man1 1110", "end", "attack man2 with man1 rolls 4", "retreat man2 1112"]
    assert position(player).side == "east"


def test_the_cursor_stays_on_the_board_and_brings_the_view_along(player):
    set_up(player, "man 1107", "man 1111")
    player.press("N", "K", *["Up"] * 9)
    assert "Clear · 1100" in player.text
    player.press("Right")
    assert "Clear · 1201" in player.text


def test_a_question_mark_lists_the_keys_of_the_screen(player):
    set_up(player, "man 1107", "man 1111")
    player.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_SHIFT, unicode="?")
    player.frame()
    for said in ("Enter End turn", "N Next unit", "Z Undo", "Left Right Up Down Pan", "F1 Rules"):
        assert said in player.text
    assert player.layout_faults() == []
    player.press("Esc")
    player.click("Keys")
    assert "Keys on this screen" in player.text
