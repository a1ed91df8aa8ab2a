"""A record too long to keep every position."""

from dataclasses import replace
from random import Random

import pytest

from mythfire.battle import record as record_module
from mythfire.battle.model.orders import End
from mythfire.battle.record import Record
from tests.battle.skirmish import skirmish
from tests.trials.random_battles import random_order

ORDERS = 400


@pytest.fixture
def battle(monkeypatch):
    """With room for hardly any positions, and each step as it was when it was played."""
    monkeypatch.setattr(record_module, "_MEMORY_BUDGET", 500)
    record, chance = Record(replace(skirmish(0).setup, replacements=True, quiet_turns=1000)), Random(0)
    return record, [record.play(random_order(record.position, chance)) for _ in range(ORDERS)]


def test_it_lets_most_old_positions_go_and_gives_equal_ones_back_in_any_order(battle):
    record, played = battle
    assert sum(step.position is old.position for step, old in zip(record.steps, played, strict=True)) < ORDERS / 4
    assert list(record.steps) == played
    for at in Random(0).sample(range(ORDERS), 40):
        assert record.position_after(at + 1) == played[at].position


def test_it_knows_where_each_turn_began(battle):
    record, played = battle
    turns = [1, *(step.position.turn for step in played)]
    assert record.turn_starts() == [turns.index(turn) for turn in range(1, turns[-1] + 1)]


def test_a_branch_from_among_the_old_steps_stands_where_they_did(battle):
    record, played = battle
    assert record.branch(100, record.setup.seed, record.setup.title).position == played[99].position


def test_undo_reaches_back_among_the_old_steps_and_leaves_a_copy_as_it_was(battle):
    record = Record(battle[0].setup)
    played = [record.play(End()) for _ in range(ORDERS)]
    twin = record.copy()
    for _ in range(ORDERS - 30):
        record.undo()
    assert record.position == played[29].position
    chance = Random(1)
    others = [record.play(random_order(record.position, chance)) for _ in range(200)]
    assert list(record.steps) == played[:30] + others
    assert list(twin.steps) == played
