"""Keeping a battle on disk as it is played, without ever making the player wait."""

import secrets
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from mythfire.files.battle_text import order_lines, save_head
from mythfire.files.folders import Shelf
from mythfire.files.names import named_path
from mythfire.files.writing import write_atomically
from mythfire.rules.referee import Played
from mythfire.rules.setup import Setup


class Autosave:
    """Every sitting writes a file of its own, so two windows cannot overwrite each other's battles."""

    def __init__(self, setup: Setup, continues: Path | None = None) -> None:
        """`continues` is an earlier autosave of this battle. It goes once this one holds more, if it is unchanged."""
        name = f"{datetime.now():%Y-%m-%d %H%M} {setup.title[:30] or 'Battle'} {secrets.token_hex(4)}"
        self.path = named_path(Shelf.AUTOSAVES.folder, name)
        self.failure: OSError | None = None
        """Why the last write failed, if it did."""
        self._setup, self._head = setup, ""
        self._older = (continues, _fingerprint(continues)) if continues else None
        self._lock = threading.Lock()
        self._waiting: Sequence[Played] | None = None
        self._writer: threading.Thread | None = None

    @property
    def is_writing(self) -> bool:
        return self._writer is not None

    def keep(self, steps: Sequence[Played]) -> None:
        with self._lock:
            self._waiting = tuple(steps)
            if self._writer is None:
                self._writer = threading.Thread(target=self._write_all, name="autosave")
                self._writer.start()

    def flush(self) -> None:
        if writer := self._writer:
            writer.join()

    def _write_all(self) -> None:
        while True:
            with self._lock:
                steps, self._waiting = self._waiting, None
                if steps is None:
                    self._writer = None
                    return
            try:
                self._write(steps)
                self.failure = None
            except OSError as error:
                self.failure = error

    def _write(self, steps: Sequence[Played]) -> None:
        self._head = self._head or save_head(self._setup)
        write_atomically(self.path, self._head + order_lines(steps))
        if self._older:
            (older, as_opened), self._older = self._older, None
            if _fingerprint(older) == as_opened:
                older.unlink(missing_ok=True)


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
