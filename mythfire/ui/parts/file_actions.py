"""Writing and deleting files for the player, who is told how it went and never loses one by a slip."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.files.errors import FileError
from mythfire.files.storage import disk
from mythfire.files.storage.disk import Trashed, trash
from mythfire.files.storage.folders import typed_name
from mythfire.printing.job import PrintJob
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.dialogs import CANCEL, Answer, Question, inform
from mythfire.ui.parts.screen import App


def try_or_inform(app: App, headline_if_not: str, action: Action) -> bool:
    try:
        action()
    except OSError as error:
        inform(app, headline_if_not, f"{error.strerror}{f': {error.filename}' if error.filename else '.'}")
    except FileError as error:
        inform(app, headline_if_not, error)
    else:
        return True
    return False


def save_file(app: App, path: Path, content: disk.Content, then: Callable[[Path], object] | None = None) -> None:
    """Asks before it replaces a file of that name, and says if the file has changed. `then` hears where it went."""

    def write(how: Callable[[Path, disk.Content], None], target: Path) -> None:
        if try_or_inform(app, "It could not be saved", partial(how, target, content)):
            app.files_seen[target] = disk.fingerprint_of(content)
            app.messages.tell(f"Saved as {target}")
            if then:
                then(target)

    old = disk.namesake(path)
    if old is None:
        write(disk.create, path)
        return
    replace = partial(write, disk.replace, old)
    keep_both = partial(write, disk.create, disk.unused_path(path))
    if old in app.files_seen and app.files_seen[old] != disk.fingerprint(old):
        headline = "The file has changed"
        text = f"“{typed_name(old)}” has been changed since this window read or wrote it."
        answers = [
            Answer("Replace", replace, look=ButtonStyle.RISKY),
            Answer("Keep both", keep_both, "Enter", ButtonStyle.MAIN),
        ]
    else:
        headline, text = "Replace it?", f"There is already a file called “{typed_name(old)}”."
        answers = [Answer("Keep both", keep_both), Answer("Replace", replace, "Enter", ButtonStyle.MAIN)]
    app.push(Question(app, headline, f"{text} If you replace it, it goes to the trash.", [CANCEL, *answers]))


def note_read(app: App, path: Path) -> None:
    """For a file that may be saved over later, so that `store` can tell if it has changed meanwhile."""
    app.files_seen[path] = disk.fingerprint(path)


def confirm_leaving(app: App, then: Action) -> None:
    """For anything that closes every screen: asks first if that would lose something."""
    if losses := " ".join(filter(None, (screen.unsaved_work() for screen in app.screens))):
        app.push(
            Question(app, "Leave without saving?", losses, [CANCEL, Answer("Leave", then, look=ButtonStyle.RISKY)])
        )
    else:
        then()


class Trash:
    """Deletes files, and offers to bring them back."""

    def __init__(self, app: App, on_change: Action) -> None:
        self._app, self._on_change = app, on_change
        self._deleted: list[Trashed] = []

    def delete(self, path: Path) -> None:
        try_or_inform(self._app, "It could not be deleted", lambda: self._deleted.append(trash(path)))
        self._on_change()

    def draw_undo(self, ui: Canvas, rect: FRect) -> None:
        if self._deleted:
            button(ui, rect, "Undo delete", self._restore, "Ctrl+Z", ButtonStyle.ACCENT, icon="undo")

    def _restore(self) -> None:
        try_or_inform(self._app, "It could not be brought back", self._deleted.pop().restore)
        self._on_change()


def print_button(ui: Canvas, app: App, rect: FRect, job: PrintJob, why_not: object = None) -> None:
    tip = "Make a PDF of the map, counters, tables and rules, for a real table"
    ask = partial(app.navigation.show_printing, job)
    button(ui, rect, "Print", ask, "Ctrl+P", icon="print", tip=tip, why_not=why_not)


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _hand_to_the_system(folder)
    except OSError:
        app.messages.complain(f"No file manager could be opened. The folder is {folder}")
    else:
        app.messages.tell(f"The folder is {folder}")


def open_outside(app: App, path: Path) -> None:
    """A file that the game has just written, in the system's program for it."""
    try:
        _hand_to_the_system(path)
    except OSError:
        app.messages.complain(f"No program could be opened for it. The file is {path}")
    else:
        app.messages.tell(f"The file is {path}")


def _hand_to_the_system(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path.resolve()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
