"""Whether the estimate of a war's battle comes true, in battles that it was not fitted on, and how quick it is."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import log
from operator import itemgetter
from random import Random
from statistics import fmean, stdev
from time import process_time
from timeit import repeat

import numpy as np

from benchmarks.battle_fitting import marches_won, measures
from benchmarks.encounters import FoughtEncounter, bare_war, mirrored, some_battles
from benchmarks.sparring import mean_over_games
from mythfire.ai.campaign.battle_estimate import BattleEstimate, estimate_battle
from mythfire.analysis.fitting import logistic_regression
from mythfire.analysis.self_play.match import Proportion
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.troops import points_of

BATTLES = 1000
EVEN_BATTLES = 300
_BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)
_SAMPLES = 20


def measure() -> Iterator[str]:
    war = bare_war()
    yield from calibration(war, some_battles(war, "unseen", BATTLES))
    yield fairness(war)


def fairness(war: WarSetup) -> str:
    won = marches_won(some_battles(war, "mirrored", EVEN_BATTLES, mirrored)).sum()
    return f"Against the same host and general, a march won {Proportion.of(won, EVEN_BATTLES)} of {EVEN_BATTLES}."


def calibration(war: WarSetup, battles: Sequence[FoughtEncounter]) -> Iterator[str]:
    estimates = [estimate_battle(war.tables, war.theatre.numbers, each.encounter) for each in battles]
    yield f"The estimate in {len(battles)} battles, with 95% intervals. The march's chance:"
    yield from _chances(war, battles, estimates)
    chance = Random(1)
    sampled = [
        FoughtEncounter(battle.encounter, estimate.sample(chance))
        for battle, estimate in zip(battles, estimates, strict=True)
        for _ in range(_SAMPLES)
    ]
    yield from _expectations(battles, estimates)
    for who, has_won in (("winner", True), ("loser", False)):
        yield f"  {who}, engine:  {_losses(battles, has_won)}"
        yield f"  {who}, sampled: {_losses(sampled, has_won)}"
    yield f"  chances alone: {_microseconds(war, battles, lambda each: each.chances):.0f} µs"
    yield f"  with both sides' losses and generals: {_microseconds(war, battles, _all_losses):.0f} µs"


def _chances(war: WarSetup, battles: Sequence[FoughtEncounter], estimates: Sequence[BattleEstimate]) -> Iterator[str]:
    said = np.array([each.chances[battle.encounter.attacker] for battle, each in zip(battles, estimates, strict=True)])
    won = marches_won(battles)
    for low, high in pairwise(_BANDS):
        band = (low <= said) & (said < high)
        came_true = Proportion.of(won[band].sum(), band.sum())
        yield f"  {low:.0%} to {high:.0%}: said {said[band].mean():.1%}, won {came_true} of {band.sum()}"
    # The baseline is fitted on these very battles, which can only flatter it.
    ratios = np.array([(1, _log_of_points_ratio(war, each)) for each in battles])
    by_points = 1 / (1 + np.exp(-ratios @ logistic_regression(ratios, won)))
    ours, theirs = (said - won) ** 2, (by_points - won) ** 2
    gain, least, most = mean_over_games([[each] for each in theirs - ours])
    yield f"  Brier score {ours.mean():.3f}; by points alone {theirs.mean():.3f}; one chance for all {won.var():.3f}"
    yield f"  better than points alone by {gain:.3f} ({least:.3f} to {most:.3f})"


def _log_of_points_ratio(war: WarSetup, battle: FoughtEncounter) -> float:
    """With the generals and their soldiers."""
    attacker = battle.encounter.attacker
    march, host = (measures(war, battle.encounter, side).points for side in (attacker, attacker.enemy))
    return log(march / host)


def _expectations(battles: Sequence[FoughtEncounter], estimates: Sequence[BattleEstimate]) -> Iterator[str]:
    """Of every army, by thirds of what it was told to expect."""
    losses, deaths = [], []
    for (encounter, report), estimate in zip(battles, estimates, strict=True):
        for side, host in encounter.hosts.items():
            losses.append((estimate.expected_loss(side), points_of(each for each in host if each.id in report.fallen)))
            if general := encounter.generals[side]:
                deaths.append((estimate.general_dies(side), general.name in report.fallen))
    for what, pairs, form in (("points lost", losses, ".1f"), ("a general dies", deaths, ".0%")):
        thirds = (third.mean(axis=0) for third in np.array_split(np.array(sorted(pairs, key=itemgetter(0))), 3))
        yield f"  {what}: " + "; ".join(f"said {said:{form}}, was {was:{form}}" for said, was in thirds)


def _losses(battles: Sequence[FoughtEncounter], has_won: bool) -> str:
    shares, deaths = [], []
    for encounter, report in battles:
        for side in (side for side in Side if (side is report.winner) == has_won):
            host = encounter.hosts[side]
            shares.append(points_of(troop for troop in host if troop.id in report.fallen) / points_of(host))
            deaths += [general.name in report.fallen] if (general := encounter.generals[side]) else []
    return (
        f"lost {fmean(shares):.1%} of its points (spread {stdev(shares):.1%}), "
        f"nothing in {shares.count(0) / len(shares):.1%} and all in {shares.count(1) / len(shares):.1%}; "
        f"its general died in {fmean(deaths):.1%}"
    )


def _all_losses(estimate: BattleEstimate) -> object:
    return [(estimate.expected_loss(side), estimate.general_dies(side)) for side in Side]


def _microseconds(war: WarSetup, battles: Sequence[FoughtEncounter], ask: Callable[[BattleEstimate], object]) -> float:
    def estimate_all() -> None:
        for battle in battles:
            ask(estimate_battle(war.tables, war.theatre.numbers, battle.encounter))

    return 1e6 * min(repeat(estimate_all, timer=process_time, number=1)) / len(battles)
