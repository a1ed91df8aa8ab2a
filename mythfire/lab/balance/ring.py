"""Fighting many bouts, on several cores."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial

from mythfire.lab.balance.bouts import Arena, Bout, Verdict, fight

Ring = Callable[[Sequence[Bout]], list[Verdict]]
"""Fights bouts, and gives their verdicts in the same order."""

BOUTS_A_FIELD = 12
"""Laying out a field costs about as much as a battle, so successive bouts share one."""

_MOST_JOBS = 61
"""Windows allows a pool no more."""

_arena: Arena
"""In a worker. It is sent once, so that bouts share their boards."""


@contextmanager
def open_ring(arena: Arena, jobs: int, on_verdict: Callable[[], None]) -> Iterator[Ring]:
    """The verdicts are the same for any number of jobs."""
    pool = ProcessPoolExecutor(min(jobs, _MOST_JOBS), initializer=_enter, initargs=(arena,)) if jobs > 1 else None

    def ring(bouts: Sequence[Bout]) -> list[Verdict]:
        verdicts = []
        for verdict in pool.map(_fight, bouts, chunksize=BOUTS_A_FIELD) if pool else map(partial(fight, arena), bouts):
            verdicts.append(verdict)
            on_verdict()
        return verdicts

    try:
        yield ring
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _enter(arena: Arena) -> None:
    global _arena
    _arena = arena
    # Ctrl-C then ends a worker at once, and without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _fight(bout: Bout) -> Verdict:
    return fight(_arena, bout)
