"""Two of Python's settings, changed for as long as the window is open so that frames stay short."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interpreter_tuned_for_frames() -> Iterator[None]:
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    # A frame gives up the interpreter many times, and must get it back soon from a thread that thinks or saves.
    # Windows waits in whole milliseconds, and less than one would make the waiting thread spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    # A full collection of a long battle's objects would drop frames, so the loop makes those when nothing moves.
    gc.set_threshold(1000, 5, 10_000)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        gc.set_threshold(*thresholds)
