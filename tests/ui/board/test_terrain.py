"""The painted board, judged by its pixels."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest

from mythfire.art import palette
from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.tables import Terrain
from mythfire.geometry.hexes import STEPS, Hex, axial
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.frame import FRAME_WIDTH
from mythfire.ui.board.terrain.picture import BoardPicture
from mythfire.ui.board.terrain.stills import paint_board, terrain_swatch

STANDARD = ("clear", "rough", "woods", "hills", "swamp", "river", "village", "town", "city", "mountain", "lake")
KINDS = {name: Terrain(name, cost=1) for name in (*STANDARD, "lava")}
NORTH_TO_SOUTH = (tuple((0, r) for r in range(-4, 5)),)
PLAIN = Tile("plain")
RIVER = Tile("river", rivers=NORTH_TO_SOUTH)
ROAD = Tile("road", roads=NORTH_TO_SOUTH)


def board_of(*column: Tile, painted: Mapping[int, str] = {}, road: tuple[int, ...] = ()) -> Board:
    """Tiles from north to south. Column 04 runs down their middle, and 0403 is the first one's center."""
    tiles = tuple(LaidTile(tile, (0, row)) for row, tile in enumerate(column))
    terrain = {Hex(place): name for place, name in painted.items()}
    return Board(Map(tiles, terrain=terrain, roads=(tuple(map(Hex, road)),)), KINDS)


def seven_tiles() -> Board:
    return Board(Map(tuple(LaidTile(PLAIN, place) for place in ((0, 0), *STEPS))), KINDS)


def shown(picture: BoardPicture, height: int, origin: tuple[int, int], size=(400, 400)) -> pygame.Surface:
    target = pygame.Surface(size, pygame.SRCALPHA)
    picture.draw(target, target.get_rect(), HexLayout(height), origin)
    return target


def sharp(picture: BoardPicture, height: int, origin: tuple[int, int], size=(400, 400)) -> pygame.Surface:
    shown(picture, height, origin, size)
    picture.work(seconds=60)
    assert not picture.busy
    return shown(picture, height, origin, size)


def pixels(surface: pygame.Surface) -> np.ndarray:
    return pygame.surfarray.array3d(surface.premul_alpha()).astype(int)


class Print:
    """A whole board, and what lies where on it."""

    def __init__(self, board: Board) -> None:
        self.image, self.layout, self.origin = paint_board(board, (600, 900))
        red, _, blue = pixels(self.image).transpose(2, 0, 1)
        self.water = blue > red + 20

    def center(self, place: int) -> tuple[int, int]:
        x, y = self.layout.center(axial(Hex(place)))
        return round(x + self.origin[0]), round(y + self.origin[1])

    def has_water(self, place: int) -> bool:
        x, y = self.center(place)
        reach = round(0.3 * self.layout.height)
        return bool(self.water[x - reach : x + reach, y - reach : y + reach].any())

    def stretches_of_water(self) -> int:
        mask = pygame.Mask(self.water.shape)
        for spot in np.argwhere(self.water).tolist():
            mask.set_at(spot)
        # Widening closes the hairlines where the grid crosses.
        return len(mask.convolve(pygame.Mask((3, 3), fill=True)).connected_components(minimum=50))


@pytest.mark.parametrize("size", [(150, 150), (330, 330), (700, 700)])
def test_pieces_join_into_the_picture_that_is_painted_whole(size):
    painted = dict(zip((201, 202, 203, 204, 302, 303, 502, 503, 504, 602, 603, 604), KINDS, strict=True))
    board = board_of(RIVER, painted=painted, road=(203, 303, 403, 503, 603))
    painted_whole, layout, origin = paint_board(board, size)
    whole = pygame.Surface(size, pygame.SRCALPHA)
    whole.fill(palette.TABLE)
    whole.blit(painted_whole)
    pieced = sharp(BoardPicture(board), layout.height, origin, size)
    # The rasterizer rounds a slanted edge a little differently when it is cut.
    assert np.abs(pixels(pieced) - pixels(whole)).max() < 40
    assert np.abs(pixels(pieced) - pixels(whole)).mean() < 0.05


def test_any_pan_shows_the_same_pixels():
    board = board_of(RIVER, painted={302: "woods", 503: "town"})
    first = sharp(BoardPicture(board), 70, (0, 0))
    panned = sharp(BoardPicture(board), 70, (-37, -111))
    assert np.array_equal(pixels(first)[37:, 111:], pixels(panned)[:-37, :-111])


def test_a_view_is_the_same_whatever_pans_and_zooms_led_to_it():
    board, chance = board_of(RIVER, painted={302: "woods", 503: "town"}), Random(1)
    picture, height, x, y = BoardPicture(board), 50, 0, 0
    for _ in range(8):
        for _ in range(6):
            height = chance.choice([height] * 3 + [40, 50, 70])
            x, y = x // 2 + chance.randint(-90, 90), y // 2 + chance.randint(-90, 90)
            shown(picture, height, (x, y))
            picture.work(seconds=0)
        afresh = sharp(BoardPicture(board), height, (x, y))
        assert np.array_equal(pixels(sharp(picture, height, (x, y))), pixels(afresh))


