"""Writing and deleting files for the player, who is told how it went and never loses one by a slip."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.files.faults import FileError
from mythfire.files.names import typed_name
from mythfire.files.references import is_file
from mythfire.files.trash import Trashed, trash
from mythfire.files.writing import write_atomically
from mythfire.ui.app import App
from mythfire.ui.dialogs import CANCEL, Answer, Question, confirm, inform
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action


def attempt(app: App, headline_if_not: str, action: Action) -> bool:
    try:
        action()
    except OSError as error:
        inform(app, headline_if_not, f"{error.strerror}{f': {error.filename}' if error.filename else '.'}")
    except FileError as error:
        inform(app, headline_if_not, error)
    else:
        return True
    return False


def store(app: App, path: Path, content: str | bytes, then: Action | None = None, *, ask: bool = True) -> None:
    """Asks before it replaces a file."""

    def write() -> None:
        if attempt(app, "It could not be saved", partial(write_atomically, path, content)):
            app.hints.tell(f"Saved as {path}")
            if then:
                then()

    if ask and is_file(path):
        confirm(app, "Replace it?", f"There is already a file called “{typed_name(path)}”.", "Replace", write)
    else:
        write()


def leave(app: App, then: Action) -> None:
    """For anything that closes every screen: asks first if that would lose something."""
    if losses := " ".join(filter(None, (screen.unsaved_work() for screen in app.screens))):
        app.push(Question(app, "Leave without saving?", losses, [CANCEL, Answer("Leave", then, look=Look.RISKY)]))
    else:
        then()


class Bin:
    """Deletes files, and offers to bring them back."""

    def __init__(self, app: App, on_change: Action) -> None:
        self._app, self._on_change = app, on_change
        self._deleted: list[Trashed] = []

    def delete(self, path: Path) -> None:
        attempt(self._app, "It could not be deleted", lambda: self._deleted.append(trash(path)))
        self._on_change()

    def draw_undo(self, ui: Canvas, rect: FRect) -> None:
        if self._deleted:
            button(ui, rect, "Undo delete", self._restore, "Ctrl+Z", Look.ACCENT, icon="undo")

    def _restore(self) -> None:
        attempt(self._app, "It could not be brought back", self._deleted.pop().restore)
        self._on_change()


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder.resolve()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        app.hints.complain(f"No file manager could be opened. The folder is {folder}")
    else:
        app.hints.tell(f"The folder is {folder}")
