"""What the commands that play many games have in common."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from time import perf_counter

CANNOT_START = 2


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 to 999999999")
    return int(text)


def fail(error: object, status: int) -> int:
    print(error, file=sys.stderr)
    return status


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives what to call after each game. It shows only on a terminal."""
    started, counter = perf_counter(), count(1)

    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:50}\r", end="", file=sys.stderr, flush=True)

    def advance() -> None:
        done = min(next(counter), total)
        minutes, seconds = divmod(round((perf_counter() - started) * (total - done) / done), 60)
        show(f"{done} of {total} games, {minutes}:{seconds:02} left")

    show(f"0 of {total} games")
    try:
        yield advance
    finally:
        show("")