def test_a_view_not_yet_painted_has_a_stand_in_without_holes():
    picture = BoardPicture(board_of(PLAIN, painted={403: "lake"}))
    x, y = HexLayout(200).center(axial(Hex(403)))
    view = shown(picture, 200, (200 - round(x), 200 - round(y)))
    assert picture.busy
    assert not (pixels(view) == pygame.Color(palette.TABLE)[:3]).all(axis=2).any()
    assert view.get_at((200, 200)).b > view.get_at((200, 200)).r


def test_nothing_is_drawn_outside_the_viewport():
    picture = BoardPicture(board_of(PLAIN))
    viewport = pygame.Rect(50, 60, 210, 220)
    for _ in ("stand-in", "sharp"):
        target = pygame.Surface((400, 400), pygame.SRCALPHA)
        picture.draw(target, viewport, HexLayout(100), (-200, -150))
        assert target.get_bounding_rect() == viewport
        picture.work(seconds=60)


def test_work_paints_a_piece_even_with_no_time():
    picture = BoardPicture(board_of(PLAIN))
    shown(picture, 100, (0, 0))
    picture.work(seconds=0)
    assert picture.cached_bytes > 0
    assert picture.busy


def test_the_cache_is_bounded():
    picture = BoardPicture(seven_tiles())
    for top in range(0, 6000, 1000):
        sharp(picture, 320, (-2000, -top), size=(2000, 1000))
    assert 30e6 < picture.cached_bytes <= 40e6


def test_the_board_is_fitted_and_centered_with_its_frame():
    board = seven_tiles()
    image, layout, origin = paint_board(board, (500, 400))
    drawn = image.get_bounding_rect()
    allowed = layout.bounds(board).move(origin).inflate([2 * FRAME_WIDTH * layout.height + 2] * 2)
    assert allowed.contains(drawn)
    assert drawn.height > 390
    assert drawn.center == pytest.approx((250, 200), abs=1)


def test_a_hole_in_the_board_is_transparent():
    ring = Print(Board(Map(tuple(LaidTile(PLAIN, place) for place in STEPS)), KINDS))
    assert ring.image.get_at(ring.center(1110)).a == 0
    assert ring.image.get_at(ring.center(1103)).a == 255


@pytest.mark.parametrize("height", [38, 106])
def test_terrains_differ_in_grayscale(height):
    grays = {name: pixels(pygame.transform.grayscale(terrain_swatch(name, height))) for name in KINDS}
    for first, second in combinations(KINDS, 2):
        assert np.abs(grays[first] - grays[second]).mean() > 8, (first, second)


def test_each_unknown_terrain_has_a_look_of_its_own():
    lava, ice = (pixels(terrain_swatch(name, 60)) for name in ("lava", "ice"))
    assert np.abs(lava - ice).mean() > 5


def test_a_river_is_unbroken_across_a_seam_a_swamp_and_a_lake():
    printed = Print(board_of(RIVER, RIVER, painted={403: "swamp", 410: "lake"}))
    rows = printed.water[:, printed.center(400)[1] : printed.center(413)[1]].any(axis=0)
    assert (rows[1:] | rows[:-1]).all()


def test_a_road_is_unbroken_across_a_seam():
    road, plain = Print(board_of(ROAD, ROAD)), Print(board_of(PLAIN, PLAIN))
    (x, top), (_, bottom) = road.center(400), road.center(413)
    difference = np.abs(pixels(road.image) - pixels(plain.image)).sum(axis=2)
    assert difference[x - 8 : x + 8, top:bottom].max(axis=0).min() > 100


def test_a_river_stops_at_a_hex_repainted_as_dry_land():
    printed = Print(board_of(RIVER, painted={403: "clear"}))
    assert [printed.has_water(place) for place in (402, 403, 404)] == [True, False, True]


def test_painted_river_hexes_join_each_other_and_a_lake_or_else_make_a_pool():
    course = {202: "river", 302: "river", 303: "river", 403: "river", 404: "lake"}
    assert Print(board_of(PLAIN, painted=course)).stretches_of_water() == 1
    assert Print(board_of(PLAIN, painted=course | {602: "river"})).stretches_of_water() == 2


@pytest.mark.parametrize("water", ["river", "lake"])
def test_a_bridge_hides_the_water_under_it(water):
    bridged = Print(board_of(RIVER, painted={403: water}, road=(302, 403, 503)))
    red, green, blue, _ = bridged.image.get_at(bridged.center(403))
    assert red >= green >= blue > red - 50, "gray stone: neither water nor the dust of a road"
