"""The arrows and rings that a comment draws on the board."""

from collections.abc import Iterable

from pygame import Vector2, draw

from mythfire.art import palette
from mythfire.battle.model.comments import Arrow
from mythfire.ui.board.pen import Pen

# In hex heights.
_SHAFT, _HEAD_WIDTH, _HEAD_LENGTH = 0.065, 0.23, 0.42
_TAIL_GAP, _TIP_GAP = 0.28, 0.12
_RING, _RING_WIDTH, _CASING = 0.54, 0.08, 0.025
_SMALLEST_HEX = 36
"""Farther out, an arrow keeps this size's thickness."""


def draw_comment_arrows(pen: Pen, arrows: Iterable[Arrow], color: str = palette.LESSON) -> None:
    surface, scale = pen.ui.surface, pen.ui.scale
    height = pen.camera.hex_height * scale
    thickness = max(height, _SMALLEST_HEX * scale)
    casing = max(1.5, _CASING * thickness)
    for arrow in arrows:
        start, end = (Vector2(pen.spot(place)) * scale for place in arrow)
        for ink, margin in ((palette.INK, casing), (color, 0)):
            if arrow.start == arrow.end:
                width = round(_RING_WIDTH * thickness + 2 * margin)
                draw.aacircle(surface, ink, start, _RING * height + margin, width)
            else:
                corners = _outline(start, end, height, thickness, margin)
                draw.polygon(surface, ink, corners)
                draw.aalines(surface, ink, True, corners)


def _outline(start: Vector2, end: Vector2, height: float, thickness: float, margin: float) -> list[Vector2]:
    along = (end - start).normalize()
    across = along.rotate(90)
    tail, tip = start + along * _TAIL_GAP * height, end - along * _TIP_GAP * height
    neck = tip - along * (min(_HEAD_LENGTH * thickness, tail.distance_to(tip)) + margin)
    shaft, barb = across * (_SHAFT * thickness + margin), across * (_HEAD_WIDTH * thickness + 1.8 * margin)
    tail, tip = tail - along * margin, tip + along * 2 * margin
    return [tail + shaft, neck + shaft, neck + barb, tip, neck - barb, neck - shaft, tail - shaft]
