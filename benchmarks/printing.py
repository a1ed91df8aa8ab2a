"""`mythfire print` on 7 tiles, on 19, and at the limits, each in a new process."""

import subprocess
import sys
import time
from collections.abc import Iterator

from pypdf import PdfReader

from benchmarks.scale import largest_setup
from mythfire.battle.record import Record
from mythfire.common import limits
from mythfire.files.formats.battle import save_text
from mythfire.files.storage import disk
from mythfire.files.storage.folders import home


def measure() -> Iterator[str]:
    largest, output = home() / "largest.yaml", home() / "pages.pdf"
    disk.create(largest, save_text(Record(largest_setup())))
    battles = {
        "7 tiles": "the-wooden-horse",
        "7 tiles with full sets of counters": "skirmish",
        "19 tiles": "the-plain-of-troy",
        f"{limits.TILES} tiles, {limits.UNITS_A_SIDE} units a side and full sets": str(largest),
    }
    for label, battle in battles.items():
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "mythfire", "print", battle, "-o", output], check=True, capture_output=True
        )
        seconds, megabytes = time.perf_counter() - started, output.stat().st_size / 1e6
        yield f"Printing {label}: {seconds:.1f} s, {len(PdfReader(output).pages)} pages, {megabytes:.1f} MB"
