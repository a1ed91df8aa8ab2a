"""What a frame reuses from earlier ones must be what it would have drawn."""

from random import Random

import pygame
import pytest

from mythfire.battle.text.notation import parse_order
from tests.ui.screens.battle.helpers import position, set_up, some_order

WEST = "hero 0907, dragon 0908, amazon 0807, ogre 0909, pegasus 0806, goblin 0906"
EAST = "man 1107, hydra 1108, centaur 1207, skeleton 1106, harpy 1208, minotaur 1109"


def panels(player):
    surface = player.window.get_surface().copy()
    surface.fill("black", [round(side * player.app.scale) for side in player.screen.board.camera.area.inflate(4, 4)])
    return player.text, [each.id for each in player.app.router.controls], pygame.image.tobytes(surface, "RGB")


def draw_afresh(player):
    player.post(pygame.WINDOWEXPOSED)
    player.frame(0)


def fidget(player, chance):
    at = chance.uniform(0, 1280), chance.uniform(0, 800)
    player.post(pygame.MOUSEMOTION, pos=player.pixel(at))
    if chance.random() < 0.3:
        player.post(pygame.MOUSEWHEEL, y=chance.choice([-2, 2]))
    player.frame(0.05)


@pytest.mark.parametrize("seed", range(2))
def test_the_panels_are_never_behind_the_battle_or_the_pointer(player, seed):
    chance = Random(seed)
    set_up(player, WEST, EAST, seed=seed)
    player.app.change_setting("animation", "fast")
    for _ in range(14):
        if position(player).outcome:
            break
        player.screen.respond(some_order(position(player), chance))
        is_shown = False
        while not is_shown:
            is_shown = not player.screen.display.animations.current
            for _ in range(2):
                fidget(player, chance)
            player.frame(0)
            assert_as_if_afresh(player)


def assert_as_if_afresh(player):
    reused = panels(player)
    draw_afresh(player)
    assert panels(player) == reused


def test_a_tip_leaves_no_trace_on_the_panel_below_it(player):
    set_up(player, WEST, EAST)
    player.post(pygame.MOUSEMOTION, pos=player.pixel(player.app.router.find("Rules").rect.center))
    player.wait(0.7)
    assert "The rulebook and the tables" in player.text
    player.post(pygame.MOUSEMOTION, pos=player.pixel((640, 400)))
    player.wait(0.1)
    assert_as_if_afresh(player)


def test_a_message_leaves_no_trace_on_the_bar_above_it(open_game):
    player = set_up(open_game((1024, 640)), WEST, EAST)
    player.post(pygame.MOUSEMOTION, pos=player.pixel((640, 720)))
    player.app.messages.tell("Many words. " * 220)
    player.wait(0.1)
    player.app.messages.tell("Few words.")
    player.post(pygame.MOUSEMOTION, pos=player.pixel((640, 400)))
    player.wait(0.1)
    assert_as_if_afresh(player)


def test_the_panels_grow_no_darker_while_a_dialog_stays_open(player):
    set_up(player, WEST, EAST)
    player.press("Esc")
    while player.frame():
        pass
    for x in (5, 6):
        player.post(pygame.MOUSEMOTION, pos=player.pixel((x, 400)))
        player.frame()
    reused = player.picture()
    draw_afresh(player)
    assert player.picture() == reused


def test_a_throbbing_ring_leaves_no_trace_round_its_button(player):
    player.click("Lessons")
    player.click("Lesson 2")
    player.app.change_setting("animation", "normal")
    for order in ("walk giant1 0500", "walk ogre1 0401"):
        player.screen.respond(parse_order(order))
    player.wait(3)
    assert player.screen.prompt.pointers.buttons
    assert_as_if_afresh(player)


def test_after_a_zoom_the_counters_and_overlays_come_out_as_sharp_as_ever(open_game):
    pictures = []
    for notches in ([2], [1, 1, 1, -1]):
        player = set_up(open_game(), WEST, EAST)
        player.press("N")
        for notch in notches:
            player.screen.board.camera.zoom(notch)
            draw_afresh(player)
        player.screen.board.camera.look_at((9, 8))
        draw_afresh(player)
        while player.frame():
            pass
        pictures.append(player.picture())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("size", [(1024, 640), (1367, 769), (1920, 1080)])
@pytest.mark.parametrize("is_a_lesson", [False, True])
def test_a_battle_leaves_no_pixel_of_the_frame_before(open_game, size, is_a_lesson):
    player = open_game(size)
    player.press("Enter") if is_a_lesson else set_up(player, WEST, EAST)
    assert not player.screen.shows_the_table
    player.window.get_surface().fill("magenta")
    draw_afresh(player)
    assert pygame.mask.from_threshold(player.window.get_surface(), "magenta", (1, 1, 1)).count() == 0
