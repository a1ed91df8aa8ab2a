"""`random` is as docs/computer.md defines it."""

from collections import Counter

import pytest

from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.battle.model.orders import End
from mythfire.battle.rules.legal_orders import phase_orders
from tests.support import record

PICKS = 15_000


def shares(position):
    player = RandomPlayer(seed=1)
    return {order: count / PICKS for order, count in Counter(player.decide(position) for _ in range(PICKS)).items()}


def test_it_picks_evenly_a_unit_that_can_act_and_then_one_of_its_orders():
    battle = record("man 0810, amazon 0812, dragon 0909, ogre 1504, giant 1516", "man 2010")
    battle.play("walk amazon1 0813")
    battle.play("rally giant1 rolls 1")
    legal, picked = list(phase_orders(battle.position)), shares(battle.position)
    counts = Counter(order.unit for order in legal)
    assert set(counts) == {"man1", "dragon1", "ogre1"}
    assert picked.pop(End()) == pytest.approx(0.05, abs=0.01)
    assert picked == pytest.approx({order: 0.95 / 3 / counts[order.unit] for order in legal}, rel=0.05, abs=0.0025)


def test_in_combat_it_picks_the_attacker_before_the_target():
    battle = record("ogre 0810, giant 1410", "man 0809, man 0811, man 1409")
    battle.play("end")
    picked = {str(order): share for order, share in shares(battle.position).items()}
    expected = {"attack man1 with ogre1": 0.2375, "attack man2 with ogre1": 0.2375, "attack man3 with giant1": 0.475}
    assert picked == pytest.approx(expected | {"end": 0.05}, abs=0.015)
