"""Play many battles or wars between computer players, and say how each scored."""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.cli.console import CANNOT_START, add_tables_option, fail, output_path
from mythfire.cli.long_run import GAME_FAILED, positive, tidy_when_killed
from mythfire.common.words import counted
from mythfire.files.errors import file_error

if TYPE_CHECKING:
    from mythfire.analysis.self_play.match import Match, Tally
    from mythfire.analysis.self_play.war_tally import WarTally


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenario", metavar="SCENARIO", help="a battle or campaign file, or a scenario's or campaign's name"
    )
    for side in Side:
        players = "random, easy, normal, hard or module:function (default: easy)"
        parser.add_argument(f"--{side}", metavar="P", default="easy", help=players)
    parser.add_argument("--games", metavar="N", type=positive, default=100, help="games in all (default: 100)")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="picks the armies and the dice (default: 0)")
    parser.add_argument("--jobs", metavar="J", type=positive, help="processes to use (default: one a core)")
    parser.add_argument("--swap", action="store_true", help="play each deal of armies and dice from both seats")
    parser.add_argument("--save", metavar="DIR", type=output_path, help="write every game to this folder")
    parser.add_argument(
        "--battles",
        choices=("engine", "estimate"),
        default="engine",
        help="play a campaign's battles out, or draw their results from a quick estimate (default: engine)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    add_tables_option(parser)


@tidy_when_killed()
def run(arguments: argparse.Namespace) -> int:
    from mythfire.analysis.self_play.match import MusterError
    from mythfire.analysis.self_play.players import PlayerError
    from mythfire.analysis.self_play.process_pool import WorkerDiedError, cores
    from mythfire.cli.output import folder_for_games
    from mythfire.cli.progress import games_progress
    from mythfire.files.formats.references import find_battle

    path = find_battle(arguments.scenario)
    try:
        contest = _contest(path, arguments)
    except PlayerError as error:
        return fail(error, CANNOT_START)
    started = perf_counter()
    try:
        saving = folder_for_games(arguments.save) if arguments.save else nullcontext()
        with saving as folder, games_progress(arguments.games) as advance:
            tally = contest.tally(_played(contest, folder, arguments.jobs or cores(), advance))
    except (PlayerError, WorkerDiedError) as error:
        return fail(error, GAME_FAILED)
    except MusterError as error:
        raise file_error(path, str(error)) from None
    except OSError as error:
        doing = f"saved in {arguments.save}" if arguments.save else "played"
        return fail(f"The games cannot be {doing}: {error.strerror}.", CANNOT_START)
    seconds = perf_counter() - started
    if arguments.json:
        saved = {"saved_in": str(folder)} if folder else {}
        print(json.dumps(tally.as_json() | saved | {"seconds": round(seconds, 6)}))
    else:
        print(*_summary(contest.match, tally, seconds), *[f"The games are in {folder}."] * bool(folder), sep="\n")
    return 0


def _played(contest: "_Contest", folder: Path | None, jobs: int, advance: Callable[[], object]) -> list[Any]:
    from mythfire.analysis.self_play.process_pool import open_pool

    games, match = [], replace(contest.match, save_to=folder)
    with open_pool(partial(contest.play, match), min(jobs, match.games)) as play:
        for game in play(range(match.games)):
            games.append(game)
            advance()
    return games


class _Contest(NamedTuple):
    """What differs between a match of battles and one of wars."""

    match: "Match[Any]"
    play: Callable[["Match[Any]", int], Any]
    tally: Callable[[list[Any]], "Tally | WarTally"]


def _contest(path: Path, arguments: argparse.Namespace) -> _Contest:
    from mythfire.analysis.self_play.match import Match, Tally, play_game
    from mythfire.analysis.self_play.players import player_named
    from mythfire.battle.model.setup import Setup
    from mythfire.files.games import open_game
    from mythfire.files.house_rules import tables_asked_for

    setup = open_game(path, tables_asked_for(arguments.tables)).setup
    players = {Side.WEST: arguments.west, Side.EAST: arguments.east}
    for name in players.values():
        # A wrong name is best reported before any game begins.
        player_named(name, seed=0)
    match = Match(setup, players, arguments.games, arguments.seed, arguments.swap)
    if isinstance(setup, Setup):
        return _Contest(match, play_game, Tally)
    from mythfire.analysis.self_play.war_tally import WarTally
    from mythfire.analysis.self_play.wars import play_war

    return _Contest(match, partial(play_war, estimates=arguments.battles == "estimate"), WarTally)


def _summary(match: "Match[Any]", tally: "Tally | WarTally", seconds: float) -> Iterator[str]:
    from mythfire.analysis.self_play.match import CONFIDENCE, Proportion, Tally

    yield f"{counted(tally.games, 'game')}, {tally.draws} drawn. A draw scores half; intervals are {CONFIDENCE:.0%}."
    for player, name in match.players.items():
        yield f"  --{player} {name}: won {tally.wins[player]}, scored {tally.score(player)}"
    yield "Ended by:"
    for ending, count in tally.endings.most_common():
        yield f"  {ending}: {count}, {Proportion.of(count, tally.games)}"
    orders = f"{tally.orders / tally.games:.0f} orders"
    if isinstance(tally, Tally):
        yield f"A game took {tally.turns / tally.games:.1f} turns and {orders} on average."
        what, times = "turns", tally.longest_turn
    else:
        yield f"A game took {tally.years / tally.games:.1f} years and {orders} on average."
        on_land, at_sea = len(tally.battles) / tally.years, tally.sea_battles / tally.years
        yield f"A year had {on_land:.1f} battles on land and {at_sea:.1f} at sea."
        what, times = "decisions", tally.longest_decision
    longest = " and ".join(f"{times[player]:.2f} s" for player in Side)
    yield f"{seconds:.1f} s in all, {tally.games / seconds:.2f} games a second. The players' longest {what}: {longest}."
