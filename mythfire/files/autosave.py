"""Keeping a battle on disk as it is played."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from mythfire.files.background import BackgroundWriter
from mythfire.files.battle_text import order_lines, save_head
from mythfire.files.folders import Shelf
from mythfire.files.names import named_path
from mythfire.files.writing import write_atomically
from mythfire.rules.record import Record
from mythfire.rules.referee import Played
from mythfire.rules.setup import Setup


class Autosave(BackgroundWriter):
    """Every sitting writes a file of its own, so two windows cannot overwrite each other's battles."""

    def __init__(self, setup: Setup, continues: Path | None = None) -> None:
        """`continues` is an earlier autosave of this battle. It goes at the first write, unless it has changed."""
        super().__init__()
        name = f"{datetime.now():%Y-%m-%d %H%M} {setup.title[:30] or 'Battle'} {secrets.token_hex(4)}"
        self.path = named_path(Shelf.AUTOSAVES.folder, name)
        self._head: tuple[Setup, str] | None = None
        self._worded: Sequence[Played] = ()
        self._lines: list[str] = []
        self._older = (continues, _fingerprint(continues)) if continues else None

    def keep(self, record: Record) -> None:
        self.submit(partial(self._write, record.setup, tuple(record.steps)))

    def _write(self, setup: Setup, steps: Sequence[Played]) -> None:
        if self._head is None or self._head[0] is not setup:
            self._head = setup, save_head(setup)
        # Wording thousands of old orders again would take the interpreter from the frame being drawn.
        known = min(len(steps), len(self._worded))
        while known and steps[known - 1] is not self._worded[known - 1]:
            known -= 1
        self._lines[known:] = [order_lines([step]) for step in steps[known:]]
        self._worded = steps
        write_atomically(self.path, self._head[1] + "".join(self._lines))
        if self._older:
            (older, as_opened), self._older = self._older, None
            if _fingerprint(older) == as_opened:
                with suppress(OSError):
                    older.unlink()


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
