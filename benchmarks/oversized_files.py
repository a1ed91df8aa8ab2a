"""A file past each limit: how soon `mythfire check` refuses it, and in how much memory."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.support import milliseconds
from mythfire.files.storage.folders import home
from tests.trials.oversized_files import PAST_A_LIMIT

_CHECK = """
import sys
from mythfire.cli import main
status = main(["check", sys.argv[1]])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0] if sys.platform == "linux" else 0)
sys.exit(status)
"""


def measure() -> Iterator[str]:
    times: dict[str, float] = {}
    peaks: dict[str, float] = {}
    path = home() / "oversized.yaml"

    def check(name: str, cause: str) -> None:
        done = subprocess.run([sys.executable, "-c", _CHECK, path], capture_output=True, text=True)
        if not done.returncode or cause not in done.stdout + done.stderr:
            raise AssertionError(f"The file past the limit on {name} was not refused for that")
        peaks[name] = int(done.stdout.split()[-1]) / 1024

    for name, (text, cause) in PAST_A_LIMIT.items():
        path.write_text(text(), encoding="utf-8")
        times[name] = milliseconds(partial(check, name, cause))
    slowest, largest = max(times, key=times.__getitem__), max(peaks, key=peaks.__getitem__)
    yield f"{len(times)} files past a limit, each refused by a new process"
    yield f"  slowest: {times[slowest]:.0f} ms ({slowest}); largest: {peaks[largest]:.0f} MiB ({largest})"
