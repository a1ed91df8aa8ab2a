"""Estimate by self-play what each creature is worth for its cost."""

import argparse
import json

from mythfire.cli.console import CANNOT_START, fail, output_path
from mythfire.cli.long_run import GAME_FAILED, positive, tidy_when_killed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tables", metavar="TABLES", help="the file or name to measure (default: standard)")
    parser.add_argument("--games", metavar="N", type=positive, default=2000, help="games in all (default: 2000)")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="picks armies, fields and dice (default: 0)")
    parser.add_argument("--jobs", metavar="J", type=positive, help="processes to use (default: one a core)")
    levels = "easy", "normal", "hard"
    parser.add_argument("--level", choices=levels, default="normal", help="who plays (default: normal)")
    study = parser.add_mutually_exclusive_group()
    study.add_argument("--chart", metavar="FILE", type=output_path, help="also draw the worths, as SVG")
    study.add_argument("--armies", action="store_true", help="instead, search for the army that wins most")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


@tidy_when_killed()
def run(arguments: argparse.Namespace) -> int:
    from mythfire.analysis.balance import report
    from mythfire.analysis.balance.army_study import study_armies
    from mythfire.analysis.balance.battles import StudyConditions, open_battle_runner
    from mythfire.analysis.balance.chart import chart
    from mythfire.analysis.balance.creature_study import TooFewBattlesError, study_creatures
    from mythfire.analysis.self_play.match import MusterError
    from mythfire.analysis.self_play.process_pool import WorkerDiedError, cores
    from mythfire.cli.output import check_output, writing
    from mythfire.cli.progress import games_progress
    from mythfire.files.formats.references import find_tables
    from mythfire.files.formats.tables import open_tables
    from mythfire.files.storage import disk

    tables = open_tables(None if arguments.tables is None else find_tables(arguments.tables))
    if arguments.chart:
        check_output(arguments.chart, "chart")
    conditions = StudyConditions.of(tables, arguments.level)
    try:
        with (
            games_progress(arguments.games) as advance,
            open_battle_runner(conditions, arguments.jobs or cores(), advance) as run_battles,
        ):
            if arguments.armies:
                armies = study_armies(tables, arguments.games, arguments.seed, run_battles)
                data, lines = report.armies_json(armies), report.armies_text(armies)
            else:
                creatures = study_creatures(tables, arguments.games, arguments.seed, run_battles)
                data, lines = report.creatures_json(creatures), report.creatures_text(creatures, tables)
    except (MusterError, TooFewBattlesError) as error:
        return fail(error, CANNOT_START)
    except WorkerDiedError as error:
        return fail(error, GAME_FAILED)
    # A long run is not lost to a closed pipe, nor to a chart that cannot be written after all.
    try:
        if arguments.chart:
            with writing(arguments.chart, "chart"):
                disk.replace(arguments.chart, chart(creatures))
    finally:
        print(json.dumps(data) if arguments.json else "\n".join(lines))
    return 0
