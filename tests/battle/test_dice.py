"""Dice follow from the seed, and from nothing else."""

import os
import subprocess
import sys
from hashlib import sha256

import pytest

import mythfire
from mythfire.battle.model.dice import nth_die
from tests.support import SAMPLES, battle, fight, play, refused

LONERS = "ogre 1105, ogre 1107, ogre 1109", "man 2010"


def test_the_nth_die_is_the_documented_hash():
    assert [nth_die(7, n) for n in range(10)] == [2, 6, 5, 1, 2, 2, 4, 6, 1, 5]
    assert nth_die(-3, 1000) == int(sha256(b"-3:1000").hexdigest(), 16) % 6 + 1


def test_dice_that_are_given_count_toward_n_and_refused_orders_do_not():
    game = play(battle(*LONERS, seed=7), "rally ogre1 rolls 1")
    refused(game, "rally ogre1")
    play(game, "rally ogre2", "rally ogre3")
    assert game.orders[1:] == [f"rally ogre2 rolls {nth_die(7, 2)}", f"rally ogre3 rolls {nth_die(7, 3)}"]


def test_a_prayer_takes_no_die():
    game = play(battle("hero 0310, ogre 1105, ogre 1107", "man 2010", seed=7), "rally ogre1 pray 6", "rally ogre2")
    assert game.orders[1] == f"rally ogre2 rolls {nth_die(7, 1)}"


def test_reloading_rerolls_nothing(tmp_path):
    game = play(fight("ogre 1105, hero 1110", "man 1106, giant 1111", seed=7), "attack man1 with ogre1 rolls 6")
    game.save(tmp_path / "save.yaml")
    reloaded = mythfire.load(tmp_path / "save.yaml")
    assert play(reloaded, "attack giant1 with hero1").orders == play(game, "attack giant1 with hero1").orders


def test_undo_stops_at_a_die_and_says_so():
    game = battle("man 1110, ogre 1105", "man 2010")
    with pytest.raises(mythfire.UndoError, match="nothing to undo"):
        game.undo()
    play(game, "rally ogre1 rolls 6", "walk ogre1 1106").undo()
    with pytest.raises(mythfire.UndoError, match="never crosses a die"):
        game.undo()
    assert game.orders == ["rally ogre1 rolls 6"]


def test_a_seed_gives_the_same_battle_under_any_hash_seed():
    script = (
        "from mythfire.files.formats.battle.writing import save_text; from tests.battle.skirmish import skirmish\n"
        "for record in map(skirmish, range(3)): print(save_text(record))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=SAMPLES.parent.parent, env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    )
    assert b" rolls " in first
    assert first == second
