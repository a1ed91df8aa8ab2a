"""Where a lesson stands in the course, and what follows it."""

from functools import partial
from pathlib import Path

from mythfire.files.errors import FileError
from mythfire.files.formats.progress import all_lessons, note_done, progress_path
from mythfire.files.storage.folders import Folder
from mythfire.lessons.lesson import Lesson
from mythfire.ui.dialogs import Answer
from mythfire.ui.screen import App


class Place:
    def __init__(self, app: App, path: Path) -> None:
        self._app = app
        self._name = next((name for name, known in all_lessons().items() if known.resolve() == path.resolve()), None)
        """None for a file from elsewhere."""
        self._shipped = Folder.LESSONS.shipped()
        self._number = list(self._shipped).index(self._name) + 1 if self._name in self._shipped else None

    def headline(self, lesson: Lesson) -> str:
        return f"Lesson {self._number} of {len(self._shipped)} · " * bool(self._number) + lesson.setup.title

    def way_on(self) -> Answer:
        if self._number is None:
            return Answer("Choose a lesson", self._app.navigation.show_lessons, "Enter")
        if later := list(self._shipped.values())[self._number :]:
            return Answer("Next lesson", partial(self._app.navigation.begin_lesson, later[0]), "Enter")
        return Answer("Fight your first battle", self._app.navigation.begin_first_battle, "Enter")

    def note_done(self) -> None:
        try:
            if self._name:
                note_done(self._name)
        except OSError as error:
            self._app.hints.complain(f"This lesson could not be remembered as done: {error.strerror}.")
        except FileError:
            self._app.hints.complain(f"To have your lessons remembered, mend or remove {progress_path()}.")
