"""Terrain and roads in the map editor, and the flaws that it points out."""

import pygame
import pytest

from mythfire.geometry.hexes import axial
from tests.ui.screens.editor.helpers import click_tile, draft, enter, paint, stroke, terrain


def test_a_stroke_paints_every_hex_on_its_way_and_is_one_step(player):
    editor = enter(player)
    paint(editor, "swamp", 1105, 1109)
    assert terrain(editor, *range(1104, 1111)) == ["clear", *["swamp"] * 5, "clear"]
    editor.press("Z")
    assert not draft(editor).plan.terrain
    editor.press("Y")
    assert len(draft(editor).plan.terrain) == 5


def test_escape_calls_off_a_stroke(player):
    editor = enter(player)
    editor.press("2")
    editor.post(pygame.MOUSEBUTTONDOWN, pos=editor.pixel(editor.spot(1105)), button=pygame.BUTTON_LEFT)
    editor.point_at(editor.spot(1107))
    editor.press("Esc")
    editor.post(pygame.MOUSEBUTTONUP, pos=editor.pixel(editor.spot(1109)), button=pygame.BUTTON_LEFT)
    editor.frame()
    assert not draft(editor).plan.terrain


def test_erasing_brings_back_the_tiles_own_terrain(player):
    editor = enter(player)
    editor.click("Tile: Acropolis")
    click_tile(editor, (0, 0))
    paint(editor, "lake", 1110)
    assert terrain(editor, 1110) == ["lake"]
    editor.press("E")
    editor.click_hex(1110)
    assert terrain(editor, 1110) == ["city"]


def test_roads_are_drawn_shortened_and_cut(player):
    editor = enter(player)
    editor.press("3")
    stroke(editor, 1105, 1112, 1109)
    assert draft(editor).plan.roads == ((1105, 1106, 1107, 1108, 1109),)
    editor.press("E")
    editor.click_hex(1107)
    assert draft(editor).plan.roads == ((1105, 1106), (1108, 1109))


def test_a_right_drag_pans_and_paints_nothing(player):
    editor = enter(player)
    editor.press("2")
    x, y = editor.spot(1110)
    editor.drag((x, y), (x + 50, y), pygame.BUTTON_RIGHT)
    assert editor.spot(1110) == pytest.approx((x + 50, y), abs=1.5)
    assert not draft(editor).plan.terrain


def test_a_broken_seam_is_listed_shown_and_mended(player):
    editor = enter(player)
    editor.click("Show: Roads")
    editor.click("Tile: Acropolis")
    click_tile(editor, (0, 0))
    assert "A road breaks off between 1106 and 1107" in editor.text
    editor.click("Flaw 1")
    camera = editor.screen.board.camera
    assert camera.spot(axial(1106)) == pytest.approx(camera.area.center, abs=camera.hex_height)
    editor.press("3")
    stroke(editor, 1107, 1106)
    assert "None found" in editor.text


def test_a_cut_off_zone_is_pointed_out(player):
    editor = enter(player)
    paint(editor, "mountain", 1100, 1120)
    assert "no way on foot between the two zones" in editor.text


def test_the_left_button_pans_in_its_own_mode(player):
    editor = enter(player)
    editor.press("2")
    editor.click("Mode: Pan")
    x, y = editor.spot(1110)
    editor.drag((x, y), (x + 50, y))
    editor.click_hex(1110)
    assert editor.spot(1110) == pytest.approx((x + 50, y), abs=1.5)
    assert not draft(editor).plan.terrain


def test_a_road_is_clicked_out_from_bend_to_bend(player):
    editor = enter(player)
    editor.press("3")
    for place in (1105, 1108, 1309, 1309, 805):
        editor.click_hex(place)
    editor.press("Esc")
    editor.click_hex(810)
    assert draft(editor).plan.roads == ((1105, 1106, 1107, 1108), (1108, 1209, 1309))


def test_a_road_is_drawn_by_keys_alone(player):
    enter(player).press("3", "K", "Enter", "Down", "Down", "Enter")
    assert draft(player).plan.roads == ((1110, 1111, 1112),)
