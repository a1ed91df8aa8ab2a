"""The ribbon that names a place, an exit or an arrival, and where it lies."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from mythfire.art import emblems, palette, svg
from mythfire.ui.board.counter_art import token
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.board.goals.signs import GoalSign, SignKind, heart_of
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import centered, clearest
from mythfire.ui.kit.raster import rasterize

_HEIGHT, _NOTCH, _GAP, _MARK = 21, 6, 6, 16
_WIDEST_NAME = 130
_NAME = theme.LABEL.sized(13)
_PRIZE = theme.TextStyle(12, theme.Typeface.BOLD, palette.GOLD_LIT)
_MOST_ANCHORS = 12
_MOST_COVERED = 0.09
"""Of the board, by banners with their names."""
_SIDES = [Vector2(way) for way in ((0, -1), (0, 1), (1, 0), (-1, 0), (0.6, -1), (-0.6, -1), (0.6, 1), (-0.6, 1))]


class Banner(NamedTuple):
    sign: GoalSign
    name: str
    """Cut short, or left out where the board is crowded."""
    rect: FRect


def lay_out_banners(pen: Pen, signs: Sequence[GoalSign], counters: Sequence[FRect], room: FRect) -> list[Banner]:
    """Each beside its hexes, and clear of counters, of the other banners and if it can be of every goal's hexes.

    One that could only lie on another is left out, until the board is seen from nearer.
    """
    height = pen.camera.hex_height
    grounds = [centered(pen.spot(place), height, height * 0.9) for sign in signs for place in sign.hexes]
    names = [_fitting_name(pen.ui, sign) for sign in signs]
    covered = _HEIGHT * sum(_width(pen.ui, *each) for each in zip(signs, names, strict=True))
    is_crowded = covered > _MOST_COVERED * room.width * room.height
    taken, banners = list(counters), []
    for sign, full in zip(signs, names, strict=True):
        for name in (full,) if not sign.prize else ("",) if is_crowded else (full, ""):
            places = (rect.clamp(room) for rect in _places(pen, sign, _width(pen.ui, sign, name)))
            if (rect := clearest(places, taken, grounds)).collidelist(taken) < 0:
                break
        if rect.collidelist(taken[len(counters) :]) < 0:
            banners.append(Banner(sign, name, rect))
            taken.append(rect.inflate(4, 4))
    return banners


def draw_banner_of_goal(ui: Canvas, banner: Banner) -> None:
    sign, name, rect = banner
    colors, x, y = emblems.colors_of(sign.side), rect.left + _NOTCH + _GAP, rect.centery
    ui.image(_ribbon(ui.px_rect(rect).size, colors.ground, is_notched=sign.kind is SignKind.PLACE), rect.center)
    if name:
        x += ui.text(name, (x, y), _NAME.colored(colors.figure)) + _GAP
    if sign.prize:
        plate = FRect(x - 2, rect.top + 3, ui.width_of(sign.prize, _PRIZE) + 10, rect.height - 6)
        ui.box(plate, palette.INK, radius=4)
        ui.text(sign.prize, (plate.left + 5, y), _PRIZE)
        x = plate.right + 4
    if sign.is_contested:
        draw_emblem(ui, emblems.CROSSED_SWORDS, (x + _MARK / 2, y), _MARK)
    elif sign.challenger:
        ui.icon("arrow", (x + 5, y), 12, colors.figure)
        ui.image(token(sign.challenger, ui.px(14), colors.figure), (x + 19, y))


def _fitting_name(ui: Canvas, sign: GoalSign) -> str:
    if sign.short_name and ui.width_of(sign.name, _NAME) > _WIDEST_NAME:
        return sign.short_name
    return ui.elided(sign.name, _NAME, _WIDEST_NAME)


def _width(ui: Canvas, sign: GoalSign, name: str) -> float:
    words = (ui.width_of(name, _NAME) + _GAP) * bool(name) + (ui.width_of(sign.prize, _PRIZE) + 12) * bool(sign.prize)
    return 2 * _NOTCH + _GAP + words + (_MARK + 2 if sign.is_contested else 28 if sign.challenger else 0)


def _places(pen: Pen, sign: GoalSign, width: float) -> Iterator[FRect]:
    """Touching its hexes, from the middle outward, and then a hex away."""
    height, heart = pen.camera.hex_height, Vector2(pen.spot(heart_of(sign.hexes)))
    spots = sorted((Vector2(pen.spot(place)) for place in sign.hexes), key=heart.distance_squared_to)
    anchors = spots[:: -(-len(spots) // _MOST_ANCHORS)]
    for gap in (0.5, 1.1):
        reach = Vector2(width / 2 + height * (gap + 0.08), _HEIGHT / 2 + height * gap)
        for way in _SIDES:
            for spot in anchors:
                x, y = spot + way.elementwise() * reach
                yield centered((x, y), width, _HEIGHT)


@lru_cache(maxsize=80)
def _ribbon(size: tuple[int, int], color: str, *, is_notched: bool) -> Surface:
    """A place's is swallow-tailed, and the others' are pointed."""
    line = size[1] / 14
    left, top, right, bottom = line, line / 2, size[0] - line, size[1] - line / 2
    notch = size[1] * _NOTCH / _HEIGHT
    corner, tip = (0, notch) if is_notched else (notch, 0)
    shape = svg.outline(
        [
            (left + corner, top),
            (right - corner, top),
            (right - tip, size[1] / 2),
            (right - corner, bottom),
            (left + corner, bottom),
            (left + tip, size[1] / 2),
        ]
    )
    return rasterize(svg.fill(shape, color) + svg.stroke(shape, palette.INK, line), size, supersample=2)
