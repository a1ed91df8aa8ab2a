"""Play each file's orders without a window, and print the log and where the battle or the war stands."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from mythfire.cli.console import add_tables_option
from mythfire.common.words import one_line
from mythfire.files.errors import FileError

if TYPE_CHECKING:
    from mythfire.files.formats.battle import BattleFile, RefusedOrder
    from mythfire.files.formats.campaign.campaign import CampaignFile

_REFUSED = 1
_UNREADABLE = 2


class _Played(NamedTuple):
    """Each part is worded only if it is printed."""

    stop: "RefusedOrder | None"
    state: Callable[[], dict[str, Any]]
    log: Iterable[str]
    status: Iterable[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a battle or a campaign: a file or a name")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    add_tables_option(parser)


def run(arguments: argparse.Namespace) -> int:
    return max(_run_file(file, arguments.tables, as_json=arguments.json) for file in arguments.files)


def _run_file(file: str, tables: str | None, *, as_json: bool) -> int:
    from mythfire.files.formats.battle import BattleFile
    from mythfire.files.formats.references import find_battle
    from mythfire.files.games import open_game
    from mythfire.files.house_rules import tables_asked_for

    try:
        game = open_game(find_battle(file), tables_asked_for(tables))
        stop, state, log, status = _played_battle(game) if isinstance(game, BattleFile) else _played_war(game)
    except FileError as error:
        if as_json:
            print(json.dumps({"error": str(error)}))
        else:
            print(error, file=sys.stderr)
        return _UNREADABLE
    if as_json:
        print(json.dumps(state() | {"refused": stop and stop.as_json()}))
    else:
        print(one_line(f"{file}: {game.setup.title}") if game.setup.title else file)
        print(*log, *([stop.fault] if stop else []), *status, "", sep="\n")
    return _REFUSED if stop else 0


def _played_battle(battle: "BattleFile") -> _Played:
    from mythfire.battle.transcript import log_lines, status_lines
    from mythfire.files.formats.state_json import state_json

    record, stop = battle.replay()
    return _Played(stop, lambda: state_json(record), log_lines(record), status_lines(record.position))


def _played_war(campaign: "CampaignFile") -> _Played:
    from mythfire.campaign.transcript import war_log_lines, war_status_lines
    from mythfire.files.formats.campaign.state_json import war_json

    record, stop = campaign.replay()
    return _Played(stop, lambda: war_json(record.position), war_log_lines(record), war_status_lines(record.position))
