"""The lessons, and which of them are done."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.files.errors import FileError
from mythfire.files.formats.lesson import open_lesson
from mythfire.files.formats.progress import all_lessons, lessons_done
from mythfire.files.storage.folders import typed_name
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import notice
from mythfire.ui.kit.layout import Column, cut_right, grid, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.screen import App, Screen

_ACROSS = 5
_GAP = 16


class _LessonCard(NamedTuple):
    path: Path
    is_done: bool
    title: str
    about: str
    emblem: Likeness | None = None


class LessonListScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        try:
            done, self._trouble = lessons_done(), ""
        except FileError as error:
            done, self._trouble = frozenset(), f"{error.faults[0]} Mend or remove it to have them remembered."
        self._entries = [_entry(path, is_done=name in done) for name, path in all_lessons().items()]
        self._next = next((entry for entry in self._entries if not entry.is_done), None)

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Learn by playing", self.app.pop)
        count = f"{sum(entry.is_done for entry in self._entries)} of {len(self._entries)} done"
        ui.text(count, (column.rest.right, column.top - 31), theme.ROW.colored(palette.MUTED), RIGHT)
        if self._trouble:
            notice(ui, column, "The list of finished lessons cannot be read", self._trouble)
        last_row = column.take_bottom(theme.MAIN_BUTTON, _GAP)
        height = min(340, (column.rest.height - _GAP - theme.GAP) / 2)
        with scrolled(ui, "Lessons", column.rest) as rows:
            cells = grid(rows, len(self._entries), _ACROSS, height, _GAP)
            for number, (cell, entry) in enumerate(zip(cells, self._entries, strict=True), start=1):
                self._draw_entry(ui, cell, number, entry)
        words, fight = cut_right(last_row, 340, _GAP)
        ui.text("Whenever you are ready: The Ford, against the easy computer.", words.midright, theme.BODY, RIGHT)
        keys, look = ("B", ButtonStyle.PLAIN) if self._next else ("Enter B", ButtonStyle.MAIN)
        button(ui, fight, "Fight your first battle", self.app.navigation.begin_first_battle, keys, look)

    def _draw_entry(self, ui: Canvas, cell: FRect, number: int, entry: _LessonCard) -> None:
        is_next = entry is self._next
        keys = str(number) * (number < 10) + " Enter" * is_next
        card(
            ui,
            cell,
            f"Lesson {number}",
            partial(self.app.navigation.begin_lesson, entry.path),
            chosen=is_next,
            keys=keys,
        )
        column = Column(inset(cell, 14))
        ui.paragraph(entry.about, column.take_bottom(2 * theme.NOTE.line, 4), theme.NOTE)
        ui.fitted_text(entry.title, column.take_bottom(28, 0).midleft, theme.NAME.sized(21), column.width)
        row = column.take_bottom(20, 10)
        ui.text(f"LESSON {number}", row.midleft, theme.HEAD)
        if entry.is_done:
            width = ui.text("Done", row.midright, theme.LABEL.colored(palette.LESSON), RIGHT)
            ui.icon("tick", (row.right - width - 13, row.centery), 17, palette.LESSON)
        elif is_next:
            ui.text("Up next", row.midright, theme.LABEL.colored(palette.GOLD), RIGHT)
        if entry.emblem and ui.shows(column.rest):
            draw_frieze(ui, column.rest, Side.EAST if entry.is_done else Side.WEST, [entry.emblem])


def _entry(path: Path, *, is_done: bool) -> _LessonCard:
    try:
        lesson = open_lesson(path)
    except FileError:
        return _LessonCard(path, is_done, typed_name(path), "This file cannot be read. Click it to see why.")
    return _LessonCard(path, is_done, lesson.setup.title, lesson.setup.briefing, lesson.likeness)
