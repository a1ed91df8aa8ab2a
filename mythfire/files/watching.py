"""Noticing that the player has changed files behind an open screen."""

import os
from contextlib import suppress

from mythfire.files.folders import Shelf

_SECONDS_BETWEEN_LOOKS = 0.3


class Watch:
    def __init__(self, *shelves: Shelf) -> None:
        self._shelves = shelves
        self._seen = self._look()
        self._next_look = 0.0

    def has_news(self, now: float) -> bool:
        """True once for each change. It may be asked in every frame."""
        if now < self._next_look:
            return False
        seen, self._seen, self._next_look = self._seen, self._look(), now + _SECONDS_BETWEEN_LOOKS
        return seen != self._seen

    def _look(self) -> set[tuple[str, int, int]]:
        found = set()
        for shelf in self._shelves:
            with suppress(OSError), os.scandir(shelf.folder) as entries:
                for entry in entries:
                    with suppress(OSError):
                        found.add((entry.path, entry.stat().st_mtime_ns, entry.stat().st_size))
        return found
