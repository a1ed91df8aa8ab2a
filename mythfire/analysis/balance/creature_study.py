"""The study of creatures: what each is worth, by regressing results on the armies, and what the first move is."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from mythfire.analysis.balance.armies import featuring_army
from mythfire.analysis.balance.battles import BATTLES_A_FIELD, BattleRunner, Pairing, PairingResult
from mythfire.analysis.self_play.match import CONFIDENCE, Proportion
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables

TOLERANCE = 0.2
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


def estimate_worths(pairings: Sequence[Pairing], results: Sequence[PairingResult]) -> list[Worth]:
    """For every creature that fought, the best buy first.

    Equal armies show only that one creature is better than another. How much better takes some unequal ones.
    """
    fielded = {creature for pairing in pairings for creature in pairing.west + pairing.east}
    creatures = sorted(fielded, key=lambda creature: creature.kind)
    rows = np.array([_row(pairing, result, creatures) for pairing, result in zip(pairings, results, strict=True)])
    leads = np.array([result.lead for result in results])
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


def _row(pairing: Pairing, result: PairingResult, creatures: Sequence[Creature]) -> list[float]:
    """The points that West spent on each creature beyond East's, and last whether West moved first."""
    surplus = Counter(pairing.west)
    surplus.subtract(pairing.east)
    return [*(surplus[creature] * creature.cost for creature in creatures), 1 if result.first is Side.WEST else -1]


_HANDICAPS = (0, 0, 3, 0, 0, -3)
"""Points moved from East to West, battle by battle. The unequal battles show what a point is worth."""

_BATCH = 20 * BATTLES_A_FIELD
"""Buying all the armies first would leave a long run silent for a minute."""


class CreatureStudy(NamedTuple):
    games: int
    worths: list[Worth]
    even_games: int
    first_player: Proportion
    """Its score in the games between equal points."""


def study_creatures(tables: Tables, games: int, seed: int, run_battles: BattleRunner) -> CreatureStudy:
    chance = Random(f"creatures {seed}")
    first_field = chance.getrandbits(40)
    handicaps = [_HANDICAPS[number % len(_HANDICAPS)] for number in range(games)]
    pairings: list[Pairing] = []
    results: list[PairingResult] = []
    for number, handicap in enumerate(handicaps):
        west, east = (featuring_army(tables, DEFAULT_POINTS + extra, chance) for extra in (handicap, -handicap))
        pairings.append(Pairing(west, east, first_field + number // BATTLES_A_FIELD, chance.getrandbits(60)))
        if len(pairings) in (len(results) + _BATCH, games):
            results += run_battles(pairings[len(results) :])
    even = [result for result, handicap in zip(results, handicaps, strict=True) if not handicap]
    first_score = sum(result.score if result.first is Side.WEST else 1 - result.score for result in even)
    return CreatureStudy(games, estimate_worths(pairings, results), len(even), Proportion.of(first_score, len(even)))
