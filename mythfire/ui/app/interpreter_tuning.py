"""Python's own settings, changed for a while so that the game starts soon and its frames stay short."""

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


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """For loading, whose many new objects are all kept, so that searching them for garbage is wasted."""
    gc.disable()
    try:
        yield
    finally:
        # This files them all as old, or the next collection would search them after all.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
