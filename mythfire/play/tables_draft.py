"""House rules on disk while they are edited, so that a kill or a crash loses nothing."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from mythfire.battle.model.tables import Tables
from mythfire.files.errors import FileError
from mythfire.files.formats.draft import drafts_folder
from mythfire.files.formats.header import document_of
from mythfire.files.formats.tables import open_tables, read_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.house_rules import house_rules_text, setting_for, tables_path
from mythfire.files.storage import disk
from mythfire.files.storage.autosave import Autosave, latest_first
from mythfire.files.storage.drafts import first_readable, notes_in, with_notes
from mythfire.files.storage.folders import files_in, typed_name
from mythfire.files.yaml.text import read_text


@dataclass(frozen=True)
class _Notes:
    file: str = ""
    """As the setting `tables` would name it."""
    fingerprint: str | None = None


class TablesDraft:
    """The edits since the tables were begun, opened or last saved."""

    def __init__(
        self, path: Path | None, saved: Tables | None, fingerprint: str | None, continues: Path | None = None
    ) -> None:
        self.path, self.fingerprint = path, fingerprint
        """The file that is being edited, and how it was when the edits began."""
        self.saved = saved
        """What it held then. None if it has changed since, so that this is not known."""
        self.autosave = Autosave(tables_drafts_folder(), typed_name(path) if path else "Draft", continues)
        self._notes = asdict(_Notes(setting_for(path), fingerprint) if path else _Notes())

    @classmethod
    def of(cls, path: Path | None, saved: Tables) -> "TablesDraft":
        """Of a file that was read or written just now. Nothing is on disk before the first edit."""
        return cls(path, saved, disk.fingerprint(path) if path else None)

    def keep(self, tables: Tables) -> None:
        self.autosave.keep(lambda: with_notes(house_rules_text(tables), self._notes))


def tables_drafts_folder() -> Path:
    return drafts_folder() / "tables"


def last_tables_draft() -> tuple[tuple[Tables, TablesDraft] | None, str]:
    """The latest that can be read, and word of any later ones. Raises NewerReleaseError."""
    return first_readable(latest_first(files_in(tables_drafts_folder())), _reopen)


def _reopen(kept: Path) -> tuple[Tables, TablesDraft] | None:
    """None, and the draft goes, if its file holds the same: the edits were undone, or a kill followed the save."""
    text = read_text(kept)
    tables, notes = read_tables(document_of(kept, text, FileKind.TABLES)), notes_in(text, _Notes())
    path, held = tables_path(notes.file), None
    with suppress(FileError):
        held = open_tables(path)
    is_as_it_was = not path or disk.fingerprint(path) == notes.fingerprint
    draft = TablesDraft(path, held if is_as_it_was else None, notes.fingerprint, continues=kept)
    if tables == held:
        draft.autosave.discard()
        return None
    return tables, draft
