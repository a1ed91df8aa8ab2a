"""Small drawings and dice, each in a box from -10 to 10."""

from functools import lru_cache

import pygame
from pygame import Color, Vector3

from mythfire.art import svg
from mythfire.art.palette import DANGER, INK, IVORY
from mythfire.ui.kit.raster import rasterize

_STROKED = {
    "tick": "M-5.5 0.5L-2 4.5L5.5 -4.5",
    "cross": "M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5",
    "plus": "M-5 0H5M0 -5V5",
    "minus": "M-5 0H5",
    "arrow": "M-6.5 0H6.5M2 -4.5L6.5 0L2 4.5",
    "back": "M6.5 0H-6.5M-2 -4.5L-6.5 0L-2 4.5",
    "left 1": "M2.5 -5.5L-3 0L2.5 5.5",
    "left 2": "M-0.5 -5.5L-6 0L-0.5 5.5M5.5 -5.5L0 0L5.5 5.5",
    "left 3": "M-3.5 -5.5L-8.5 0L-3.5 5.5M2 -5.5L-3 0L2 5.5M7.5 -5.5L2.5 0L7.5 5.5",
    "first": "M-5 -6V6M5 -5.5L-0.5 0L5 5.5",
    "right 1": "M-2.5 -5.5L3 0L-2.5 5.5",
    "right 2": "M0.5 -5.5L6 0L0.5 5.5M-5.5 -5.5L0 0L-5.5 5.5",
    "right 3": "M3.5 -5.5L8.5 0L3.5 5.5M-2 -5.5L3 0L-2 5.5M-7.5 -5.5L-2.5 0L-7.5 5.5",
    "last": "M5 -6V6M-5 -5.5L0.5 0L-5 5.5",
    "recap": "M-7.2 -2A7.5 7.5 0 1 1 -6 4.5M-8.5 -6.5L-7.2 -2L-2.8 -3.2M0 -3.5V0.5L2.8 2.2",
    "print": "M-4 -3V-7.5H4V-3M-4 4H-7.5V-3H7.5V4H4M-4 1H4V7.5H-4Z",
    "down": "M0 -6.5V4M-4 0L0 4L4 0M-6 7.5H6",
    "undo": "M-3 -7L-7 -3L-3 1M-7 -3H2A4.8 4.8 0 0 1 2 6.6H-2",
    "redo": "M3 -7L7 -3L3 1M7 -3H-2A4.8 4.8 0 0 0 -2 6.6H2",
    "lamp": "M-2.6 4.5C-2.6 1.5 -5.5 0.5 -5.5 -3A5.5 5.5 0 0 1 5.5 -3C5.5 0.5 2.6 1.5 2.6 4.5ZM-2 8H2",
    "flag": "M-5 8V-7H6L3 -3.2L6 0.6H-5",
    "send": "M0 3V-7.5M-3.8 -3.8L0 -7.5L3.8 -3.8M-6.5 1V7H6.5V1",
    "hourglass": "M-5 -7H5M-5 7H5M-4 -7C-4 0 4 0 4 7M4 -7C4 0 -4 0 -4 7",
}
_FILLED = {
    "play": "M-5 -7L7 0L-5 7Z",
    "pause": "M-6 -7H-1.5V7H-6ZM1.5 -7H6V7H1.5Z",
    "speech": "M-5 -7H5Q8 -7 8 -4V1Q8 4 5 4H3L0 8.5L-3 4H-5Q-8 4 -8 1V-4Q-8 -7 -5 -7Z",
    "bolt": "M2.5 -9L-5.5 1.5H-0.7L-2.5 9L5.5 -1.8H0.7Z",
    "flame": "M0.5 -10C1.5 -6 7 -3 7 3A7 7 0 0 1 -7 3C-7 0.5 -5.8 -1.6 -4.2 -3.4C-4 -1.6 -3.2 -0.6 -2.2 -0.2"
    "C-3 -4 -2 -7.5 0.5 -10ZM0.2 1.5C-1.2 3.2 -2.8 4.4 -2.8 6.2A2.8 2.6 0 0 0 2.8 6.2C2.8 4.4 1.2 3.4 0.2 1.5Z",
    "wing": "M8 7Q0 9 -3 4L0 3.2Q-6 2.5 -7 -2.5L-3.5 -2Q-9 -4.5 -9 -9Q-3 -4.5 3 -4Q8 -3 8 7Z",
    "skull": "M0 -8C5 -8 7.5 -4.5 7.5 -1C7.5 2 6 3.5 4 4V8H-4V4C-6 3.5 -7.5 2 -7.5 -1C-7.5 -4.5 -5 -8 0 -8Z"
    "M-5 -0.8a2 2 0 0 0 4 0a2 2 0 0 0 -4 0ZM1 -0.8a2 2 0 0 0 4 0a2 2 0 0 0 -4 0ZM0 2L-1 4.2H1Z",
}
_ALERT = (
    svg.stroke("M0 -7.5L8.2 7H-8.2Z", IVORY, 3.2)
    + svg.fill("M0 -7.5L8.2 7H-8.2Z", DANGER)
    + svg.stroke("M0 -2.2V1.6", IVORY, 2)
    + svg.disc(0, 4.7, 1.15, IVORY)
)
_TUMBLING_FRAMES = 40


