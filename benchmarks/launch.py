"""The game as a process of its own: how soon it is ready, and what it takes while nobody plays."""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import mythfire
from benchmarks.support import spread

LAUNCHES = 9
IDLE_SECONDS = 20
_BATTLE = ("play", "the-ford")
_SETTLING_SECONDS = 3

_WATCHED_GAME = """
import sys
from mythfire.cli import main
from mythfire.ui.app.requirements import require_pygame_ce
require_pygame_ce()
from mythfire.ui.app.screen_stack import ScreenStack

frame, awaited = ScreenStack.frame, ["drawn", "painted"]

def watched(app, events, seconds):
    is_busy = frame(app, events, seconds)
    board = getattr(app.screens[-1], "board", None)
    if awaited and app.drawn_texts and (awaited[0] == "drawn" or not (board and board.picture.busy)):
        print(awaited.pop(0), flush=True)
    return is_busy

ScreenStack.frame = watched
main(sys.argv[1:])
"""


def measure() -> Iterator[str]:
    # A warm start has its bytecode, which Python may have been told not to keep.
    compileall.compile_dir(Path(mythfire.__file__).parent, quiet=1)
    launch_times(_BATTLE)
    title, _ = zip(*(launch_times(()) for _ in range(LAUNCHES)), strict=True)
    yield f"Launch to the title screen: {spread(title)}"
    drawn, painted = zip(*(launch_times(_BATTLE) for _ in range(LAUNCHES)), strict=True)
    yield f"Launch to a playable battle on seven tiles: {spread(drawn)}"
    yield f"  to its terrain all sharp: {spread(painted)}"
    yield f"  {idle(_BATTLE)}" if sys.platform == "linux" else "Idling is measured on Linux only"


@contextmanager
def _game(arguments: tuple[str, ...]) -> Iterator[tuple[int, Iterator[str]]]:
    """Its process id, and a line for each stage that it reaches."""
    command = [sys.executable, "-c", _WATCHED_GAME, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            yield game.pid, iter(game.stdout or ())
        finally:
            game.kill()


def launch_times(arguments: tuple[str, ...]) -> tuple[float, float]:
    started = time.perf_counter()
    with _game(arguments) as (_, stages):
        next(stages)
        drawn = time.perf_counter()
        next(stages)
        return 1000 * (drawn - started), 1000 * (time.perf_counter() - started)


def idle(arguments: tuple[str, ...]) -> str:
    with _game(arguments) as (process, stages):
        next(stages), next(stages)
        time.sleep(_SETTLING_SECONDS)
        before = _processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        share = (_processor_seconds(process) - before) / IDLE_SECONDS
        return f"idle there for {IDLE_SECONDS} s: {share:.1%} of a core, {resident_mib(process):.0f} MiB"


def _processor_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def resident_mib(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
