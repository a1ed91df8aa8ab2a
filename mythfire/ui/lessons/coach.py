"""The strip above the board that says what to do. It has room of its own, so it hides nothing."""

from functools import partial

from pygame import FRect

from mythfire.lessons.judging import Failed, LessonStatus, Passed
from mythfire.lessons.lesson import Lesson, Prompt
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column, centered, cut_right, inset
from mythfire.ui.lessons.rings import GREEN

_WORDS = theme.Style(19)
_MARGIN = 20
_ROOM_BESIDE_WORDS = 86
_PIP = 13
_OUT_OF_REACH = "After that, the goal is out of reach."


def draw_coach(
    ui: Canvas, area: FRect, headline: str, lesson: Lesson, status: LessonStatus, now: Prompt | None
) -> FRect:
    """Gives what is left of the area."""
    # As tall as the lesson's longest words, so that the board never jumps.
    texts = [lesson.praise, *(text for each in (*lesson.prompts, lesson.goal) for text in (each.text, each.if_missed))]
    height = max(ui.height_of(text, _WORDS, area.width - 2 * _MARGIN) for text in texts)
    below = Column(area)
    strip = below.take(height + _ROOM_BESIDE_WORDS, 0)
    color = theme.WARNING if isinstance(status, Failed) else GREEN
    ui.fill(strip, theme.CARD)
    ui.fill(FRect(strip.left, strip.bottom - 3, strip.width, 3), color)

    column = Column(inset(strip, _MARGIN, 12))
    name, pips = cut_right(column.take(18, 6), _PIP * len(lesson.tasks[:-1]), 12)
    ui.text(headline.upper(), name.midleft, theme.HEAD.colored(color), most=name.width)
    _draw_pips(ui, pips, lesson, status)
    ui.paragraph(_words(lesson, status, now), column.take(height, 6), _WORDS)
    goal, link = cut_right(column.take(28), 118, 10)
    width = ui.text("Goal: ", goal.midleft, theme.LABEL.colored(theme.GOLD))
    ui.fitted_text(
        lesson.goal.text, (goal.left + width, goal.centery), theme.BODY.colored(theme.MUTED), goal.width - width
    )
    if rule := status.task.rule if isinstance(status, Failed) else now and now.rule:
        button(ui, link, f"Rule {rule}", partial(ui.explain, rule), "F1", Look.ACCENT, tip="Read it in the rulebook")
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
        ui.box(pip, GREEN if at < done else None, GREEN if at <= done else theme.LINE_LIT, radius=5, width=1.5)
