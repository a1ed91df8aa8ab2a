"""Doing one job many times over, on several cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_MOST_JOBS = 61
"""Windows allows a pool no more."""

_CHUNKS_AT_ONCE = 1000
"""A pool that is handed all the tasks of a long run spends its first minutes, and much memory, on queueing them."""

_work: Callable[[Any], Any]
"""In a worker. It is sent once, so that the tasks share its boards and what is cached about them."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_pool(
    work: Callable[[_Task], _Result], jobs: int, chunk: int = 1
) -> Iterator[Callable[[Sequence[_Task]], Iterator[_Result]]]:
    """Gives a function that maps `work` over tasks, in order. One process takes `chunk` successive tasks."""
    if jobs == 1:
        yield lambda tasks: map(work, tasks)
        return
    pool = ProcessPoolExecutor(min(jobs, _MOST_JOBS), initializer=_join, initargs=(work,))
    batch = chunk * _CHUNKS_AT_ONCE

    def results(tasks: Sequence[_Task]) -> Iterator[_Result]:
        for first in range(0, len(tasks), batch):
            yield from pool.map(_do, tasks[first : first + batch], chunksize=chunk)

    try:
        yield results
    finally:
        pool.shutdown(cancel_futures=True)


def _join(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C then ends a worker at once, and without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _do(task: Any) -> Any:
    return _work(task)
