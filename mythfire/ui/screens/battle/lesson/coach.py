"""The strip above the board that says what to do, and rings round what it speaks of."""

import math
from functools import partial

from pygame import FRect, Vector2, draw

from mythfire.art import palette
from mythfire.battle.model.units import Forces
from mythfire.lessons.judging import Failed, LessonStatus, Passed
from mythfire.lessons.lesson import Lesson, LessonButton, Pointers, Prompt
from mythfire.ui.board.counters import lay_out_counters
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column, centered, cut_right, inset
from mythfire.ui.kit.panel_cache import invalidate
from mythfire.ui.screens.battle.phases.passage_panel import BRING_ALL_ON, LEAVE

_WORDS = theme.TextStyle(19)
_MARGIN = 20
_ROOM_BESIDE_WORDS = 86
_PIP = 13
_OUT_OF_REACH = "After that, the goal is out of reach."


def draw_coach(
    ui: Canvas, area: FRect, headline: str, lesson: Lesson, status: LessonStatus, now: Prompt | None
) -> FRect:
    """It has room of its own, so it hides nothing. Gives what is left of the area."""
    # As tall as the lesson's longest words, so that the board never jumps.
    texts = [lesson.praise, *(text for each in (*lesson.prompts, lesson.goal) for text in (each.text, each.if_missed))]
    height = max(ui.height_of(text, _WORDS, area.width - 2 * _MARGIN) for text in texts)
    below = Column(area)
    strip = below.take(height + _ROOM_BESIDE_WORDS, 0)
    color = palette.WARNING if isinstance(status, Failed) else palette.LESSON
    ui.fill(strip, palette.CARD)
    ui.fill(FRect(strip.left, strip.bottom - 3, strip.width, 3), color)

    column = Column(inset(strip, _MARGIN, 12))
    name, pips = cut_right(column.take(18, 6), _PIP * len(lesson.tasks[:-1]), 12)
    ui.text(headline.upper(), name.midleft, theme.HEAD.colored(color), most=name.width)
    _draw_pips(ui, pips, lesson, status)
    ui.paragraph(_words(lesson, status, now), column.take(height, 6), _WORDS)
    goal, link = cut_right(column.take(28), 118, 10)
    width = ui.text("Goal: ", goal.midleft, theme.LABEL.colored(palette.GOLD))
    ui.fitted_text(
        lesson.goal.text, (goal.left + width, goal.centery), theme.BODY.colored(palette.MUTED), goal.width - width
    )
    if rule := status.task.rule if isinstance(status, Failed) else now and now.rule:
        button(
            ui, link, f"Rule {rule}", partial(ui.explain, rule), "F1", ButtonStyle.ACCENT, tip="Read it in the rulebook"
        )
    return below.rest


def _words(lesson: Lesson, status: LessonStatus, now: Prompt | None) -> str:
    if isinstance(status, Failed):
        return status.task.if_missed or _OUT_OF_REACH
    return now.text if now else lesson.praise or "Well done."


def _draw_pips(ui: Canvas, row: FRect, lesson: Lesson, status: LessonStatus) -> None:
    tasks = lesson.tasks
    done = len(tasks) if isinstance(status, Passed) else tasks.index(status.task)
    for at in range(0 if isinstance(status, Failed) else len(tasks) - 1):
        pip = centered((row.left + (at + 0.5) * _PIP, row.centery), 9, 9)
        ui.box(
            pip,
            palette.LESSON if at < done else None,
            palette.LESSON if at <= done else palette.LINE_LIT,
            radius=5,
            width=1.5,
        )


_BEATS, _BEAT_SECONDS = 3, 0.8
_CONTROLS = {
    LessonButton.END: "End ",
    LessonButton.FLY: "Layer: Fly",
    LessonButton.MOUNT: "Mount the",
    LessonButton.RALLY: "Rally",
    LessonButton.ROLL: "Roll",
    LessonButton.GODS: "Call on the gods",
    LessonButton.HINT: "Hint",
    LessonButton.ENTER: BRING_ALL_ON,
    LessonButton.EXIT: LEAVE,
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
        counters = [placed for placed in lay_out_counters(forces, pen.camera) if placed.unit.id in pointers.units]
        circles = [(placed.center, placed.size * 0.8) for placed in counters]
        circles += [(pen.spot(place), pen.camera.hex_height * 0.38) for place in pointers.hexes]
        for center, least in circles:
            radius, middle = least + 5 * self._swell, Vector2(center) * ui.scale
            draw.aacircle(ui.surface, palette.INK, middle, ui.px(radius + 1.5), ui.px(7.5))
            draw.aacircle(ui.surface, palette.LESSON, middle, ui.px(radius), ui.px(4.5))
            pen.keep_clear.append(centered(center, 2 * least, 2 * least))

    def draw_on_buttons(self, ui: Canvas) -> None:
        names = tuple(_CONTROLS[button] for button in self._pointers.buttons)
        grown = 11 + 4 * self._swell
        for control in ui.controls:
            if control.id.startswith(names) and control.action and control.visible == control.rect:
                ring = control.rect.inflate(grown, grown)
                ui.box(ring, None, palette.LESSON, radius=11, width=3)
                invalidate(ui, ring)

    @property
    def _swell(self) -> float:
        return math.sin(math.pi * self._throb_left / _BEAT_SECONDS) ** 2
