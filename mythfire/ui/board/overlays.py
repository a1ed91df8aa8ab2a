"""What overlays are made of: small pictures stamped a hex or a hexside at a time, and where a region's lie."""

import math
from enum import Enum
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from mythfire.art import svg
from mythfire.art.palette import DANGER, GOLD, INK, IVORY, LEADERSHIP, LIVERY
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import STEPS, Axial, Hex, axial
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.kit.raster import rasterize

_GLOW = "#2c2b29"


class LineStyle(Enum):
    """Color, casing, width in hex heights, and dots to a hexside (0 for a solid line)."""

    REACH = GOLD, "#4a3510", 0.05, 0
    TARGET = DANGER, IVORY, 0.055, 0
    COMMAND = LEADERSHIP, IVORY, 0.06, 4
    THREAT = DANGER, IVORY, 0.045, 2
    CURSOR = IVORY, INK, 0.03, 0
    KEYS = INK, IVORY, 0.07, 0
    PATH = GOLD, INK, 0.085, 0
    WESTS_PLACE = LIVERY[Side.WEST].ground, INK, 0.1, 0
    EASTS_PLACE = LIVERY[Side.EAST].text, LIVERY[Side.EAST].edge, 0.1, 0
    OPEN_PLACE = IVORY, INK, 0.1, 0
    WESTS_WAY = "#b85a1c", IVORY, 0.06, 2
    EASTS_WAY = LIVERY[Side.EAST].ground, IVORY, 0.06, 2
    OPEN_WAY = INK, IVORY, 0.06, 2


class Wash(Enum):
    """Color and opacity."""

    GOLD = GOLD, 0.42
    DANGER = DANGER, 0.17
    WEST = LIVERY[Side.WEST].ground, 0.45
    EAST = LIVERY[Side.EAST].ground, 0.4
    WESTS_GOAL = LIVERY[Side.WEST].ground, 0.3
    EASTS_GOAL = LIVERY[Side.EAST].ground, 0.24
    OPEN_GOAL = "#fffbe8", 0.36


def wash(layout: HexLayout, kind: Wash) -> Surface:
    return _about_center(svg.fill(svg.outline(layout.corners((0, 0))), *kind.value), layout.radius, layout.height / 2)


def glow(layout: HexLayout) -> Surface:
    """To be added to the picture, which lights a hex and keeps its terrain's contrast."""
    shape = svg.fill(svg.outline(layout.corners((0, 0))), _GLOW)
    return _about_center(shape, layout.radius, layout.height / 2).premul_alpha()


def hatching(layout: HexLayout, opacity: float) -> Surface:
    reach, pitch = layout.radius, max(5, layout.height * 0.13)
    count = int(2 * reach / pitch)
    stripes = "".join(f"M{n * pitch - reach} {reach}l{2 * reach} {-2 * reach}" for n in range(-count, count + 1))
    image = _about_center(svg.stroke(stripes, DANGER, pitch * 0.23, opacity), reach, layout.height / 2)
    shape = _about_center(svg.fill(svg.outline(layout.corners((0, 0), 0.95)), "#ffffff"), reach, layout.height / 2)
    image.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def segment(layout: HexLayout, span: tuple[float, float], kind: LineStyle, casing: bool) -> Surface:
    """About its middle, with `span` in hex heights. All casings go down before any color, so that joints are clean."""
    color, casing_color, share, dots = kind.value
    width = max(2.2, min(layout.height * share, 2 + layout.height * share / 2))
    half = Vector2(span) * layout.height / 2
    line = svg.outline([(-half.x, -half.y), (half.x, half.y)], closed=False)
    if casing:
        body = svg.stroke(line, casing_color, width + max(1.6, width * 0.55), 0.85 if dots else 1)
    elif kind is LineStyle.COMMAND:
        centers = (half * ((2 * n + 1) / dots - 1) for n in range(dots))
        body = "".join(svg.disc(center.x, center.y, width * 0.56, color) for center in centers)
    elif dots:
        dash = half.length() / dots
        body = svg.stroke(line, color, width, dashes=(dash * 0.5, dash, dash, dash, dash))
    else:
        body = svg.stroke(line, color, width)
    return _about_center(body, abs(half.x) + width + 1, abs(half.y) + width + 1)


@lru_cache(maxsize=40)
def arrow(layout: HexLayout, offset: Axial, way: int) -> tuple[Surface, Vector2]:
    """From one hex toward another, about the point halfway; and where its tag goes. Short and thick, or an arc.

    `way` is 1 for the arc or tag to lie above the line, and -1 below.
    """
    span = Vector2(layout.center(offset))
    along, height = span.normalize(), layout.height
    across = along.rotate(way * (-90 if along.x >= 0 else 90))
    is_melee = span.length() < 1.2 * height
    trim, width = (0.33 * height, 0.085 * height) if is_melee else (0.34 * height, 0.04 * height)
    # An arc rises far enough to clear the counter that it shoots over.
    bow = Vector2() if is_melee else across * height * 0.95
    start, tip = (end + (bow - end).normalize() * trim for end in (-span / 2, span / 2))
    heading = (tip - bow).normalize()
    neck, barb = tip - heading * height * 0.19, heading.rotate(90) * height * (0.14 if is_melee else 0.1)
    shaft = f"M{start.x} {start.y}Q{bow.x} {bow.y} {neck.x} {neck.y}"
    head = svg.outline([(point.x, point.y) for point in (tip, neck + barb, neck - barb)])
    casing = max(2, height * 0.035)
    body = svg.stroke(shaft, INK, width + casing) + svg.stroke(head, INK, casing)
    body += svg.stroke(shaft, GOLD, width) + svg.fill(head, GOLD)
    margin = bow.length() * 0.7 + 0.25 * height
    tag = start + across * 0.22 * height if is_melee else (start + tip) / 4 + bow / 2
    return _about_center(body, abs(span.x) / 2 + margin, abs(span.y) / 2 + margin), tag


def _about_center(body: str, half_width: float, half_height: float) -> Surface:
    x, y = math.ceil(half_width), math.ceil(half_height)
    return rasterize(svg.placed(body, x, y), (2 * x, 2 * y))


PointArray = NDArray[np.float64]
"""A row of x and y for each."""

SLANTS = 3
"""Opposite sides of a hex have the same."""

_UNIT = HexLayout(1)
_TO_THE_SIDES = np.array([_UNIT.center(step) for step in STEPS]) / 2


@lru_cache(maxsize=16)
def centers(places: tuple[Hex, ...]) -> PointArray:
    return np.array([_UNIT.center(axial(place)) for place in places]).reshape(-1, 2)


@lru_cache(maxsize=32)
def rim(region: frozenset[Hex]) -> tuple[PointArray, NDArray[np.int_]]:
    """The middle of each hexside that faces outward, and its slant."""
    places = tuple(sorted(region))
    points = list(map(axial, places))
    inside = set(points)
    faces_out = np.array([(q + across, r + down) not in inside for q, r in points for across, down in STEPS])
    hexes, sides = np.nonzero(faces_out.reshape(-1, len(STEPS)))
    return centers(places)[hexes] + _TO_THE_SIDES[sides], sides % SLANTS
