"""The pictures of towns, hosts, fleets and names. Each is centered, and `unit` is the pixels to a chart unit."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from mythfire.art import svg
from mythfire.art.chart import towns
from mythfire.art.chart.ornaments import ring
from mythfire.art.chart.towns import livery_of, outline_of
from mythfire.art.chart.trireme import SAIL_MIDDLE, trireme
from mythfire.art.palette import INK, IVORY, PARCHMENT
from mythfire.art.terrain_symbols.symbol import inked
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.campaign.model.numbers import Works
from mythfire.campaign.model.setup import Stakes
from mythfire.campaign.model.theatre import Space
from mythfire.ui.board.counter_art import figure
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.raster import draw_box, rasterize
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.theme import TextStyle, Typeface

_SPENT_FADE = 0.46
_COUNTER = 2.45
"""A host's counter, in its holder's dots."""
_NEUTRAL_COUNTER = "M-2.9 -5H2.9L5 -2.9V2.9L2.9 5H-2.9L-5 2.9V-2.9Z"
_BUST_PIXELS = 96
_NAME_INK, _NAME_HALO = "#2a1c10", "#f6edd2"
_SECOND_COAT = 130
_SMALLEST_NUMBER = 10
"""In pixels."""
_SMALLEST_WITH_NUMBERS = 0.45
_RING, _RING_WIDTH = 13.6, 5
_OLD_ORDER = "#cfc8b4"
_CONTROLLED = {Side.WEST: "#ffd9b0", Side.EAST: "#c4e2f8", None: IVORY}
_WITHIN_RING = 0.62
_SPENT_TICK = inked(ring(4.4), INK, IVORY, 0.7) + svg.stroke("M-2.2 0.2L-0.6 1.9L2.3 -1.7", IVORY, 1.2)


class TownLook(NamedTuple):
    holder: Side | None
    walls: int | None
    is_capital: bool = False
    works: Works | None = None
    guard: int = 0
    is_sabotaged: bool = False
    pays_tribute: bool = False
    is_in_rebellion: bool = False
    stakes: Stakes | None = None
    """For a ring round it."""
    controller: Side | None = None


@lru_cache(maxsize=24)
def town_picture(space: Space, holder: Side | None, pixels: int) -> Surface:
    """A square, for a panel."""
    body = _town(TownLook(holder, space.walls))
    return rasterize(
        svg.placed(body, pixels / 2, pixels / 2, pixels / (33 if space.is_fortress else 22)), (pixels, pixels), 2
    )


@lru_cache(maxsize=24)
def ship_picture(side: Side | None, pixels: int) -> Surface:
    """A square, for a panel."""
    return rasterize(
        svg.placed(trireme(side, has_device=True), pixels / 2, pixels / 2, pixels / 42), (pixels, pixels), 2
    )


def town_sprite(look: TownLook, unit: float) -> Surface:
    body, is_open = _town(look), look.walls is None
    if look.stakes is not None:
        body = _stakes_ring(look.stakes, look.controller) + svg.placed(body, scale=1 if is_open else _WITHIN_RING)
    if look.works:
        emblem = towns.works_emblem(look.works, look.guard, is_sabotaged=look.is_sabotaged)
        body = (
            svg.placed(emblem, 6, -4) + svg.placed(body, -3, 2) if is_open else body + svg.placed(emblem, -11, 7.5, 0.9)
        )
    if look.pays_tribute:
        body += svg.placed(
            towns.tribute_coin(is_in_rebellion=look.is_in_rebellion), *((6, 5) if is_open else (11.5, 10))
        )
    return sprite_of(body, 20, unit)


def host_sprite(likeness: Likeness, side: Side | None, points: str, is_spent: bool, unit: float) -> Surface:
    """The bust of a creature on its holder's shape, and the host's points."""
    livery, shape = livery_of(side), outline_of(side) if side else _NEUTRAL_COUNTER

    def counter(body: str, down: float = 0) -> str:
        return svg.placed(body, -1, down - 1.5, _COUNTER)

    shadow = svg.placed(counter(svg.fill(shape, INK, 0.3) + svg.stroke(shape, INK, 2, 0.2), 2.4), 1.2)
    rim = counter(svg.stroke(shape, INK, 1.7), 0.9) + counter(
        svg.stroke(shape, INK, 1.6) + svg.stroke(shape, IVORY, 1.1)
    )
    sprite = sprite_of(shadow + rim, 20, unit)
    ground = sprite_of(counter(svg.fill(shape, livery.ground)), 20, unit)
    face = ground.copy()
    _put(face, _bust(likeness, side, round(26 * unit)), (-unit, -2.5 * unit))
    pygame.surfarray.pixels_alpha(face)[:] = pygame.surfarray.pixels_alpha(ground)
    sprite.blit(face)
    sprite.blit(sprite_of(counter(svg.stroke(shape, IVORY, 0.3)), 20, unit))
    if is_spent:
        _spend(sprite, (-10, 9), unit)
    if points and unit >= _SMALLEST_WITH_NUMBERS:
        badge = number_badge(points, unit)
        _put(sprite, badge, (15 * unit - badge.width / 2, 15 * unit - badge.height / 2))
    return sprite


def fleet_sprite(side: Side | None, ships: int, is_spent: bool, unit: float) -> Surface:
    """Without a number if `ships` is 0."""
    sprite = sprite_of(trireme(side, has_device=not ships), 22, unit)
    if ships and unit >= _SMALLEST_WITH_NUMBERS:
        size = max(13 * unit, min(_SMALLEST_NUMBER, 16 * unit)) * (1 if ships < 100 else 0.75)
        _print(sprite, str(ships), TextStyle(size, Typeface.BOLD, livery_of(side).figure), (0, SAIL_MIDDLE[1] * unit))
    if is_spent:
        _spend(sprite, (-13, 7), unit)
    return sprite


def number_badge(text: str, unit: float, ground: str = INK, color: str = IVORY) -> Surface:
    style = TextStyle(max(11.5 * unit, min(_SMALLEST_NUMBER, 16 * unit)), Typeface.BOLD, color)
    height = round(style.size * 1.08)
    width = max(height, round(fonts.width_of(text, style) + 0.45 * height))
    badge = Surface((width, height), pygame.SRCALPHA)
    draw_box(badge, badge.get_rect(), ground, IVORY, max(0, height // 2 - 1), max(1, round(0.7 * unit)))
    _print(badge, text, style, (0, 0))
    return badge


def breed_sprite(likeness: Likeness, unit: float) -> Surface:
    """A medallion of 10 in radius."""
    sprite = sprite_of(svg.disc(0.6, 1, 10.4, INK, 0.3) + svg.disc(0, 0, 10, IVORY), 12, unit)
    face = sprite.copy()
    _put(face, _bust(likeness, None, round(20 * unit), IVORY), (0, 0))
    pygame.surfarray.pixels_alpha(face)[:] = pygame.surfarray.pixels_alpha(sprite_of(svg.disc(0, 0, 10, INK), 12, unit))
    sprite.blit(face)
    sprite.blit(sprite_of(svg.stroke(ring(10), "#6b5630", 1), 12, unit))
    return sprite


def name_sprite(text: str, size: float) -> Surface:
    """Dark letters in a pale halo, which keeps them clear of roads and coasts."""
    style = TextStyle(size, Typeface.DISPLAY, _NAME_INK)
    letters, middle = fonts.rendered(text, style)
    reach = max(1, round(size / 11))
    sprite = Surface((letters.width + 2 * reach, 2 * (round(size * 0.8) + reach)), pygame.SRCALPHA)
    sprite.fill(_NAME_HALO + "00")
    halo, top = letters.copy(), round(sprite.height / 2 - middle)
    halo.fill(_NAME_HALO, special_flags=pygame.BLEND_RGB_MAX)
    sprite.fblits([(halo, (reach + x, top + y)) for x, y in product(range(-reach, reach + 1), repeat=2)])
    sprite.blit(letters, (reach, top))
    # Marcellus is light, and needs a thin second coat.
    halo = letters.copy()
    halo.set_alpha(_SECOND_COAT)
    sprite.blit(halo, (reach, top))
    return sprite


def sprite_of(body: str, reach: float, unit: float) -> Surface:
    """A drawing that keeps within `reach` of the origin."""
    half = math.ceil(reach * unit)
    return rasterize(svg.placed(body, half, half, unit), (2 * half, 2 * half))


def _town(look: TownLook) -> str:
    if look.walls is None:
        return towns.open_country(look.holder)
    return towns.fortress(look.holder, max(0, min(look.walls, towns.HIGHEST_WALLS)), is_capital=look.is_capital)


def _stakes_ring(stakes: Stakes, controller: Side | None) -> str:
    """West's share runs from the top to the left and East's to the right. The controller colors the inside."""
    inside = _CONTROLLED[controller]
    body = svg.disc(0, 0, _RING + _RING_WIDTH / 2 + 0.9, INK) + svg.stroke(ring(_RING), _OLD_ORDER, _RING_WIDTH)
    for side, turn in ((Side.WEST, -1), (Side.EAST, 1)):
        if share := stakes.of(side) / max(1, sum(stakes)):
            angles = [turn * math.tau * share * step / 40 for step in range(41)]
            rim = [
                ((_RING + _RING_WIDTH / 2) * math.sin(angle), -(_RING + _RING_WIDTH / 2) * math.cos(angle))
                for angle in angles
            ]
            body += svg.fill(svg.outline([(0, 0), *rim]), livery_of(side).ground)
    return body + inked(ring(_RING - _RING_WIDTH / 2), inside, INK, 0.8)


@lru_cache(maxsize=120)
def _bust(likeness: Likeness, side: Side | None, pixels: int, ground: str = towns.NEUTRAL.ground) -> Surface:
    """Nobody's is West's dark figure, with `ground` showing through it."""
    bust = figure(likeness, side or Side.WEST, _BUST_PIXELS, bust=True)
    if side is None:
        bust = bust.copy()
        colors = pygame.surfarray.pixels3d(bust)
        dark, light = (pygame.Color(color) for color in (INK, livery_of(Side.WEST).ground))
        share = ((colors[..., :1].astype(float) - dark.r) / (light.r - dark.r)).clip(0, 1)
        colors[:] = share * pygame.Color(ground)[:3] + (1 - share) * dark[:3]
        del colors
    return pygame.transform.smoothscale(bust, (pixels, pixels))


def _spend(sprite: Surface, tick: Point, unit: float) -> None:
    sprite.fill([round(255 * (1 - _SPENT_FADE))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    sprite.fill(pygame.Color("black").lerp(PARCHMENT, _SPENT_FADE), special_flags=pygame.BLEND_RGB_ADD)
    _put(sprite, sprite_of(_SPENT_TICK, 6, unit), (tick[0] * unit, tick[1] * unit))


def _put(sprite: Surface, part: Surface, off_center: Point) -> None:
    x, y = (sprite.width - part.width) / 2 + off_center[0], (sprite.height - part.height) / 2 + off_center[1]
    sprite.blit(part, (round(x), round(y)))


def _print(sprite: Surface, text: str, style: TextStyle, off_center: Point) -> None:
    letters, middle = fonts.rendered(text, style)
    x = (sprite.width - fonts.width_of(text, style)) / 2 + off_center[0]
    sprite.blit(letters, (round(x), round(sprite.height / 2 + off_center[1] - middle)))
