"""Other layouts, input methods, trackpads and systems. The events are those that SDL sends for them."""

import gc
import os
import sys

import pygame
import pytest

from mythfire.battle.model.orders import End
from mythfire.ui.app.interpreter_tuning import interpreter_tuned_for_frames
from mythfire.ui.app.window import ui_scale
from tests.ui.screens.battle.helpers import give, orders, set_up

SHIFT = pygame.KMOD_LSHIFT


def strike(player, key, place, mod=0, text=""):
    """`key` is what the key bears without Shift. `text` comes only while a box has the keys."""
    code, scancode = ord(key) if isinstance(key, str) else key, getattr(pygame, f"KSCAN_{place}")
    player.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=text or (chr(code) if code < 128 else ""))
    if text:
        player.post(pygame.TEXTINPUT, text=text)
    player.post(pygame.KEYUP, key=code, scancode=scancode, mod=0)
    player.frame()


def compose(player, text, start=0, length=0):
    player.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    player.frame()


def search_box(player):
    player.press("F1", "Ctrl+F")
    return player.control("Search").editor


@pytest.fixture
def battle(player):
    return set_up(player, "man 1009", "man 1211")


def test_a_trackpads_fractions_zoom_as_far_as_whole_notches(battle):
    camera = battle.screen.board.camera
    before = camera.hex_height
    battle.point_at(camera.area.center)
    for _ in range(2):
        battle.post(pygame.MOUSEWHEEL, y=1, precise_y=0.125)
    battle.frame()
    assert camera.hex_height > 1.3 * before
    battle.wheel(camera.area.center, -2)
    assert camera.hex_height == before


def test_alt_enter_switches_full_screen_and_other_alt_chords_do_nothing(battle):
    screen = battle.screen
    battle.press("Alt+N", "Alt+Space", "Alt+Tab", "Alt+Esc", "Alt+K", "Alt+F1", "Alt+Enter")
    assert battle.app.settings.full_screen == "on"
    strike(battle, pygame.K_RETURN, "RETURN", pygame.KMOD_RALT)
    assert battle.app.settings.full_screen == "off"
    assert (battle.screen, battle.app.router.focus, orders(battle)) == (screen, None, [])
    assert screen.display.phase.focus is None


@pytest.mark.parametrize(
    ("system", "mod", "types"),
    [
        ("linux", pygame.KMOD_LCTRL, False),
        ("linux", pygame.KMOD_LALT, False),
        ("linux", pygame.KMOD_RALT, True),
        ("win32", pygame.KMOD_LCTRL | pygame.KMOD_RALT, True),
        ("win32", pygame.KMOD_LCTRL | pygame.KMOD_LALT, True),
        ("darwin", pygame.KMOD_LALT, True),
        ("darwin", pygame.KMOD_LGUI, False),
    ],
)
def test_a_chord_types_nothing_and_altgr_selects_nothing(player, monkeypatch, system, mod, types):
    box = search_box(player)
    player.type("x")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        strike(player, "ф", "A", mod, text="ą")
    assert box.text == ("xą" if types else "x")


@pytest.mark.parametrize(
    ("key", "place"),
    [("/", "SLASH"), (",", "M"), ("ß", "MINUS"), ("+", "MINUS"), ("'", "MINUS"), ("7", "7"), (".", "SLASH")],
    ids=["us", "fr", "de", "se", "es", "ru", "il"],
)
def test_the_question_mark_is_found_without_text_input(battle, key, place):
    strike(battle, key, place, SHIFT)
    assert "Keys on this screen" in battle.text


@pytest.mark.parametrize("key", ["q", "й", ";", "/"], ids=["us", "ru", "gr", "il"])
def test_q_works_on_layouts_without_one(player, key):
    strike(player, key, "Q")
    assert "Pick a battle" in player.text


def test_the_6_of_azerty_enters_a_die_and_elsewhere_is_a_minus(open_game):
    player = set_up(open_game(dice="real"), "man 1110", "man 1111")
    minus = {"key": pygame.K_6, "scancode": pygame.KSCAN_6, "mod": 0, "unicode": "-"}
    before = player.screen.board.camera.hex_height
    player.post(pygame.KEYDOWN, **minus)
    player.post(pygame.KEYUP, **minus)
    player.frame()
    assert player.screen.board.camera.hex_height < before
    give(player, End())
    player.press("N", "Space")
    assert "Roll a die" in player.text
    player.post(pygame.KEYDOWN, **minus)
    player.press("Enter")
    assert orders(player)[1].endswith("rolls 6")


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac's keypad has only digits")
def test_the_keypads_arrows_pan_unless_num_lock_is_on(battle):
    camera = battle.screen.board.camera
    x, y = camera.origin
    strike(battle, pygame.K_KP_4, "KP_4", pygame.KMOD_NUM)
    assert camera.origin == (x, y)
    strike(battle, pygame.K_KP_4, "KP_4")
    strike(battle, pygame.K_KP_2, "KP_2")
    assert camera.origin[0] > x
    assert camera.origin[1] < y


def test_text_input_is_on_only_in_a_box_and_follows_its_caret(open_game, monkeypatch):
    states, rects = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: states.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: states.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    player = open_game()
    assert states == ["off"]
    search_box(player)
    player.type("road")
    assert states == ["off", "on"]
    assert rects[0].left < rects[-1].left
    assert player.control("Search").rect.collidepoint(pygame.Vector2(rects[-1].center) / player.app.scale)
    player.press("Tab")
    assert states == ["off", "on", "off"]


def test_a_composition_is_shown_and_keeps_its_keys_until_it_is_accepted(player):
    box = search_box(player)
    player.type("A")
    compose(player, "にほん")
    player.press("Backspace", "Esc", "Enter", "Tab")
    assert "Aにほん" in player.text
    assert box.text == "A"
    player.type("日本")
    assert "A日本" in player.text
    assert "にほん" not in player.text


def test_a_long_composition_in_pieces_is_kept_by_a_click_elsewhere(player):
    box = search_box(player)
    compose(player, "あいうえおかきくけこ", 0, 10)
    compose(player, "さし", 10, 2)
    player.click_at((640, 400))
    assert (box.text, box.composition) == ("あいうえおかきくけこさし", "")


def test_the_macs_own_commands_do_nothing_more(player):
    player.press("F1", "Cmd+M", "Ctrl+Cmd+F")
    assert (player.app.settings.sound, player.app.router.focus) == ("on", None)
    player.press("Cmd+F", "Ctrl+M")
    assert (player.app.settings.sound, player.app.router.focus) == ("off", "Search")


@pytest.mark.parametrize("setting", ["auto", "100%", "150%"])
@pytest.mark.parametrize("points", [(1024, 640), (1920, 1200)])
def test_the_interface_is_as_large_on_a_retina_screen(points, setting):
    assert ui_scale((points[0] * 2, points[1] * 2), setting, 2) == 2 * ui_scale(points, setting)


def test_threads_switch_in_whole_milliseconds_on_windows(monkeypatch):
    intervals = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "setswitchinterval", intervals.append)
        patch.setattr(sys, "platform", "win32")
        with interpreter_tuned_for_frames():
            pass
    assert int(intervals[0] * 1000) == 1


def test_the_interpreter_is_left_as_it_was_found():
    before = sys.getswitchinterval(), gc.get_threshold()
    with interpreter_tuned_for_frames():
        assert (sys.getswitchinterval(), gc.get_threshold()) != before
    assert (sys.getswitchinterval(), gc.get_threshold()) == before


def test_the_window_class_is_the_games_name_and_not_the_scripts(open_game, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "__main__.py")
    open_game()
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "mythfire"
