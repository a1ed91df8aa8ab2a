"""Keeping a file up to date without ever making the player wait."""

import threading
from collections.abc import Callable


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
