"""Review a battle: each side's chance to win, the turning points and the worst decisions."""

import argparse
import json
from typing import TYPE_CHECKING

from mythfire.cli.console import CANNOT_START, add_tables_option, fail
from mythfire.common.words import one_line
from mythfire.files.errors import FileError

if TYPE_CHECKING:
    from mythfire.analysis.review.review import Review
    from mythfire.battle.record import Record

_REFUSED = 1
_NOT_OF_A_WAR = "Only a battle can be reviewed, and this is a campaign. 'mythfire run' prints its history."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", metavar="FILE", help="a battle file, or the name of a save")
    parser.add_argument("--json", action="store_true", help="print the review as one line of JSON")
    add_tables_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from mythfire.analysis.review.report import review_json, review_lines
    from mythfire.files.formats.battle import BattleFile
    from mythfire.files.formats.references import find_battle
    from mythfire.files.games import open_game
    from mythfire.files.house_rules import tables_asked_for
    from mythfire.play.matches.roster import why_not_review

    try:
        battle = open_game(find_battle(arguments.battle), tables_asked_for(arguments.tables))
        if not isinstance(battle, BattleFile):
            raise battle.node["mythfire"].error(_NOT_OF_A_WAR)
        record, stop = battle.replay()
        if why_not := why_not_review(record):
            raise battle.node["advice"].error(why_not)
    except FileError as error:
        if not arguments.json:
            return fail(error, CANNOT_START)
        print(json.dumps({"error": str(error)}))
        return CANNOT_START
    review = _reviewed(record)
    if arguments.json:
        print(json.dumps(review_json(review) | {"refused": stop and stop.as_json()}))
        return _REFUSED if stop else 0
    print(*map(one_line, [record.setup.title or arguments.battle, *review_lines(review)]), sep="\n")
    return fail(f"{stop.fault}\nThe review stops before that order.", _REFUSED) if stop else 0


def _reviewed(record: "Record") -> "Review":
    from mythfire.analysis.review.review import reviewing
    from mythfire.cli.progress import share_progress

    with share_progress("Reviewing") as show:
        for review in reviewing(record):
            show(review.progress)
    return review
