"""Playing the games of a match, on several cores."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from functools import partial

from mythfire.lab.contestants import ContestantError
from mythfire.lab.games import Game, Match, play_game
from mythfire.lab.pool import open_pool


def play_match(match: Match, jobs: int) -> Iterator[Game]:
    """The games in order, the same for any number of jobs."""
    try:
        with open_pool(partial(play_game, match), min(jobs, match.games)) as games:
            yield from games(range(match.games))
    except BrokenExecutor as error:
        raise ContestantError("A process died in the middle of a game.") from error
