"""A draft on disk, so that nothing is lost by leaving, playing, opening another or closing the window."""

from collections.abc import Callable
from pathlib import Path

from mythfire.files.formats.draft import DraftNotes, draft_text, drafts_folder, kept_drafts, open_draft
from mythfire.files.storage.autosave import Autosave
from mythfire.files.storage.drafts import first_readable
from mythfire.mapgen.editing.draft import Draft


class DraftAutosave:
    """One piece of work, from when it was begun or opened through all its edits."""

    def __init__(self, draft: Draft, notes: DraftNotes, continues: Path | None = None) -> None:
        self.autosave = Autosave(drafts_folder(), draft.title.strip() or "Draft", continues)
        self.origins = dict(notes.origins)
        self.saved = draft if notes.is_saved else None
        """The draft as a map or a scenario holds it."""
        self.draft, self._continues = draft, continues
        self._is_edited = False

    def is_in(self, path: Path) -> bool:
        return path in (self.autosave.path, self._continues)

    def keep(self, draft: Draft) -> None:
        self.draft, self._is_edited = draft, True
        self.autosave.keep(self._text())

    def put_aside(self) -> bool:
        """As another draft is taken up. True if this one stays, since no map or scenario holds it."""
        if self.draft == self.saved:
            self.autosave.discard()
        return self.draft != self.saved

    def ensure_saved(self) -> OSError | None:
        """Waits until the draft is on disk, and gives why it is not, unless a map or a scenario holds it."""
        if not self._is_edited and self.autosave.has_gone_on_elsewhere():
            return None
        failure = self.autosave.ensure_saved(self._text())
        return None if self.draft == self.saved else failure

    def _text(self) -> Callable[[], str]:
        setup, notes = self.draft.setup, DraftNotes(dict(self.origins), self.draft == self.saved)
        return lambda: draft_text(setup, notes)


def reopen_draft(path: Path) -> tuple[Draft, DraftAutosave]:
    """Raises FileError."""
    setup, notes = open_draft(path)
    draft = Draft.of(setup)
    return draft, DraftAutosave(draft, notes, path)


def last_draft() -> tuple[tuple[Draft, DraftAutosave] | None, str]:
    """The latest that can be read, and word of any later ones. Raises NewerReleaseError."""
    return first_readable(kept_drafts(), reopen_draft)
