"""What the commands that play many games have in common."""

import argparse
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

GAME_FAILED = 1


class Killed(KeyboardInterrupt):
    """`kill`, or a closed terminal, ends a run as tidily as Ctrl-C does."""

    def __init__(self, signal_number: int) -> None:
        self.status = 128 + signal_number


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 to 999999999")
    return int(text)


@contextmanager
def tidy_when_killed() -> Iterator[None]:
    def stop(signal_number: int, _frame: object) -> None:
        raise Killed(signal_number)

    known = (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name))
    # Under `nohup` a hang-up is ignored, and must stay so.
    caught = [each for each in known if signal.getsignal(each) is signal.SIG_DFL]
    if threading.current_thread() is not threading.main_thread():
        caught = []
    for each in caught:
        signal.signal(each, stop)
    try:
        yield
    finally:
        for each in caught:
            signal.signal(each, signal.SIG_DFL)
