"""A lesson's menu."""

from functools import partial

from mythfire.lessons.lesson import Lesson
from mythfire.ui.dialogs import Answer, Dialog
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.screen import App
from mythfire.ui.settings_dialog import SettingsDialog


class LessonMenu(Dialog):
    def __init__(self, app: App, lesson: Lesson, start_again: Action) -> None:
        super().__init__(app)
        self._lesson, self._start_again = lesson, start_again

    def fill(self, ui: Canvas, column: Column) -> None:
        app = self.app
        title(ui, column, self._lesson.setup.title)
        prose(ui, column, self._lesson.goal.text, gap=16)
        for answer in (
            Answer("Back to the lesson", None, "Esc", Look.MAIN),
            Answer("Start again", self._start_again),
            Answer("All lessons", app.navigation.show_lessons, "T"),
            Answer("Settings", partial(app.push, SettingsDialog(app))),
            Answer("Title screen", app.go_home),
            Answer("Quit", app.navigation.ask_to_quit),
        ):
            self.answer(ui, column.take(theme.BUTTON), answer)
