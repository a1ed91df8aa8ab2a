"""Fitting the chance to win to finished battles. `python -m benchmarks.fitting` plays them, and stores the result."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from mythfire.ai.battle.win_probability import Features, at_next_decision, expected_losses, features_of
from mythfire.analysis.review.swings import order_groups
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record

_SHRINKAGE = 3
_NEWTON_STEPS = 25


def fit(games: Iterable[Record]) -> Features:
    """A logistic regression of each game's score on the features of its positions, slightly drawn toward 0.

    All positions weigh the same. Long games are those that the favorite failed to close, so they must not count less.
    """
    rows = np.array([row for record in games for row in _rows(record)])
    features, scores = rows[:, :-1].copy(), rows[:, -1]
    while (found := logistic_regression(features, scores)).min() < 0:
        # Every feature is a good thing. One that seems not to be only echoes others, and would mislead a review.
        features[:, found.argmin()] = 0
    return Features(*found.tolist())


def logistic_regression(features: NDArray[np.float64], scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """A weight for each column, slightly drawn toward 0."""
    found = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(features @ found / 2)
        slope = features.T @ (scores - chances) - _SHRINKAGE * found
        curvature = (features.T * (chances * (1 - chances))) @ features + _SHRINKAGE * np.eye(len(found))
        found += np.linalg.solve(curvature, slope)
    return found


def _rows(record: Record) -> Iterator[tuple[float, ...]]:
    for position in judged_positions(record):
        expected = expected_losses(position)
        yield *features_of(position, expected), score(record, expected.side)


def judged_positions(record: Record) -> list[Position]:
    """Those that a review gives a chance for, each once, while the battle is undecided."""
    positions = [at_next_decision(record.position_after(stretch.start)) for stretch in order_groups(record)]
    return [position for position, _ in groupby(positions) if not position.outcome]


def score(record: Record, side: Side) -> float:
    """A draw counts a half."""
    winner = record.position.outcome and record.position.outcome.winner
    return float(winner is side) if winner else 0.5
