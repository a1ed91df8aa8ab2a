"""A crowd of counters can be read from far away."""

import math
from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import FRect, Surface

from mythfire.art.palette import LIVERY
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex, axial
from mythfire.ui.board.camera import ZOOM_STEP, Camera
from mythfire.ui.board.counter_art import CounterDetail, figure
from mythfire.ui.board.counters import CounterMarks, PlacedCounter, draw_counters, lay_out_counters, sprite_of
from mythfire.ui.board.odds_badge import draw_odds_badge
from mythfire.ui.kit.canvas import Canvas, PointerAndFocus
from tests.battle.skirmish import TABLES, skirmish

FIT_SIZES = [19, 22, 32, 35]
"""Of a counter, with 19 tiles or 7 in view."""


def unit(kind, side=Side.WEST, place=1010, **more):
    return Unit(f"{kind} {side} {place}", TABLES.creatures[kind], side, Hex(place), **more)


def canvas():
    ui = Canvas(Surface((300, 300)), 1, PointerAndFocus(), {})
    ui.surface.fill("gray")
    return ui


def laid_out(*units, hex_height=38):
    camera = Camera(skirmish(0).setup.board)
    camera.set_area(FRect(0, 0, 300, 300), 1)
    camera.zoom(math.log(hex_height / camera.hex_height, ZOOM_STEP))
    x, y = camera.spot(axial(Hex(1010)))
    return [
        placed._replace(center=(placed.center[0] - x + 150, placed.center[1] - y + 150))
        for placed in lay_out_counters(units, camera)
    ]


def part(placed, left, top, right, bottom):
    """In shares of the counter."""
    rect, size = placed.rect, placed.size
    return pygame.Rect(rect.left + left * size, rect.top + top * size, (right - left) * size, (bottom - top) * size)


def pixels(counters, area, marks=None):
    ui = canvas()
    draw_counters(ui, counters, marks or CounterMarks())
    return pygame.surfarray.array3d(ui.surface.subsurface(area)).tolist()


@pytest.mark.parametrize("side", Side)
def test_no_two_busts_have_nearly_the_same_silhouette(side):
    shapes = {
        kind: pygame.surfarray.array_alpha(figure(TABLES.likeness(kind), side, 18, bust=True)) > 127
        for kind in TABLES.creatures
    }
    alike = [
        (a, b)
        for a, b in combinations(shapes, 2)
        if (shapes[a] & shapes[b]).sum() > 0.75 * (shapes[a] | shapes[b]).sum()
    ]
    assert alike == []


def test_the_busts_of_east_have_none_of_the_colors_of_west():
    for kind in TABLES.creatures:
        picture = figure(TABLES.likeness(kind), Side.EAST, 120, bust=True)
        colors = pygame.surfarray.array3d(picture)[pygame.surfarray.array_alpha(picture) == 255]
        for color in (LIVERY[Side.WEST].ground, LIVERY[Side.WEST].figure, LIVERY[Side.WEST].edge):
            assert not np.all(colors == pygame.Color(color)[:3], axis=1).any(), kind


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("place", [909, 910, 1009, 1011, 1109, 1110])
def test_the_wings_rider_and_marks_of_a_neighbor_leave_the_numbers_and_the_figure_in_view(side, place):
    mount = unit("pegasus", side, place, flying=True, rider="rider")
    rider = unit("hero", side, place, flying=True, mount=mount.id)._replace(id="rider")
    crowd = laid_out(unit("giant"), mount, rider)
    [giant] = [placed for placed in crowd if placed.unit.name == "Giant"]
    marks = CounterMarks(leaderless={mount.id, rider.id}, spent={mount.id})
    area = part(giant, 0.14, 0.08, 0.88, 0.92)
    assert pixels(crowd, area, marks) == pixels([giant], area)


@pytest.mark.parametrize("side", Side)
def test_a_rider_leaves_the_head_of_its_mount_in_view(side):
    mount = unit("unicorn", side, rider="rider")
    pair = laid_out(mount, unit("amazon", side, mount=mount.id)._replace(id="rider"))
    front = part(pair[0], *((0.62, 0, 1, 1) if side is Side.WEST else (0, 0, 0.38, 1)))
    assert pixels(pair, front) == pixels(pair[:1], front)


@pytest.mark.parametrize("size", FIT_SIZES)
def test_the_marks_of_a_counter_keep_to_its_foot(size):
    placed = PlacedCounter(unit("roc"), (150, 150), size)
    upper = part(placed, 0, 0, 1, 0.62)
    marked = CounterMarks(leaderless={placed.unit.id})
    assert pixels([placed], upper, marked) == pixels([placed], upper)
    assert pixels([placed], placed.rect, marked) != pixels([placed], placed.rect)


def test_a_flier_is_drawn_as_its_whole_picture():
    placed, ui = PlacedCounter(unit("roc", flying=True), (150.3, 149.6), 33), canvas()
    marks = CounterMarks(spent={placed.unit.id})
    ui.image(sprite_of(ui, placed, marks), placed.center)
    above_the_tick = part(placed, -0.4, 0, 1.4, 0.7)
    assert (
        pixels([placed], above_the_tick, marks)
        == pygame.surfarray.array3d(ui.surface.subsurface(above_the_tick)).tolist()
    )


def test_a_ghost_lets_the_board_through_and_leaves_the_counter_as_it_was():
    placed = PlacedCounter(unit("ogre"), (150, 150), 32)
    area = part(placed, 0.1, 0.1, 0.9, 0.9)
    solid, board = np.array(pixels([placed], area)), np.array(pixels([], area))
    ghost = np.array(pixels([placed], area, CounterMarks(opacity={placed.unit.id: 0.5})))
    assert abs(ghost - (solid + board) / 2).max() <= 3
    assert pixels([placed], area) == solid.tolist()


@pytest.mark.parametrize("size", [14, *FIT_SIZES, 60, 105])
@pytest.mark.parametrize("shared", [False, True])
def test_the_odds_badge_lies_on_its_counter_and_hides_no_figure_or_defense(size, shared):
    for kind in TABLES.creatures:
        placed, ui = PlacedCounter(unit(kind, Side.EAST), (150, 150), size), canvas()
        badge = draw_odds_badge(ui, placed, "+4", shared=shared)
        [written] = ui.drawn_texts
        assert written.text == "+4"
        assert badge.contains(written.rect)
        assert badge.colliderect(placed.rect)
        assert badge.bottom <= placed.rect.top + size * (placed.detail.band or 17) / 100 + 0.01
        if placed.detail is CounterDetail.FAR:
            assert badge.right < placed.rect.right - size * 0.14


def test_shared_odds_have_a_badge_of_another_shape():
    def outline(shared):
        ui = Canvas(Surface((300, 300), pygame.SRCALPHA), 1, PointerAndFocus(), {})
        draw_odds_badge(ui, PlacedCounter(unit("ogre"), (150, 150), 32), "+2", shared=shared)
        return pygame.surfarray.array_alpha(ui.surface) > 127

    assert (outline(True) != outline(False)).sum() > 12
