"""What the tools work on: the draft, with its history, its view and its file."""

from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.common.undo_history import UndoHistory
from mythfire.common.words import listed
from mythfire.files.formats.draft import relinked
from mythfire.files.storage.folders import Folder
from mythfire.mapgen.editing.draft import Draft, Edit, EditResult, remapped
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.editor.draft_autosave import DraftAutosave, reopen_draft
from mythfire.ui.screens.editor.view import DraftView


class _UndoStep(NamedTuple):
    draft: Draft
    draft_autosave: DraftAutosave
    """Undo can go back to the draft before this one, which has a file of its own."""


class Workspace:
    def __init__(self, app: App, draft: Draft, draft_autosave: DraftAutosave) -> None:
        self.app = app
        self.history = UndoHistory(_UndoStep(draft, draft_autosave))
        self.view = DraftView(draft.draft_map)
        self.readings = 0
        """Rises whenever the player's files may have changed."""
        self._draft_autosaves = {draft_autosave}
        self._opening = draft, Position.opening(draft.setup)

    @property
    def draft(self) -> Draft:
        return self.history.now.draft

    @property
    def opening(self) -> Position:
        """How the draft's battle would begin. It is the same object until the next edit, so its drawing is kept."""
        if self._opening[0] is not self.draft:
            self._opening = self.draft, Position.opening(self.draft.setup)
        return self._opening[1]

    @property
    def draft_autosave(self) -> DraftAutosave:
        return self.history.now.draft_autosave

    def apply(self, outcome: EditResult, topic: str = "") -> None:
        if not isinstance(outcome, Edit):
            self.app.messages.complain(outcome)
            return
        self._go_to(self.history.then(_UndoStep(outcome.draft, self.draft_autosave), topic))
        if outcome.lost:
            self.app.messages.complain(f"That also removed {listed(outcome.lost)}. Undo (Z) brings everything back.")

    def open(self, draft: Draft, draft_autosave: DraftAutosave) -> None:
        self._go_to(self.history.then(_UndoStep(draft, draft_autosave)))
        self.read_again()

    def reopen(self, path: Path) -> None:
        """A draft that was left earlier. Raises FileError."""
        known = next((each for each in self._draft_autosaves if each.autosave.path == path), None)
        self.open(*((known.draft, known) if known else reopen_draft(path)))

    def forget(self, path: Path) -> None:
        """Of a draft that is being deleted, so that it is not written again."""
        self._draft_autosaves = {each for each in self._draft_autosaves if not each.is_in(path)}

    def undo(self) -> None:
        self._go_to(self.history.undone())

    def redo(self) -> None:
        self._go_to(self.history.redone())

    def read_again(self) -> None:
        """Follows the changes in the tables, map and tiles that the draft's file links to."""
        self.readings += 1
        draft_autosave = self.draft_autosave
        folder = Folder.SCENARIOS if Folder.SCENARIOS in draft_autosave.origins else Folder.MAPS
        if folder in draft_autosave.origins and (
            found := relinked(folder, self.draft.setup, draft_autosave.origins[folder])
        ):
            setup, origin = found
            draft, lost = remapped(self.draft, setup.board.map) if folder is Folder.MAPS else Edit(Draft.of(setup))
            if lost:
                return
            draft_autosave.origins[folder] = origin
            draft_autosave.saved = draft if draft_autosave.saved == self.draft else None
            # The steps before were made on the old files, and going back to one would undo their changes.
            self.history = UndoHistory(_UndoStep(draft, draft_autosave))
            self.view.follow(draft.draft_map)
            draft_autosave.keep(draft)

    def ensure_saved(self) -> OSError | None:
        """Waits until every draft of this visit is on disk, and gives why one is not."""
        failures = [
            each.ensure_saved() for each in (*(self._draft_autosaves - {self.draft_autosave}), self.draft_autosave)
        ]
        return next(filter(None, failures), None)

    def _go_to(self, history: UndoHistory[_UndoStep]) -> None:
        if history is self.history:
            return
        before, self.history = self.draft_autosave, history
        if before is self.draft_autosave:
            self.view.follow(self.draft.draft_map)
        else:
            self._draft_autosaves.add(self.draft_autosave)
            self.view.start_over(self.draft.draft_map)
            if before.put_aside():
                self.app.messages.tell("The draft that you were on is kept under New or open, Drafts.")
        self.draft_autosave.keep(self.draft)
