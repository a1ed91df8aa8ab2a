"""Play each file's orders without a window, and print the log and where the battle stands."""

import argparse
import json
import sys

from mythfire.common.words import one_line
from mythfire.files.errors import FileError

_REFUSED = 1
_UNREADABLE = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a battle file, or a scenario's name")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(arguments: argparse.Namespace) -> int:
    return max(_run_file(file, as_json=arguments.json) for file in arguments.files)


def _run_file(file: str, *, as_json: bool) -> int:
    from mythfire.battle.transcript import log_lines, status_lines
    from mythfire.files.formats.battle import open_battle
    from mythfire.files.formats.campaign.campaign import open_campaign
    from mythfire.files.formats.campaign.state_json import war_json
    from mythfire.files.formats.header import claimed_kind
    from mythfire.files.formats.references import find_battle
    from mythfire.files.formats.state_json import state_json
    from mythfire.files.formats.versions import FileKind

    try:
        if claimed_kind(path := find_battle(file)) is FileKind.CAMPAIGN:
            war, stop = open_campaign(path).replay()
            print(json.dumps(war_json(war.position) | {"refused": stop and stop.as_json()}))
            return _REFUSED if stop else 0
        record, stop = open_battle(find_battle(file)).replay()
    except FileError as error:
        if as_json:
            print(json.dumps({"error": str(error)}))
        else:
            print(error, file=sys.stderr)
        return _UNREADABLE
    if as_json:
        print(json.dumps(state_json(record) | {"refused": stop and stop.as_json()}))
    else:
        print(one_line(f"{file}: {record.setup.title}") if record.setup.title else file)
        print(*log_lines(record), *([stop.fault] if stop else []), *status_lines(record.position), "", sep="\n")
    return _REFUSED if stop else 0
