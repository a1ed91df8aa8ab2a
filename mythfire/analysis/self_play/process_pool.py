"""Doing one job many times over, on several cores.

The standard pools will not do. One cannot stop a task, the other waits for ever on a dead worker, and the workers of
both outlive a parent that is killed.
"""

import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnProcess
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_MOST_JOBS = 61
"""Windows can wait for no more at once."""


class WorkerDiedError(Exception):
    def __init__(self) -> None:
        super().__init__("A process died in the middle of a game.")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_pool(
    work: Callable[[_Task], _Result], jobs: int, chunk: int = 1, *, afresh: bool = False
) -> Iterator[Callable[[Sequence[_Task]], Iterator[_Result]]]:
    """Gives a function that maps `work` over tasks, in order. One process takes `chunk` successive tasks.

    `afresh` is for a caller with a window and threads, which a fork would copy: even one job gets a new interpreter.
    """
    if jobs == 1 and not afresh:
        with _collecting_seldom():
            yield lambda tasks: map(work, tasks)
        return
    workers: dict[Connection, BaseProcess] = {}
    try:
        for _ in range(min(jobs, _MOST_JOBS)):
            ours, theirs = multiprocessing.Pipe()
            with theirs:
                worker: BaseProcess = (SpawnProcess if afresh else multiprocessing.Process)(
                    target=_serve, args=(theirs,)
                )
                worker.start()
                workers[ours] = worker
        # It is sent once, so that the tasks share its boards and what is cached about them.
        _send_to_all(list(workers), work)
        yield lambda tasks: _results(list(workers), tasks, chunk)
        _send_to_all(list(workers), None)
    except BaseException:
        for worker in workers.values():
            worker.kill()
        raise
    finally:
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A plan's many objects die together, so searching them for garbage while it is made is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(5000, 10, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def _expecting_workers() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise WorkerDiedError from error


def _send_to_all(pipes: list[Connection], message: object) -> None:
    for pipe in pipes:
        # A dead worker is noticed if it is given a task, and otherwise does no harm.
        with suppress(OSError):
            pipe.send(message)


def _results(idle: list[Connection], tasks: Sequence[Any], chunk: int) -> Iterator[Any]:
    firsts = range(0, len(tasks), chunk)
    waiting = iter(firsts)
    busy: dict[Connection, int] = {}
    done: dict[int, list[Any] | Exception] = {}
    for due in firsts:
        with _expecting_workers():
            while due not in done:
                while idle and (first := next(waiting, None)) is not None:
                    busy[pipe := idle.pop()] = first
                    pipe.send(tasks[first : first + chunk])
                for pipe in cast(list[Connection], wait(busy)):
                    done[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
        if isinstance(results := done.pop(due), Exception):
            raise results
        yield from results


def _serve(pipe: Connection) -> None:
    # A signal then ends a worker at once, and without a traceback.
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(EOFError, OSError), _collecting_seldom():
        work = pipe.recv()
        while (tasks := pipe.recv()) is not None:
            pipe.send(_done(work, tasks))


def _done(work: Callable[[Any], Any], tasks: Sequence[Any]) -> list[Any] | Exception:
    try:
        return [work(task) for task in tasks]
    except Exception as error:
        error.add_note("".join(traceback.format_exception(error)))
        return error


def _end_with_the_parent() -> None:
    """A parent that is killed outright has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
