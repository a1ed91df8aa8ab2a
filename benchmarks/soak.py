"""Thousands of random battles, with the invariants checked after every order."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from traceback import format_exception

from tests.trials.soak import checked_battle, sights

BATTLES = 10_000


def measure(battles: int = BATTLES, first: int = 0) -> Iterator[str]:
    seen: Counter[str] = Counter()
    faults, started = 0, process_time()
    with TemporaryDirectory() as folder:
        for number in range(first, first + battles):
            try:
                record = checked_battle(number, Path(folder) / "battle.yaml")
            except Exception as error:
                faults += 1
                yield f"Battle {number} failed:\n{''.join(format_exception(error, limit=-1))}"
            else:
                seen.update(sights(record))
    yield f"{battles:,} random battles, {faults} with a fault, in {process_time() - started:.0f} s"
    yield from (f"  {sight}: {count:,}" for sight, count in sorted(seen.items()))


if __name__ == "__main__":
    for line in measure(first=int(sys.argv[1]), battles=int(sys.argv[2])):
        print(line, flush=True)
