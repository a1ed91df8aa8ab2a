import argparse
import os
import platform
from tempfile import TemporaryDirectory

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from benchmarks import frames, kills, launch, long_battle, many_battles, thinking

BENCHMARKS = {
    "launch": launch.measure,
    "frames": frames.measure,
    "long-battle": long_battle.measure,
    "library": many_battles.measure,
    "thinking": thinking.measure,
    "kills": kills.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--only", choices=BENCHMARKS)
    only = parser.parse_args().only
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for name in [only] if only else BENCHMARKS:
        with TemporaryDirectory() as home:
            os.environ["MYTHFIRE_HOME"] = home
            for line in BENCHMARKS[name]():
                print(line, flush=True)


if __name__ == "__main__":
    main()
