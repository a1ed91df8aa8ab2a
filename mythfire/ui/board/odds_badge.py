"""The odds of an attack, as a badge on the counter that could be attacked."""

from functools import lru_cache

from pygame import FRect, Surface

from mythfire.art import svg
from mythfire.art.palette import GOLD, GOLD_LIT, INK
from mythfire.ui.board.counter_art import attack_cell_width
from mythfire.ui.board.counters import PlacedCounter, creature_as_shown
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.kit.theme import TextStyle, Typeface

_ABOVE_THE_BAND = 0.1
"""In counters. It takes some of the gap between one counter and the next."""
_LOWEST, _HIGHEST = 11.5, 26
_PROPORTION = 1.4
_OVERHANG, _PAST_THE_DIVIDER = 0.04, 0.03


def draw_odds_badge(ui: Canvas, placed: PlacedCounter, text: str, *, shared: bool = False) -> FRect:
    """Draws it over the counter's attack number, which a defender does not use, and gives its place.

    `shared` odds count on an attacker that another badge counts on too. Their badge is hollow, with pointed ends.
    """
    rect = _place(placed)
    ui.image(_plate(ui.px(rect.width), ui.px(rect.height), shared), rect.center)
    style = TextStyle(round(rect.height * 0.92), Typeface.BOLD, GOLD_LIT if shared else INK)
    ui.text(text, rect.center, style, CENTER)
    return rect


def _place(placed: PlacedCounter) -> FRect:
    counter, size, detail = placed.rect, placed.size, placed.detail
    band = detail.band / 100
    height = max(_LOWEST, min(_HIGHEST, size * (band + _ABOVE_THE_BAND)))
    rect = FRect(0, 0, height * _PROPORTION, height)
    if band:
        cell = size * (attack_cell_width(creature_as_shown(placed.unit), detail) + _PAST_THE_DIVIDER)
        rect.width = max(rect.width, cell + size * _OVERHANG)
        rect.height = max(height, size * (band + _OVERHANG))
        rect.bottomright = counter.left + cell, counter.top + size * band
    elif placed.unit.mount:
        # Above a rider is its mount's figure, and below it a neighbor's numbers.
        rect.midtop = counter.centerx + placed.forward * (size + rect.width - 2) / 2, counter.top + size * 0.3
    else:
        rect.midbottom = counter.centerx, counter.top + size * 0.16
    return rect


@lru_cache(maxsize=60)
def _plate(width: int, height: int, shared: bool) -> Surface:
    line = max(1, height / 14)
    left, right, top, bottom = line / 2, width - line / 2, line / 2, height - line / 2
    if shared:
        point, middle = height / 4, height / 2
        upper = (left, middle), (left + point, top), (right - point, top)
        shape = svg.outline([*upper, (right, middle), (right - point, bottom), (left + point, bottom)])
        body = svg.fill(shape, INK) + svg.stroke(shape, GOLD, line)
    else:
        body = (
            f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" rx="{height / 4}"'
            f' fill="{GOLD_LIT}" stroke="{INK}" stroke-width="{line}"/>'
        )
    return rasterize(body, (width, height), supersample=3)
