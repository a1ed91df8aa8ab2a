"""Whether the review's chances come true, in games that they were not fitted on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from benchmarks.sparring import mean_over_games, sparring_game
from mythfire.ai.battle.win_probability import win_estimate
from mythfire.analysis.fitting import judged_positions, score
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record

GAMES = 300
_BANDS = (0.5, 0.55, 0.65, 0.75, 0.85, 0.95, 1)


class _Call(NamedTuple):
    """Of the favorite in one position."""

    said: float
    scored: float


def measure() -> Iterator[str]:
    games = [_calls(sparring_game(f"unseen {number}")) for number in range(GAMES)]
    yield f"The review's chances in {sum(map(len, games))} positions of {GAMES} games, with 95% intervals:"
    for low, high in pairwise(_BANDS):
        calls = [[each for each in game if low <= each.said < high] for game in games]
        yield f"  {low:.0%} to {high:.0%}: {_band(calls)}"
    error, least, most = mean_over_games([[(each.said - each.scored) ** 2 for each in game] for game in games])
    even = fmean((0.5 - each.scored) ** 2 for game in games for each in game)
    yield f"  mean squared error: {error:.3f} ({least:.3f} to {most:.3f}); always saying 50% has {even:.3f}"


def _calls(record: Record) -> list[_Call]:
    estimates = map(win_estimate, judged_positions(record))
    return [max(_Call(each.chance_of(side), score(record, side)) for side in Side) for each in estimates]


def _band(games: Sequence[Sequence[_Call]]) -> str:
    said = fmean(each.said for game in games for each in game)
    scored, least, most = mean_over_games([[each.scored for each in game] for game in games])
    size = f"{sum(map(len, games))} positions of {sum(map(bool, games))} games"
    return f"said {said:.1%}, won {scored:.1%} ({least:.1%} to {most:.1%}) in {size}"
