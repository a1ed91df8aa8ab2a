"""Runs the benchmarks, each in a process and a home folder of its own. docs/figures.md says what they measure."""

import argparse
import os
import platform
import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module
from tempfile import TemporaryDirectory

from mythfire.ui.app.interpreter_tuning import interpreter_tuned_for_frames

TIMINGS = (
    "random-play",
    "launch",
    "frames",
    "long-battle",
    "long-war",
    "many-battles",
    "thinking",
    "scale",
    "big-window",
    "oversized-files",
    "printing",
)
TRIALS = (
    "long-review",
    "kills",
    "damaged-files",
    "soak",
    "monkey",
    "calibration",
    "battle-estimate",
    "advice",
    "endgames",
    "wars",
)
"""These take minutes each."""
_IN_A_WINDOW = ("frames", "long-battle", "long-war", "many-battles", "thinking", "big-window", "long-review")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", choices=TIMINGS + TRIALS)
    which.add_argument("--all", action="store_true", help="also the trials, which take over an hour")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if arguments.only:
        _run(arguments.only)
        return 0
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}, video driver {os.environ['SDL_VIDEODRIVER']}", flush=True)
    names = TIMINGS + TRIALS if arguments.all else TIMINGS
    return max([abs(subprocess.call([sys.executable, "-m", "benchmarks", "--only", name])) for name in names])


def _run(name: str) -> None:
    with TemporaryDirectory() as home, interpreter_tuned_for_frames() if name in _IN_A_WINDOW else nullcontext():
        os.environ["MYTHFIRE_HOME"] = home
        for line in import_module(f"benchmarks.{name.replace('-', '_')}").measure():
            print(line, flush=True)


if __name__ == "__main__":
    sys.exit(main())
