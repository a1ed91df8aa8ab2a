"""The pictures of the counters: West's are squares, East's are shields."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from math import ceil

import pygame
from pygame import Surface

from mythfire.art import svg
from mythfire.art.counter_shapes import FRAMES, WINGS
from mythfire.art.figures import figure_svg, has_figure
from mythfire.art.palette import INK, IVORY, LIVERY, PARCHMENT
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Likeness
from mythfire.battle.model.units import Unit
from mythfire.battle.text.abilities import attack_label, range_label, speed_label
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.theme import TextStyle, Typeface

_MARGIN, _SHADOW_MARGIN, _WIDE_MARGIN = 0.1, 0.2, 0.35
"""Around a counter in its picture, in counters. Wings and rings need the widest; clear pixels take time to draw too."""
_BUST_WIDTH = 95
_SPENT_FADE = 0.46
_NEAR_FROM = 46
_SMALLEST_WITH_NUMBERS, _SMALLEST_RIDER_WITH_NUMBERS = 19, 24
_SIZES_PASSED = range(15, 106, 5)
_SMALLEST_FACE = 96


class CounterDetail(Enum):
    NEAR = auto()
    """Three numbers over the whole figure."""
    FAR = auto()
    """Two numbers over the bust."""
    BUST_ONLY = auto()
    FIGURE_ONLY = auto()

    @classmethod
    def at(cls, size: float, *, is_rider: bool = False) -> "CounterDetail":
        """For a counter on the board, of this size in layout units."""
        has_numbers = size >= (_SMALLEST_RIDER_WITH_NUMBERS if is_rider else _SMALLEST_WITH_NUMBERS)
        return cls.NEAR if size >= _NEAR_FROM else cls.FAR if has_numbers else cls.BUST_ONLY

    @property
    def band(self) -> int:
        """The height of the band of numbers, in hundredths of the counter."""
        return {CounterDetail.NEAR: 25, CounterDetail.FAR: 33}.get(self, 0)


@lru_cache(maxsize=500)
def counter(
    creature: Creature,
    side: Side,
    size: int,
    detail: CounterDetail,
    *,
    flying: bool = False,
    spent: bool = False,
    ring: str = "",
) -> Surface:
    """Centered in its picture. The large face is drawn once, so that a new zoom costs only scaling."""
    sprite = _backing(side, size, flying, ring).copy()
    face = _face(creature, side, detail, _face_size(size))
    face = pygame.transform.smoothscale(face, (size, round(size * face.height / face.width)))
    sprite.blit(face, [(sprite.width - size) // 2] * 2)
    if flying and detail is CounterDetail.FAR:
        # Far away there is no room between neighbors, so the wings' roots lie on the face, where they always show.
        sprite.blit(_wings(size))
    if spent:
        sprite.fill([round(255 * (1 - _SPENT_FADE))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        sprite.fill(pygame.Color("black").lerp(PARCHMENT, _SPENT_FADE), special_flags=pygame.BLEND_RGB_ADD)
    return sprite


@lru_cache(maxsize=100)
def cut_off_wing_tips(sprite: Surface) -> tuple[Surface, Surface, Surface]:
    """A flier's picture in three upright strips. The outer two would lie over a neighbor's figure or numbers."""
    width, height = sprite.size
    tip = round(width * (_WIDE_MARGIN - _MARGIN) / (1 + 2 * _WIDE_MARGIN))
    return (
        sprite.subsurface(0, 0, tip, height),
        sprite.subsurface(tip, 0, width - 2 * tip, height),
        sprite.subsurface(width - tip, 0, tip, height),
    )


def draw_faces_ahead(units: Iterable[Unit], scale: float) -> Iterator[Surface]:
    """Step by step, the faces that zooming will call for. Drawn all in one frame, they would stall it."""
    for creature, side in {(unit.creature, unit.side) for unit in units}:
        for detail, size in {(CounterDetail.at(size), _face_size(round(size * scale))) for size in _SIZES_PASSED}:
            yield _face(creature, side, detail, size)


def _face_size(size: int) -> int:
    """Well above the counter's, and one of a few."""
    return _SMALLEST_FACE << (round(size * 1.3) // _SMALLEST_FACE).bit_length()


@lru_cache(maxsize=40)
def shadow(side: Side, size: int, *, flying: bool) -> Surface:
    return pygame.transform.smoothscale(_soft_shadow(side, flying), [round(size * (1 + 2 * _SHADOW_MARGIN))] * 2)


@lru_cache(maxsize=20)
def token(side: Side, size: int, edge: str = "") -> Surface:
    """A side's bare shape, to stand beside its name."""
    frame = FRAMES[side]
    body = svg.fill(frame, LIVERY[side].ground) + svg.stroke(frame, edge or LIVERY[side].text, 11)
    return rasterize(svg.placed(body, size * 0.08, size * 0.06, size / 120), (size, size), supersample=3)


@cache
def _soft_shadow(side: Side, flying: bool) -> Surface:
    size = 60
    image = _in_room(svg.fill(FRAMES[side], "#160e06", 0.42 if flying else 0.5), size, _SHADOW_MARGIN)
    return pygame.transform.gaussian_blur(image, 6 if flying else 4)


@lru_cache(maxsize=60)
def _backing(side: Side, size: int, flying: bool, ring: str) -> Surface:
    frame, body = FRAMES[side], WINGS if flying else ""
    if ring:
        width = min(19, max(13, 800 / size)) * (0.66 if ring == IVORY else 0.85)
        body += svg.placed(svg.stroke(frame, INK, width + 180 / size) + svg.stroke(frame, ring, width), y=1.5)
    body += svg.placed(svg.fill(frame, LIVERY[side].edge), y=4)
    return _in_room(body, size, _WIDE_MARGIN if flying or ring else _MARGIN)


@lru_cache(maxsize=12)
def _wings(size: int) -> Surface:
    return _in_room(WINGS, size, _WIDE_MARGIN)


def _in_room(body: str, size: int, margin: float) -> Surface:
    corner = ceil(size * margin)
    return rasterize(svg.placed(body, corner, corner, size / 100), (size + 2 * corner, size + 2 * corner))


@lru_cache(maxsize=200)
def _face(creature: Creature, side: Side, detail: CounterDetail, size: int) -> Surface:
    livery, frame, band, unit = LIVERY[side], FRAMES[side], detail.band, size / 100

    def layer(body: str) -> Surface:
        return rasterize(svg.placed(body, scale=unit), (size, round(106 * unit)))

    reach = range_label(creature) if detail is CounterDetail.NEAR else "1"
    ground = layer(svg.fill(frame, livery.ground))
    face = ground.copy()
    if detail in (CounterDetail.NEAR, CounterDetail.FIGURE_ONLY):
        height = (95 - band) * (1 if side is Side.WEST else 0.96 if band else 0.88)
        left = 50 - height / 2 + (7 if reach != "1" else 0)
        face.blit(figure(creature.likeness, side, round(height * unit)), (left * unit, (band + 3) * unit))
    else:
        bust = figure(creature.likeness, side, round((_BUST_WIDTH if band else 100) * unit), bust=True)
        face.blit(bust, bust.get_rect(center=(50 * unit, (50 + band / 2) * unit)))
    pygame.surfarray.pixels_alpha(face)[:] = pygame.surfarray.pixels_alpha(ground)
    trim = svg.fill(f"M5 0H95Q100 0 100 5V{band}H0V5Q0 0 5 0Z", livery.figure) if band else ""
    if reach != "1":
        trim += svg.disc(14, 48, 11.5, livery.figure)
    face.blit(layer(trim + svg.stroke(frame, livery.edge, 2.4)))
    if reach != "1":
        _print(
            face,
            reach,
            14 * unit,
            48 * unit,
            TextStyle((20 if len(reach) == 1 else 13) * unit, Typeface.BOLD, livery.numbers),
        )
    if band:
        _print_band(face, creature, side, detail)
    return face


@lru_cache(maxsize=100)
def attack_cell_width(creature: Creature, detail: CounterDetail) -> float:
    """The share of the band that the attack number takes."""
    _, cells = _band_cells(creature, detail, _SMALLEST_FACE)
    return cells[0][1] / _SMALLEST_FACE


def _band_cells(creature: Creature, detail: CounterDetail, size: int) -> tuple[TextStyle, list[tuple[str, float]]]:
    """The type that fits, and each number with the width of its cell."""
    numbers = [attack_label(creature), str(creature.defense)]
    if detail is CounterDetail.NEAR:
        numbers.append(speed_label(creature))
    style = TextStyle(size * detail.band / 100 * (0.92 if len(numbers) == 3 else 1.08), Typeface.BOLD)
    needed = sum(fonts.width_of(text, style) for text in numbers)
    style = style.sized(style.size * min(1, size * (0.96 - 0.08 * len(numbers)) / needed))
    widths = [fonts.width_of(text, style) for text in numbers]
    padding = (size - sum(widths)) / len(numbers)
    return style, [(text, width + padding) for text, width in zip(numbers, widths, strict=True)]


def _print_band(face: Surface, creature: Creature, side: Side, detail: CounterDetail) -> None:
    livery, height = LIVERY[side], face.width * detail.band / 100
    style, cells = _band_cells(creature, detail, face.width)
    x = 0.0
    for text, width in cells:
        if x:
            divider = pygame.Color(livery.figure).lerp(livery.numbers, 0.4)
            face.fill(divider, (x - face.width / 140, height * 0.22, face.width / 70 + 0.5, height * 0.6))
        _print(face, text, x + width / 2, height * 0.52, style.colored(livery.numbers))
        x += width


def _print(face: Surface, text: str, x: float, y: float, style: TextStyle) -> None:
    picture, middle = fonts.rendered(text, style)
    face.blit(picture, (round(x - fonts.width_of(text, style) / 2), round(y - middle)))


@lru_cache(maxsize=120)
def figure(likeness: Likeness, side: Side, size: int, *, bust: bool = False) -> pygame.Surface:
    """West's faces right and East's left. A bust is the bold drawing for small counters."""
    livery, (kind, picture) = LIVERY[side], likeness
    if picture:
        # It needs numpy, which the title screen must not wait for.
        from mythfire.ui.board.own_figures import own_figure

        if drawn := own_figure(picture, side, size, bust=bust):
            return drawn
    body = figure_svg(kind, side, bust=bust)
    image = rasterize(svg.placed(body, scale=size / 100), (size, size), supersample=2 if size < 120 else 1)
    if not has_figure(kind):
        letters, middle = fonts.rendered(
            kind[:2].title(), TextStyle(size * (0.28 if bust else 0.34), Typeface.DISPLAY, livery.figure)
        )
        image.blit(letters, ((size - letters.width) / 2 + 1, size * 0.52 - middle))
    return image
