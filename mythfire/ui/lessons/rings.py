"""Rings round what a prompt speaks of."""

import math

from pygame import Vector2, draw

from mythfire.battle.model.units import Forces
from mythfire.lessons.lesson import LessonButton, Pointers
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import lay_out
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.keeping import spoil
from mythfire.ui.kit.layout import centered

GREEN = "#35e0a1"
"""No other mark on the board has it."""

_BEATS, _BEAT_SECONDS = 3, 0.8
_CONTROLS = {
    LessonButton.END: "End movement",
    LessonButton.FLY: "Layer: Fly",
    LessonButton.MOUNT: "Mount the",
    LessonButton.RALLY: "Rally",
    LessonButton.ROLL: "Roll",
    LessonButton.GODS: "Call on the gods",
    LessonButton.HINT: "Hint",
}
"""How each one's id begins."""


class Rings:
    """They throb a few times when they are new, and then let the window rest."""

    def __init__(self) -> None:
        self._pointers = Pointers()
        self._throb_left = 0.0

    def point_at(self, pointers: Pointers) -> None:
        if pointers != self._pointers:
            self._pointers, self._throb_left = pointers, _BEATS * _BEAT_SECONDS

    def update(self, seconds: float) -> bool:
        was_throbbing = self._throb_left > 0
        self._throb_left = max(0, self._throb_left - seconds)
        return was_throbbing

    def draw_on_board(self, pen: Pen, forces: Forces) -> None:
        ui, pointers = pen.ui, self._pointers
        pieces = [piece for piece in lay_out(forces, pen.camera) if piece.unit.id in pointers.units]
        circles = [(piece.center, piece.size * 0.8) for piece in pieces]
        circles += [(pen.spot(place), pen.camera.hex_height * 0.38) for place in pointers.hexes]
        for center, least in circles:
            radius, middle = least + 5 * self._swell, Vector2(center) * ui.scale
            draw.aacircle(ui.surface, theme.INK, middle, ui.px(radius + 1.5), ui.px(7.5))
            draw.aacircle(ui.surface, GREEN, middle, ui.px(radius), ui.px(4.5))
            pen.keep_clear.append(centered(center, 2 * least, 2 * least))

    def draw_on_buttons(self, ui: Canvas) -> None:
        names = tuple(_CONTROLS[button] for button in self._pointers.buttons)
        grown = 11 + 4 * self._swell
        for control in ui.controls:
            if control.id.startswith(names) and control.action and control.visible == control.rect:
                ring = control.rect.inflate(grown, grown)
                ui.box(ring, None, GREEN, radius=11, width=3)
                spoil(ui, ring)

    @property
    def _swell(self) -> float:
        return math.sin(math.pi * self._throb_left / _BEAT_SECONDS) ** 2
