"""Playing the games of a match, on several cores."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from mythfire.lab.contestants import ContestantError
from mythfire.lab.games import Game, Match, play_game

_MOST_JOBS = 61
"""Windows allows a pool no more."""

_BATCH = 1000
"""Games that are handed to the pool at once."""

_match: Match
"""In a worker. It is sent once, so that every game shares one board and what is cached about it."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_match(match: Match, jobs: int) -> Iterator[Game]:
    """The games in order, the same for any number of jobs."""
    numbers, jobs = range(match.games), min(jobs, match.games, _MOST_JOBS)
    if jobs == 1:
        yield from (play_game(match, number) for number in numbers)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_join, initargs=(match,))
    try:
        for first in numbers[::_BATCH]:
            yield from pool.map(_play, numbers[first : first + _BATCH])
    except BrokenProcessPool as error:
        raise ContestantError("A process died in the middle of a game.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _join(match: Match) -> None:
    global _match
    _match = match
    # Ctrl-C then ends a worker at once, and without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _play(number: int) -> Game:
    return play_game(_match, number)
