"""What each creature is worth, by regressing how battles went on the difference between their armies."""

from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from mythfire.lab.balance.bouts import Bout, Verdict
from mythfire.lab.tally import CONFIDENCE
from mythfire.rules.sides import Side
from mythfire.rules.tables import Creature

TOLERANCE = 0.15
"""How far from the mean a creature's worth for its cost may lie, and be called fair."""

_SURE_ENOUGH = 3
"""Standard errors by which the mean point must be seen to help, before anything is divided by it."""


class TooFewBattlesError(Exception):
    def __init__(self) -> None:
        super().__init__("These battles cannot tell what a point is worth. Play more of them with --games.")


class Worth(NamedTuple):
    """For each point of its cost, where 1 is the mean of all creatures."""

    creature: Creature
    value: float
    low: float
    high: float

    @property
    def is_unfair(self) -> bool:
        """Beyond doubt: the whole interval is outside the tolerance."""
        return self.low > 1 + TOLERANCE or self.high < 1 - TOLERANCE


def estimate(bouts: Sequence[Bout], verdicts: Sequence[Verdict]) -> list[Worth]:
    """For every creature that fought, the best buy first.

    Equal armies show only that one creature is better than another. How much better takes some unequal ones.
    """
    fielded = {creature for bout in bouts for creature in bout.west + bout.east}
    creatures = sorted(fielded, key=lambda creature: creature.kind)
    rows = np.array([_row(bout, verdict, creatures) for bout, verdict in zip(bouts, verdicts, strict=True)])
    leads = np.array([verdict.lead for verdict in verdicts])
    if len(rows) < 2 * rows.shape[1] or np.linalg.matrix_rank(rows) < rows.shape[1]:
        raise TooFewBattlesError
    solver = np.linalg.pinv(rows)
    fit = solver @ leads
    # Each battle's pull on each coefficient. Their squares add up to a variance that allows for uneven noise.
    pulls = (solver * (leads - rows @ fit))[:-1] * np.sqrt(len(rows) / (len(rows) - len(fit)))
    mean, mean_pulls = fit[:-1].mean(), pulls.mean(axis=0)
    if mean <= _SURE_ENOUGH * np.linalg.norm(mean_pulls):
        raise TooFewBattlesError
    values = fit[:-1] / mean
    errors = np.linalg.norm(pulls - np.outer(values, mean_pulls), axis=1) / mean
    margins = errors * NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    worths = [
        Worth(creature, float(value), float(value - margin), float(value + margin))
        for creature, value, margin in zip(creatures, values, margins, strict=True)
    ]
    return sorted(worths, key=lambda worth: -worth.value)


def _row(bout: Bout, verdict: Verdict, creatures: Sequence[Creature]) -> list[float]:
    """The points that West spent on each creature beyond East's, and last whether West moved first."""
    surplus = Counter(bout.west)
    surplus.subtract(bout.east)
    return [*(surplus[creature] * creature.cost for creature in creatures), 1 if verdict.first is Side.WEST else -1]
