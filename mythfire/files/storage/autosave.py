"""Keeping work on disk as it is done, without making the player wait: a battle, a muster or the editor's draft."""

import json
import re
import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from mythfire.files.storage import disk
from mythfire.files.storage.folders import files_in, home, named_path


class BackgroundWriter:
    """Runs one write at a time on a thread. Of those that pile up meanwhile, only the last is worth running."""

    def __init__(self) -> None:
        self.failure: OSError | None = None
        """Why the last write failed, if it did."""
        self._lock = threading.Lock()
        self._waiting: Callable[[], object] | None = None
        self._thread: threading.Thread | None = None

    @property
    def is_writing(self) -> bool:
        return self._thread is not None

    def submit(self, write: Callable[[], object]) -> None:
        with self._lock:
            self._waiting = write
            if self._thread is None:
                self._thread = threading.Thread(target=self._write_all, name="writer")
                self._thread.start()

    def flush(self, most_seconds: float | None = None) -> None:
        if thread := self._thread:
            thread.join(most_seconds)

    def _write_all(self) -> None:
        while True:
            with self._lock:
                write, self._waiting = self._waiting, None
                if write is None:
                    self._thread = None
                    return
            try:
                write()
                self.failure = None
            except OSError as error:
                self.failure = error
            except Exception as error:  # The player must hear of it, and later writes must still be tried.
                self.failure = OSError(0, f"An unexpected error, {error!r}")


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
        self._older = (continues, disk.fingerprint(continues)) if continues else None

    def keep(self, text: Callable[[], str]) -> None:
        """`text` is called on another thread, so it must read only what never changes."""
        self._text = text
        self.submit(partial(self._write, text))

    def ensure_saved(self, text: Callable[[], str] | None = None) -> OSError | None:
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
            if self._written and disk.fingerprint(self.path) == self._written:
                disk.trash(self.path)
        self._supersede_older()
        self._text = self._written = self.failure = None

    def _new_path(self) -> Path:
        name = f"{datetime.now():%Y-%m-%d %H%M} {self._title[:30]} {self._work}-{secrets.token_hex(3)}"
        return named_path(self._folder, name)

    def _is_on_disk(self) -> bool:
        path, expected = self._older or (self.path, self._written)
        return expected is not None and disk.fingerprint(path) == expected

    def _write(self, text: Callable[[], str]) -> None:
        content = text().encode()
        if disk.fingerprint(self.path) not in (None, self._written):
            # Someone else has changed the file, so it is theirs now.
            self.path = self._new_path()
        disk.overwrite(self.path, content)
        self._written = disk.fingerprint_of(content)
        _note_use(self.path)
        self._supersede_older()

    def _supersede_older(self) -> None:
        if self._older:
            (older, as_read), self._older = self._older, None
            if as_read and disk.fingerprint(older) == as_read:
                with suppress(OSError):
                    disk.trash(older)


def _work_of(path: Path) -> str | None:
    found = re.search(r" ([0-9a-f]{8})(-[0-9a-f]{6})?$", path.stem)
    return found[1] if found else None


_REMEMBERED = 200


def _note_use(path: Path) -> None:
    """Which autosaves were worked on last. A file's date cannot tell, since clocks are set wrong and put right."""
    if (names := _names())[:1] != [name := _name(path)]:
        with suppress(OSError):
            disk.overwrite(_list_path(), json.dumps([name, *(n for n in names if n != name)][:_REMEMBERED]))


def latest_first(paths: Iterable[Path]) -> list[Path]:
    """Those that were never worked on here come after the others, by their dates."""
    ranks = {name: rank for rank, name in enumerate(_names())}
    return sorted(paths, key=lambda path: (ranks.get(_name(path), len(ranks)), -_modified(path)))


def _list_path() -> Path:
    return home() / "cache" / "recent.json"


def _name(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _names() -> list[str]:
    try:
        return [name for name in json.loads(_list_path().read_bytes()) if isinstance(name, str)]
    except (OSError, ValueError, TypeError, RecursionError):
        return []


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
