"""Keeping work on disk as it is done: a battle, a muster or the editor's draft."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from mythfire.files import recent, storage
from mythfire.files.background import BackgroundWriter
from mythfire.files.folders import files_in
from mythfire.files.names import named_path


class Autosave(BackgroundWriter):
    """Every sitting writes a file of its own, so two windows cannot overwrite each other's work."""

    def __init__(self, folder: Path, title: str, continues: Path | None = None) -> None:
        """`continues` is an earlier autosave of the same work, just read. Unless it changes, this one supersedes it."""
        super().__init__()
        self._folder, self._title = folder, title
        self._work = (continues and _work_of(continues)) or secrets.token_hex(4)
        """Names the work through all its sittings."""
        self.path = self._new_path()
        self._text: Callable[[], str] | None = None
        self._written: str | None = None
        self._older = (continues, storage.fingerprint(continues)) if continues else None

    def keep(self, text: Callable[[], str]) -> None:
        """`text` is called on another thread, so it must read only what never changes."""
        self._text = text
        self.submit(partial(self._write, text))

    def make_sure(self, text: Callable[[], str] | None = None) -> OSError | None:
        """Waits until the work is on disk, writing it again if its file has gone or changed. Gives why it is not.

        `text` is the work as it stands, for a sitting that continued a file and has kept nothing since.
        """
        self.flush()
        latest = self._text or (text if self._older else None)
        if latest and (self.failure or not self._is_on_disk()):
            self.keep(latest)
            self.flush()
        return self.failure

    def has_gone_on_elsewhere(self) -> bool:
        """Whether another window has worked on from this sitting's last state."""
        if self.is_writing or not (self._older or self._written) or self._is_on_disk():
            return False
        return any(_work_of(path) == self._work for path in files_in(self._folder))

    def discard(self) -> None:
        """For work that is safe elsewhere, or given up. Its file goes to the trash."""
        self.flush()
        with suppress(OSError):
            if self._written and storage.fingerprint(self.path) == self._written:
                storage.trash(self.path)
        self._supersede_older()
        self._text = self._written = self.failure = None

    def _new_path(self) -> Path:
        name = f"{datetime.now():%Y-%m-%d %H%M} {self._title[:30]} {self._work}-{secrets.token_hex(3)}"
        return named_path(self._folder, name)

    def _is_on_disk(self) -> bool:
        path, expected = self._older or (self.path, self._written)
        return expected is not None and storage.fingerprint(path) == expected

    def _write(self, text: Callable[[], str]) -> None:
        content = text().encode()
        if storage.fingerprint(self.path) not in (None, self._written):
            # Someone else has changed the file, so it is theirs now.
            self.path = self._new_path()
        storage.overwrite(self.path, content)
        self._written = storage.fingerprint_of(content)
        recent.note_use(self.path)
        self._supersede_older()

    def _supersede_older(self) -> None:
        if self._older:
            (older, as_read), self._older = self._older, None
            if as_read and storage.fingerprint(older) == as_read:
                with suppress(OSError):
                    storage.trash(older)


def _work_of(path: Path) -> str | None:
    found = re.search(r" ([0-9a-f]{8})(-[0-9a-f]{6})?$", path.stem)
    return found[1] if found else None