@lru_cache(maxsize=200)
def icon(name: str, size: int, color: str = IVORY) -> pygame.Surface:
    if name == "alert":
        body = _ALERT
    elif name in ("done", "hold"):
        mark = (
            svg.placed(_glyph("tick", IVORY), scale=0.85)
            if name == "done"
            else svg.placed(_glyph("pause", IVORY), scale=0.62)
        )
        body = svg.disc(0, 0, 10, IVORY) + svg.disc(0, 0, 8.8, "#4a4036") + mark
    else:
        body = _glyph(name, color)
    return _in_box(body, size)


@lru_cache(maxsize=100)
def die(face: int, size: int, color: str = IVORY) -> pygame.Surface:
    return _in_box(f'<rect x="-10" y="-10" width="20" height="20" rx="4" fill="{color}"/>{_pips(face)}', size)


def tumbling_die(face: int, size: int, left: float) -> pygame.Surface:
    """A die on its way to showing `face`. `left` runs from 1, just thrown, to 0, at rest."""
    if left <= 0:
        return die(face, size)
    return _tumbling(size, round(left * _TUMBLING_FRAMES))


@lru_cache(maxsize=2 * _TUMBLING_FRAMES)
def _tumbling(size: int, frame: int) -> pygame.Surface:
    """Its last frame is still on an edge, so that no face seems to have come up before the true one."""
    room = round(size * 1.7)
    body = _cube(-38 - 560 * (frame / _TUMBLING_FRAMES) ** 1.5)
    return rasterize(svg.placed(body, room / 2, room / 2, size / 22), (room, room))


def _glyph(name: str, color: str) -> str:
    return svg.stroke(_STROKED[name], color, 2) if name in _STROKED else svg.fill(_FILLED[name], color)


def _in_box(body: str, size: int) -> pygame.Surface:
    return rasterize(svg.placed(body, size / 2, size / 2, size / 20), (size, size))


_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_ROUNDING = 3.0
_LIGHT = Vector3(-0.35, -0.5, 0.8).normalize()
_SHADE = "#9c8a68"


def _pips(face: int, spacing: float = 5.2) -> str:
    return "".join(svg.disc((pip % 3 - 1) * spacing, (pip // 3 - 1) * spacing, 1.8, INK) for pip in _PIPS[face])


def _cube(degrees: float) -> str:
    """So far through a roll about a slanting axis."""
    x, y, z = (
        Vector3(axis).rotate(degrees, Vector3(0.45, 1, 0.3)).rotate_z(degrees / 4)
        for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    body = faces = ""
    for face, out, across, down in ((5, z, x, y), (3, x, y, z), (6, y, z, x)):
        if out.z < 0:
            face, out = 7 - face, -out
        corners = ((out + across * a + down * b) * (10 - _ROUNDING) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        outline = svg.outline((corner.x, corner.y) for corner in corners)
        body += svg.stroke(outline, _lit(0.45), 2 * _ROUNDING) + svg.fill(outline, _lit(0.45))
        if out.z > 0.12:
            frame = " ".join(f"{number:.3f}" for number in (*across.xy, *down.xy, *(out * 9.3).xy))
            flat = f'<rect x="-8.4" y="-8.4" width="16.8" height="16.8" rx="3.6" fill="{_lit(out.dot(_LIGHT))}"/>'
            faces += f'<g transform="matrix({frame})">{flat}{_pips(face, 4.8)}</g>'
    return body + faces


def _lit(light: float) -> str:
    red, green, blue, _ = Color(_SHADE).lerp(IVORY, max(0, min(1, 0.25 + light)))
    return f"#{red:02x}{green:02x}{blue:02x}"
