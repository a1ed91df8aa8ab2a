"""Fits the weights of the review's chances. `python -m benchmarks.fitting` rewrites ai/prospects/weights.py."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.sparring import judged_positions, score, sparring_game
from mythfire.ai.battle import fitted_coefficients
from mythfire.ai.battle.win_probability import Features, expected_losses, features_of
from mythfire.battle.record import Record
from mythfire.cli.long_run import progress

GAMES = 1500

_SHRINKAGE = 3
_NEWTON_STEPS = 25


def fit(games: Iterable[Record]) -> Features:
    """A logistic regression of each game's score on the signs of its positions, slightly drawn toward 0.

    All positions weigh the same. Long games are those that the favorite failed to close, so they must not count less.
    """
    rows = np.array([row for record in games for row in _rows(record)])
    signs, scores = rows[:, :-1], rows[:, -1]
    found = np.zeros(len(Features._fields))
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(signs @ found / 2)
        slope = signs.T @ (scores - chances) - _SHRINKAGE * found
        curvature = (signs.T * (chances * (1 - chances))) @ signs + _SHRINKAGE * np.eye(len(found))
        found += np.linalg.solve(curvature, slope)
    return Features(*found.tolist())


def source_of(fitted: Features) -> str:
    lines = [
        f'"""Written by `python -m benchmarks.fitting`, from {GAMES} games of self-play."""\n',
        "WEIGHTS = {",
        *(f'    "{name}": {weight:.3f},' for name, weight in fitted._asdict().items()),
        "}\n",
    ]
    return "\n".join(lines)


def _rows(record: Record) -> Iterator[tuple[float, ...]]:
    for position in judged_positions(record):
        stakes = expected_losses(position)
        yield *features_of(position, stakes), score(record, stakes.side)


def _games() -> Iterator[Record]:
    with progress(GAMES) as advance:
        for number in range(GAMES):
            yield sparring_game(f"fit {number}")
            advance()


if __name__ == "__main__":
    Path(fitted_coefficients.__file__).write_text(source_of(fit(_games())), encoding="utf-8")
