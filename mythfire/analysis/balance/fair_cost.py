"""One creature's fair cost: the price at which an army that is rich in it does as well as the computer's usual one."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from mythfire.ai.army.recruiting import suggest_army
from mythfire.analysis.balance.armies import usual_army
from mythfire.analysis.balance.battles import Pairing, PairingResult, StudyConditions, fight
from mythfire.analysis.self_play.match import CONFIDENCE
from mythfire.analysis.self_play.process_pool import open_pool
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import cost_of

GAMES = 384
"""About a minute's worth on two cores. A battle of larger armies counts for more."""
DEAREST = 30
"""Beyond this price, armies would outgrow the field."""

_CHEAPEST = 0.5
_ROUND = 24
"""Battles at one price, and on one field."""
_SHARE, _MOST_FEATURED = 0.45, 8
"""Of an army's points, and in units."""
_HANDICAPS = (0.15, -0.15)
"""The usual army has this share more or less, which shows what a point is worth."""
_BOLDEST_STEP = 2
_NEAR = 1.5
"""Battles at a price that is off by a greater factor are routs, and tell little."""
_SURE_ENOUGH = 2
"""Standard errors by which a point must be seen to help, before anything is divided by it."""
_BATTLES_A_TASK = 2


class FairCost(NamedTuple):
    value: float
    low: float
    high: float


class CostProgress(NamedTuple):
    share_done: float
    games: int
    price: float
    """The one being tried."""
    estimate: FairCost | None
    """None while the battles cannot tell."""


class _Trial(NamedTuple):
    price: float
    more_of_it: int
    more_points: float
    """West's surplus in the creature, and in all the others."""
    result: PairingResult


def estimate_fair_cost(
    tables: Tables, kind: str, jobs: int, seed: int = 0, games: int = GAMES, level: str = "normal"
) -> Generator[CostProgress, None, None]:
    """Tells after every battle how it stands. Closing it ends its processes. Raises MusterError or WorkerDiedError."""
    tables = tables.without_looks()
    chance, trials, spent = Random(f"fair cost {seed}"), list[_Trial](), 0.0
    price, estimate = min(DEAREST, tables.creatures[kind].cost), None
    work: Callable[[Pairing], PairingResult] = partial(fight, StudyConditions.of(tables, level))
    with open_pool(work, jobs, _BATTLES_A_TASK, afresh=True) as fought:
        while spent < games:
            creature = replace(tables.creatures[kind], cost=price)
            repriced = replace(tables, creatures={**tables.creatures, kind: creature})
            field = seed * games + len(trials) // _ROUND
            pairings = [_pairing(creature, repriced, at, field, chance) for at in range(min(_ROUND, games))]
            for pairing, result in zip(pairings, fought(pairings), strict=True):
                surplus = pairing.west.count(creature) - pairing.east.count(creature)
                others = cost_of(pairing.west) - cost_of(pairing.east) - surplus * price
                trials.append(_Trial(price, surplus, others, result))
                spent += _points_for(price) / DEFAULT_POINTS
                yield CostProgress(min(1, spent / games), len(trials), price, estimate)
            near = [trial for trial in trials if 1 / _NEAR <= trial.price / price <= _NEAR]
            estimate = _fitted(near)
            price = _next_price(price, estimate, near)
    yield CostProgress(1, len(trials), price, estimate)


def _points_for(price: float) -> int:
    return max(DEFAULT_POINTS, ceil(price / _SHARE))


def _pairing(creature: Creature, tables: Tables, number: int, field: int, chance: Random) -> Pairing:
    points = _points_for(creature.cost)
    count = max(1, min(_MOST_FEATURED, int(_SHARE * points / creature.cost + chance.random())))
    rich = suggest_army((creature,) * count, points, tables, chance.getrandbits(60))
    usual = usual_army(tables, round(points * (1 + _HANDICAPS[number % len(_HANDICAPS)])), chance)
    west, east = (rich, usual) if chance.getrandbits(1) else (usual, rich)
    return Pairing(tuple(west), tuple(east), field, chance.getrandbits(60))


def _fitted(trials: Sequence[_Trial]) -> FairCost | None:
    """What one of it adds to a side's lead, divided by what a point of the others adds."""
    rows = np.array(
        [[each.more_of_it, each.more_points, 1 if each.result.first is Side.WEST else -1] for each in trials]
    )
    if len(rows) < _ROUND or np.linalg.matrix_rank(rows) < rows.shape[1]:
        return None
    leads, solver = np.array([each.result.lead for each in trials]), np.linalg.pinv(rows)
    fit = solver @ leads
    pulls = solver * (leads - rows @ fit) * np.sqrt(len(rows) / (len(rows) - len(fit)))
    if fit[1] <= _SURE_ENOUGH * np.linalg.norm(pulls[1]):
        return None
    value = float(fit[0] / fit[1])
    margin = float(np.linalg.norm(pulls[0] - value * pulls[1]) / fit[1]) * NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    return FairCost(max(0, value), max(0, value - margin), max(0, value + margin))


def _next_price(price: float, estimate: FairCost | None, trials: Sequence[_Trial]) -> float:
    lead = fmean(each.result.lead * np.sign(each.more_of_it) for each in trials)
    wanted = estimate.value if estimate else price * _BOLDEST_STEP**lead
    return nearest_cost(min(DEAREST, price * _BOLDEST_STEP, max(price / _BOLDEST_STEP, wanted)))


def nearest_cost(value: float) -> float:
    """Costs go in halves."""
    halves = round(2 * max(_CHEAPEST, value))
    return halves / 2 if halves % 2 else halves // 2
