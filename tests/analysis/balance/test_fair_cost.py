"""One creature's fair cost."""

import multiprocessing
from contextlib import contextmanager
from random import Random

import pytest

from mythfire.analysis.balance import fair_cost
from mythfire.analysis.balance.battles import PairingResult
from mythfire.battle.model.sides import Side
from mythfire.files.formats.tables import standard_tables


@pytest.mark.parametrize("worth", [1.5, 14])
def test_it_finds_a_worth_that_is_far_from_the_cost(monkeypatch, worth):
    chance = Random(1)

    def fight(pairing):
        west, east = (sum(worth if each.kind == "ogre" else each.cost for each in army) for army in pairing[:2])
        lead = max(-1, min(1, 4 * (west - east) / (west + east) + chance.gauss(0, 0.3)))
        return PairingResult(float(lead > 0), lead, chance.choice(list(Side)))

    monkeypatch.setattr(fair_cost, "open_pool", contextmanager(lambda *_, **__: (yield lambda all_: map(fight, all_))))
    *_, last = fair_cost.estimate_fair_cost(standard_tables(), "ogre", jobs=1, games=168)
    assert last.estimate.low < worth < last.estimate.high < worth + 2


def test_real_battles_are_played_in_other_processes_which_end_with_it():
    steps = fair_cost.estimate_fair_cost(standard_tables(), "ogre", jobs=1, games=2, level="easy")
    assert next(steps).games == 1
    steps.close()
    assert not multiprocessing.active_children()
