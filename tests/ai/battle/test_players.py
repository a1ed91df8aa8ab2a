"""What the window relies on."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import reduce
from itertools import count
from operator import add

import pytest

from mythfire.ai.army.muster import with_computer_armies
from mythfire.ai.battle.players import LEVELS, make_player
from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.battle.model.orders import End
from mythfire.battle.model.position import Phase
from mythfire.battle.rules.referee import check
from tests.battle.skirmish import steps
from tests.support import battle_text, record, written

CLASH = "man 0810, ogre 0909, goblin 0910", "man 1410, minotaur 1310, amazon 1411"
CROWD = "man 0810, man 0811, man 0812, ogre 0909, ogre 0910", "man 1410, man 1411, man 1412, ogre 1310, ogre 1311"


@pytest.mark.parametrize(("level", "battles", "stride"), [("easy", 5, 1), ("normal", 6, 17)])
def test_one_player_gives_a_legal_order_in_any_position_that_it_is_handed(level, battles, stride):
    player = make_player(level, seed=1)
    for seed in range(battles):
        for position, _ in list(steps(seed))[::stride]:
            assert check(position, player.decide(position)) is None


def test_the_drifter_gives_legal_orders_too():
    player = RandomPlayer(seed=1)
    assert not any(check(position, player.decide(position)) for seed in range(4) for position, _ in steps(seed))


def moves(level, position_seed, player_seed):
    battle, player = record(*CLASH, seed=position_seed), make_player(level, player_seed)
    while battle.position.phase is Phase.MOVEMENT:
        battle.play(player.decide(battle.position))
    return [str(step.order) for step in battle.steps]


@pytest.mark.parametrize("level", LEVELS)
def test_its_choice_does_not_change_with_the_dice_to_come(level):
    assert moves(level, position_seed=1, player_seed=5) == moves(level, position_seed=2, player_seed=5)


def test_its_own_seed_varies_its_play():
    assert len({tuple(moves("easy", 1, seed)) for seed in range(6)}) > 1


def test_a_game_is_the_same_under_any_hash_seed(tmp_path):
    path = written(tmp_path, battle_text(*CLASH))
    command = [sys.executable, "-m", "mythfire", "simulate", str(path), "--west=normal", "--games=1", "--json"]
    runs = [subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0].split(b'"seconds"')[0] == runs[1].split(b'"seconds"')[0]


def test_a_game_is_the_same_however_python_rounds_a_sum(monkeypatch):
    """Since Python 3.12, `sum` rounds floats in another way."""

    def opening(level):
        battle, player = record(*CROWD), make_player(level, seed=1)
        while battle.position.turn < 4 and not battle.position.outcome:
            battle.play(player.decide(battle.position))
        return [str(step.order) for step in battle.steps]

    usual = opening("normal"), opening("hard")
    monkeypatch.setattr("builtins.sum", lambda terms, start=0: reduce(add, reversed(list(terms)), start))
    assert (opening("normal"), opening("hard")) == usual


def test_after_an_undo_it_gives_the_same_order_again():
    battle, player = record(*CLASH), make_player("normal", seed=1)
    first = player.decide(battle.position)
    battle.play(first)
    battle.play(player.decide(battle.position))
    assert player.decide(battle.position_after(0)) == first != End()


@pytest.mark.parametrize("patience", [0, 5, 500])
def test_told_to_stop_it_asks_only_a_few_times_more_and_keeps_no_hasty_plan(patience):
    position, player, asked = record(*CLASH).position, make_player("hard", seed=1), count()
    assert check(position, player.decide(position, lambda: next(asked) >= patience)) is None
    assert patience < next(asked) < patience + 30
    if not patience:
        assert player.decide(position) != End()


def test_it_can_be_stopped_in_mid_rehearsal():
    position, asked = record(*CLASH).position, count()
    make_player("hard", seed=1).decide(position, lambda: next(asked) < 0)
    patience, asked = next(asked) - 50, count()
    assert check(position, make_player("hard", seed=1).decide(position, lambda: next(asked) >= patience)) is None
    assert next(asked) < patience + 30


def test_a_muster_keeps_clear_of_units_that_a_scenario_has_placed():
    setup = record("man 1110", "man 1111").setup
    alone = replace(setup, units=setup.units[:1])
    favorite = with_computer_armies(alone, seed=1).units[1].hex
    intruder, *army = with_computer_armies(replace(alone, units=(alone.units[0]._replace(hex=favorite),)), seed=1).units
    assert army
    assert intruder.hex not in {unit.hex for unit in army}
