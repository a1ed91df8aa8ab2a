"""Play each file's orders without a window, and print the log and where the battle stands."""

import argparse
import json
import sys
from collections.abc import Iterator

from mythfire.files.faults import FileError
from mythfire.files.report import report
from mythfire.rules import chronicle
from mythfire.rules.hexes import hex_name
from mythfire.rules.position import Position
from mythfire.rules.record import Record
from mythfire.rules.retreat import ways_out
from mythfire.rules.sides import Side
from mythfire.rules.units import Unit
from mythfire.rules.words import listed

_REFUSED = 1
_UNREADABLE = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a battle file, or a scenario's name")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(arguments: argparse.Namespace) -> int:
    return max(_run_file(file, as_json=arguments.json) for file in arguments.files)


def _run_file(file: str, *, as_json: bool) -> int:
    from mythfire.files.battle_file import open_battle
    from mythfire.files.references import find_battle

    try:
        record, stop = open_battle(find_battle(file)).replay()
    except FileError as error:
        if as_json:
            print(json.dumps({"error": str(error)}))
        else:
            print(error, file=sys.stderr)
        return _UNREADABLE
    if as_json:
        refused = stop and {"order": stop.number, "rule": stop.refusal.rule, "reason": stop.refusal.reason}
        print(json.dumps(report(record) | {"refused": refused}))
    else:
        print(f"{file}: {record.setup.title}" if record.setup.title else file)
        print(*_log(record), *([stop.fault] if stop else []), *_standing(record.position), "", sep="\n")
    return _REFUSED if stop else 0


def _log(record: Record) -> Iterator[str]:
    yield chronicle.opening_words(record.setup)
    for done, step in enumerate(record.steps):
        yield f"{done + 1:4}  {step.order}"
        yield from (f"        {entry}" for entry in chronicle.entries(record.position_after(done), step))


def _standing(position: Position) -> Iterator[str]:
    name = position.setup.name_of
    if position.outcome:
        yield f"{chronicle.verdict(position, position.outcome)} in turn {position.turn}."
    else:
        yield f"Turn {position.turn}, {name(position.side)}'s {position.phase} phase."
    for task in position.unsettled[:1]:
        options = listed(map(hex_name, ways_out(position, task)), "or")
        yield f"{name(position.chooser)} must place {task.unit}: {options}."
    for side in Side:
        yield f"{side.label}: {', '.join(map(_whereabouts, position.forces.of(side))) or 'no units'}"


def _whereabouts(unit: Unit) -> str:
    if unit.mount:
        return f"{unit.id} on {unit.mount}"
    return f"{unit.id} {hex_name(unit.hex)}" + (" flying" if unit.flying else "")
