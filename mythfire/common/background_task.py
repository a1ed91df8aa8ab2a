"""Slow work on a thread, off the window's loop."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

Result = TypeVar("Result")


def run_in_background(work: Callable[[], Result]) -> Future[Result]:
    """It never holds up quitting. An error is raised again where the result is asked for."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class StoppableTask(Generic[Result]):
    """`work` is handed a function to call often, which says whether to give up."""

    def __init__(self, work: Callable[[Callable[[], bool]], Result], yield_to_frames: Callable[[], None]) -> None:
        """`yield_to_frames` is called from the thread, and may block while something more urgent runs."""
        self._yield_to_frames, self._stop = yield_to_frames, threading.Event()
        self._future = run_in_background(partial(work, self._should_stop))

    @property
    def result(self) -> Result | None:
        """None while it is still at work."""
        return self._future.result() if self._future.done() else None

    def stop(self) -> None:
        self._stop.set()

    def _should_stop(self) -> bool:
        self._yield_to_frames()
        return self._stop.is_set()
