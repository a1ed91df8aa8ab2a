"""No save, reload or second window lets a player foresee a die, or take one back unnoticed."""

import itertools
import shutil
import threading

import pytest

import mythfire
from mythfire.battle.model.orders import dice_of
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, home
from tests.support import SAMPLES, battle_text, written
from tests.ui.screens.battle.helpers import battle_screen, click_unit, orders, position, set_up

ARMIES = "ogre 1110, man 0505, man 0707", "giant 1210, man 2007"
ATTACK = "attack giant1 with ogre1"


@pytest.fixture
def system_dice(monkeypatch):
    """The faces that the system's randomness is to give, in turn."""

    def load(*faces):
        coming = itertools.cycle(faces)
        monkeypatch.setattr("mythfire.play.dice.secrets.randbelow", lambda _: next(coming) - 1)

    return load


def in_combat(player, **keys):
    return set_up(player, *ARMIES, orders=["end"], **keys)


def roll(player):
    before = len(orders(player))
    click_unit(player, "giant1")
    player.click("Roll")
    (die,) = dice_of(battle_screen(player).session.record.steps[before].order)
    return die


def save_as(player, name):
    player.press("Ctrl+S")
    player.type(name)
    player.press("Enter")
    return Folder.SAVES.path / f"{name}.yaml"


@pytest.mark.parametrize("face", [1, 6])
def test_a_scenario_without_a_seed_rolls_the_systems_dice(player, system_dice, face):
    system_dice(face)
    assert roll(in_combat(player, seed=None)) == face


def test_a_scenario_that_gives_a_seed_rolls_the_documented_dice(player, system_dice, tmp_path):
    battle = mythfire.load(written(tmp_path, battle_text(*ARMIES, seed=4, orders=["end", ATTACK])))
    documented = int(battle.orders[1][-1])
    system_dice(documented % 6 + 1)
    assert roll(in_combat(player, seed=4)) == documented


@pytest.mark.parametrize("face", [1, 6])
def test_a_save_holds_no_seed_and_rolls_afresh(player, system_dice, face):
    path = save_as(in_combat(player, seed=4), "probe")
    system_dice(face)
    player.drop(path)
    assert roll(player) == face
    seeded = {each for each in home().rglob("*.yaml") if "\nseed:" in each.read_text()}
    assert seeded == {*home().glob("tmp*/*"), *home().glob("scenarios/*")}


@pytest.mark.parametrize("face", [1, 6])
def test_the_seed_of_a_save_by_a_program_or_an_older_release_is_not_used(player, system_dice, tmp_path, face):
    mythfire.load(written(tmp_path, battle_text(*ARMIES, seed=4, orders=["end"]))).save(tmp_path / "save.yaml")
    assert "\nseed: 4" in (tmp_path / "save.yaml").read_text()
    system_dice(face)
    player.drop(tmp_path / "save.yaml")
    assert roll(player) == face


def test_the_first_formats_sample_goes_on_without_its_seed(player, tmp_path):
    text = (SAMPLES / "save.yaml").read_text(encoding="utf-8")
    player.drop(written(tmp_path, text.removesuffix("  - truce\n")))
    assert battle_screen(player).session.record.setup.seed is None


@pytest.mark.parametrize(("face", "first"), [(3, "west"), (4, "east")])
def test_the_die_for_the_first_side_is_fresh_and_on_disk_at_once(player, system_dice, face, first):
    system_dice(face)
    set_up(player, *ARMIES, first=None, seed=None)
    (path,) = Folder.AUTOSAVES.own().values()
    assert position(player).side == mythfire.load(path).state()["side"] == first


def test_a_die_is_on_disk_before_it_is_shown_even_if_the_disk_is_slow(player, monkeypatch):
    in_combat(player, seed=None)
    overwrite = disk.overwrite

    def slowly(path, content):
        threading.Event().wait(0.15)
        overwrite(path, content)

    monkeypatch.setattr(disk, "overwrite", slowly)
    on_disk = []
    monkeypatch.setattr(
        battle_screen(player).display,
        "show",
        lambda *_: on_disk.extend(mythfire.load(path).orders[1] for path in Folder.AUTOSAVES.own().values()),
    )
    die = roll(player)
    assert on_disk == [f"{ATTACK} rolls {die}"]


def test_going_on_from_a_save_is_told_in_the_chronicle_the_summary_and_the_text(open_game):
    player = in_combat(open_game(), seed=None)
    path = save_as(player, "probe")
    roll(player)
    assert "Taken up" not in player.text
    player.drop(path)
    assert "Taken up from a save" in player.text
    roll(player)
    later = open_game()
    later.click("Continue")
    later.click("Menu")
    later.click("Replay from the start")
    assert later.text.count("Taken up from a save") == 1
    later.click("Save text")
    assert "Taken up from a save" in next((home() / "exports").iterdir()).read_text()
    later.press("U")
    later.wait_for("Taken up from a save in turn 1 after order 1.")
    assert later.layout_faults() == []


def test_continuing_where_one_left_off_is_no_taking_up(open_game):
    roll(in_combat(open_game(), seed=None))
    later = open_game()
    later.click("Continue")
    assert battle_screen(later).session.record.notes == ()


def test_a_copy_of_an_autosave_is_taken_up(open_game, tmp_path):
    roll(in_combat(open_game(), seed=None))
    later = open_game()
    later.drop(shutil.copy(*Folder.AUTOSAVES.own().values(), tmp_path))
    assert "Taken up from a save" in later.text


def test_rolling_again_in_a_second_window_is_a_taking_up(open_game):
    first = set_up(open_game(), *ARMIES, seed=None)
    first.press("Enter", "Enter")
    battle_screen(first).session.storage.autosave.flush()
    second = open_game()
    second.click("Continue")
    roll(second)
    roll(first)
    assert ["Taken up from a save" in each.text for each in (second, first)] == [False, True]


@pytest.mark.parametrize("face", [1, 6])
def test_a_branch_from_the_replay_is_taken_up_with_fresh_dice(player, system_dice, face):
    roll(in_combat(player, seed=4))
    player.click("Menu")
    player.click("Replay from the start")
    system_dice(face)
    player.press("Right", "P")
    assert "Taken up from a save" in player.text
    assert roll(player) == face
