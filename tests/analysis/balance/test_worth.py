"""The estimator, on made-up battles whose true worths are known."""

from random import Random

import pytest

from mythfire.analysis.balance.battles import Pairing, PairingResult
from mythfire.analysis.balance.creature_study import TooFewBattlesError, estimate_worths
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Size

BARGAIN, FAIR, WASTE = (Creature(kind, cost, Size.SMALL, 1) for kind, cost in [("a", 2), ("b", 1), ("c", 4)])
TRUE_WORTH = {BARGAIN: 1.4, FAIR: 1.0, WASTE: 0.6}


def battles(count, seed, *, budgets=(16, 20, 24), effect=0.06):
    chance = Random(seed)

    def army():
        units, left = [], chance.choice(budgets)
        while left:
            units.append(chance.choice([creature for creature in TRUE_WORTH if creature.cost <= left]))
            left -= units[-1].cost
        return tuple(units)

    def might(units):
        return sum(TRUE_WORTH[creature] * creature.cost for creature in units)

    def verdict(bout):
        first = chance.choice(list(Side))
        edge = effect * (might(bout.west) - might(bout.east)) + (0.2 if first is Side.WEST else -0.2)
        return PairingResult(0.5, edge + chance.gauss(0, 0.4), first)

    bouts = [Pairing(army(), army(), 0, 0) for _ in range(count)]
    return bouts, [verdict(bout) for bout in bouts]


def test_known_worths_are_found_and_the_unfair_ones_marked():
    worths = estimate_worths(*battles(4000, seed=1))
    assert {worth.creature: worth.value for worth in worths} == pytest.approx(TRUE_WORTH, abs=0.05)
    assert [(worth.creature, worth.is_unfair) for worth in worths] == [(BARGAIN, True), (FAIR, False), (WASTE, True)]


def test_nineteen_intervals_in_twenty_hold_the_truth():
    worths = [worth for seed in range(200) for worth in estimate_worths(*battles(120, seed))]
    held = sum(worth.low < TRUE_WORTH[worth.creature] < worth.high for worth in worths)
    assert 0.92 < held / len(worths) < 0.98


@pytest.mark.parametrize(
    "uninformative",
    [battles(5, 1), battles(300, 1, budgets=(20,)), battles(300, 1, effect=0)],
    ids=["too few", "all at equal points", "points do not help"],
)
def test_battles_that_cannot_tell_give_no_figures(uninformative):
    with pytest.raises(TooFewBattlesError):
        estimate_worths(*uninformative)
