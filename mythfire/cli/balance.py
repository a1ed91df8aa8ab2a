"""Estimate by self-play what each creature is worth for its cost."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import perf_counter

from mythfire.cli.simulate import _CANNOT_START, _fail, _positive
from mythfire.files.faults import FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", metavar="FILE", type=Path, help="the tables to measure (default: the standard)")
    parser.add_argument("--games", metavar="N", type=_positive, default=2000, help="games in all (default: 2000)")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="picks armies, fields and dice (default: 0)")
    parser.add_argument("--jobs", metavar="J", type=_positive, help="processes to use (default: one a core)")
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="easy", help="who plays (default: easy)")
    study = parser.add_mutually_exclusive_group()
    study.add_argument("--chart", metavar="FILE", type=Path, help="also draw the worths, as SVG")
    study.add_argument("--armies", action="store_true", help="instead, try armies of one kind and search for the best")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


def run(arguments: argparse.Namespace) -> int:
    from mythfire.files.tables_file import open_tables
    from mythfire.files.writing import write_atomically
    from mythfire.lab.balance import report
    from mythfire.lab.balance.bouts import Arena
    from mythfire.lab.balance.challengers import study_armies
    from mythfire.lab.balance.chart import chart
    from mythfire.lab.balance.creatures import study_creatures
    from mythfire.lab.balance.ring import open_ring
    from mythfire.lab.balance.worth import TooFewBattlesError
    from mythfire.lab.games import MusterError
    from mythfire.lab.matches import cores

    try:
        tables = open_tables(arguments.tables)
        arena = Arena.of(tables, arguments.level)
        with _progress(arguments.games) as advance, open_ring(arena, arguments.jobs or cores(), advance) as ring:
            if arguments.armies:
                armies = study_armies(tables, arguments.games, arguments.seed, ring)
                data, lines = report.armies_json(armies), report.armies_text(armies)
            else:
                creatures = study_creatures(tables, arguments.games, arguments.seed, ring)
                data, lines = report.creatures_json(creatures), report.creatures_text(creatures, tables)
    except (FileError, MusterError, TooFewBattlesError) as error:
        return _fail(error, _CANNOT_START)
    # The figures come first, so that a long run is not lost to a chart that cannot be written.
    print(json.dumps(data) if arguments.json else "\n".join(lines))
    if arguments.chart:
        try:
            write_atomically(arguments.chart, chart(creatures))
        except OSError as error:
            return _fail(f"The chart cannot be written to {arguments.chart}: {error.strerror}.", _CANNOT_START)
    return 0


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives what to call after each game."""
    started, counter = perf_counter(), count(1)

    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:50}\r", end="", file=sys.stderr, flush=True)

    def advance() -> None:
        done = min(next(counter), total)
        show(f"{done} of {total} games, {(perf_counter() - started) * (total - done) / done / 60:.1f} minutes left")

    show(f"0 of {total} games")
    try:
        yield advance
    finally:
        show("")
