"""A guess at how any army would fare, from the games of armies like it: a Gaussian process over what they buy."""

from collections.abc import Mapping, Sequence
from math import log
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from mythfire.analysis.balance.armies import ArmyList
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Tables

Numbers = NDArray[np.float64]

# Standard deviations, in the units of a game's lead.
_LUCK = 0.85
"""Of one game."""
_KINDS = 0.25
"""Of what a kind is worth by itself."""
_MIXES = 0.35
"""Of what like armies share beyond that."""
_QUIRKS = 0.1
"""Of what an army shares with no other."""

_ALIKE = 0.3
"""How far apart two armies' shares of points may lie, and their mixes still tell much about each other."""

_HEADCOUNT = 0.3
"""What the logarithm of the number of units weighs beside a kind's share, so that all swarms are somewhat alike."""


class ArmyModel:
    def __init__(self, leads: Mapping[ArmyList, Sequence[float]], tables: Tables) -> None:
        self._columns = {kind: column for column, kind in enumerate(tables.creatures)}
        self._tried = self._features(list(leads))
        means = np.array([fmean(each) for each in leads.values()])
        noise = np.diag([_LUCK**2 / len(each) for each in leads.values()])
        self._inverse = np.linalg.inv(_covariance(self._tried, self._tried) + noise)
        self._weights = self._inverse @ (means - means.mean())

    def best(self, armies: Sequence[ArmyList], count: int, *, hope: float = 0) -> list[ArmyList]:
        """By the lead expected of each, plus `hope` standard errors, which favors those that little is known of."""
        features = self._features(armies)
        likeness = _covariance(features, self._tried)
        prior = _KINDS**2 * (features**2).sum(axis=1) + _MIXES**2 + _QUIRKS**2
        doubt = np.sqrt(np.maximum(0, prior - (likeness @ self._inverse * likeness).sum(axis=1)))
        # Rounded, so that no machine's last digit decides a tie.
        promise = np.round(likeness @ self._weights + hope * doubt, 9)
        return [armies[at] for at in np.argsort(-promise, kind="stable")[:count]]

    def _features(self, armies: Sequence[ArmyList]) -> Numbers:
        features = np.zeros((len(armies), len(self._columns) + 1))
        for row, army in zip(features, armies, strict=True):
            for creature in army:
                row[self._columns[creature.kind]] += creature.cost / DEFAULT_POINTS
            row[-1] = _HEADCOUNT * log(2 * len(army) / DEFAULT_POINTS)
        return features


def _covariance(these: Numbers, those: Numbers) -> Numbers:
    products = these @ those.T
    apart = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * products
    mixes = np.exp(-apart / (2 * _ALIKE**2))
    return np.asarray(_KINDS**2 * products + _MIXES**2 * mixes + _QUIRKS**2 * (apart < 1e-9))
