"""What the player sees of saving: a save under a name, and an autosave that fails."""

from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.record import Record
from mythfire.files.formats.battle.writing import seedless_save_text
from mythfire.files.formats.references import is_file
from mythfire.files.saved_battles import why_not_save_as
from mythfire.files.storage.folders import Folder, named_path
from mythfire.play.session import Session
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.parts.dialogs.dialog import NamePrompt, inform
from mythfire.ui.parts.file_actions import save_file
from mythfire.ui.parts.screen import App


class SaveControls:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session, self._storage = app, session, session.storage
        self._has_warned = False

    def kept_in(self) -> Path | None:
        path = None if self._session.ensure_saved() else self._storage.path
        return path if path and is_file(path) else None

    def unsaved_work(self) -> str:
        failure = self._session.ensure_saved()
        return f"The battle could not be autosaved: {failure.strerror}." if failure else ""

    def warn_once(self) -> None:
        if (failure := self._storage.failure) and (path := self._storage.path) and not self._has_warned:
            self._has_warned = True
            text = f"{path.parent}: {failure.strerror}. Play goes on, and every order tries again."
            inform(self._app, "The battle is not being saved", text)

    def draw_button(self, ui: Canvas, rect: FRect) -> None:
        look, tip = (
            (ButtonStyle.RISKY, "The autosave is failing.") if self._storage.failure else (ButtonStyle.PLAIN, "")
        )
        button(ui, rect, "Save", partial(ask_to_save, self._app, self._session.record), "Ctrl+S", look, tip=tip)


def ask_to_save(app: App, record: Record) -> None:
    def save(name: str) -> None:
        save_file(app, named_path(Folder.SAVES.path, name), seedless_save_text(record))

    proposal = f"{(record.setup.title or 'Battle')[:45]}, turn {record.position.turn}"
    app.push(NamePrompt(app, "Save the battle", proposal, "Save", save, why_not_save_as))
