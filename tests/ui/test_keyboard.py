import pygame

from tests.ui.table import orders, position, set_up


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
    for said in ("Enter End movement", "N Next unit", "Z Undo", "Left Right Up Down Pan", "F1 Rules"):
        assert said in player.text
    assert player.layout_faults() == []
