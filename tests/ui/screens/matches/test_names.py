"""Every way into a battle takes names and the switch for advice."""

import json

import pytest

from mythfire.cli import main
from mythfire.files.formats.muster import terms_path
from mythfire.files.formats.settings import load_settings
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder
from tests.ui.screens.battle.helpers import orders, set_up
from tests.ui.screens.matches.helpers import RAISE, name, names, quick, resign, settled, setup
from tests.ui.screens.muster.helpers import clicks


@pytest.mark.parametrize("west", ["No", "a: b", "Ἕκτωρ", "ж" * 60, "null", "#1", "“Bo”"])
def test_a_name_is_remembered_and_saved_whole(open_game, west):
    assert names(quick(open_game(), west=west)) == [west, "Ben"]
    remembered = load_settings()
    assert names(clicks(open_game(), "Continue")) == [west, "Ben"]
    later = clicks(open_game((1024, 640), west_name=remembered.west_name, east_name=remembered.east_name), "Scenarios")
    later.wait_for("Fight")
    assert later.layout_faults() == []
    assert names(clicks(later, "Fight")) == [west, "Ben"]


def test_a_side_without_a_name_or_a_person_goes_by_its_own(player):
    assert names(quick(player, "East's seat: Easy", west="  ")) == ["Heracles", "Meleager"]


def test_swapping_takes_the_name_and_the_seat_along(player):
    assert names(quick(player, "East's seat: Easy", "Swap the players")) == ["Heracles", "Anna"]
    assert list(setup(player).seats.values()) == ["easy", "person"]


def test_a_dropped_scenario_is_for_those_who_played_last(player):
    set_up(quick(player, "Hints and review", "East's seat: Easy"), "man 1109", "man 1511")
    assert (names(player), setup(player).advice) == (["Anna", "East"], False)


def test_new_battle_takes_over_the_names_of_its_last_terms(player):
    disk.overwrite(terms_path(), "mythfire: muster 1\nterms: {west: Hector, east: Jason}")
    clicks(player, "New battle", "Title screen", "Quick battle", "The Ford")
    assert names(player) == ["Hector", "Jason"]


def test_the_editor_plays_under_the_names_and_keeps_them_out_of_the_draft(player):
    clicks(name(clicks(player, "Map editor", "Tool: Scenario"), "Anna", "Ben"), "Play")
    assert "Anna, take the screen" in player.text
    assert all("Anna" not in path.read_text() for path in (Folder.SAVES.path.parent / "editor").glob("*"))


def test_names_can_be_given_in_mid_battle_which_stays_one_file(open_game):
    first = set_up(open_game(), "man 1109, man 0505", "man 1511")
    first.press("Enter", "Enter")
    played = orders(first)
    first.close()
    player = clicks(open_game(), "Continue", "Menu", "Names and hints")
    name(player, "Anna", "Ben").press("Enter")
    assert (names(player), orders(player)) == (["Anna", "Ben"], played)
    assert "Anna leads Ben 1–0" in resign(player, "Ben").text
    clicks(player, "Title screen")
    assert len(Folder.AUTOSAVES.own()) == 1


def test_without_advice_the_review_waits_until_the_battle_is_over(open_game, capsys):
    quick(open_game(), "Hints and review").press("Enter", "Enter")
    player = clicks(open_game(), "Your battles")
    assert "Hints and review are off" in settled(player).control("Review battles/").why_not
    (path,) = Folder.AUTOSAVES.own().values()
    assert main(["review", str(path), "--json"]) == 2
    assert "Hints and review are off" in json.loads(capsys.readouterr().out)["error"]
    clicks(player, "Continue battles/", "Menu", "Names and hints")
    assert not player.has("Hints and review")
    clicks(player, "Cancel", "Menu", "Replay from the start", "Review")
    assert player.has("Save picture")
    clicks(resign(clicks(player, "Back"), "Ben"), "Review")
    assert type(player.screen).__name__ == "ReviewScreen"


def test_a_muster_keeps_its_terms_whoever_plays_meanwhile(open_game):
    first = name(clicks(open_game(), "New battle"), "Anna", "Ben")
    clicks(first, "Hints and review", "Best of three", "Raise the armies", "Title screen")
    quick(first, "Hints and review", "Best of three", west="Cleo")
    player = clicks(open_game(), "Unfinished musters", "Muster 1", *RAISE)
    assert (names(player), setup(player).advice, setup(player).match.is_series) == (["Anna", "Ben"], False, True)


def test_a_rematch_can_keep_the_field_and_buy_anew(player):
    before = setup(quick(player, "Hints and review"))
    clicks(resign(player, "Ben"), "Buy anew")
    assert "Anna, take the screen" in player.text
    after = setup(clicks(player, *RAISE))
    assert (after.board, after.advice, names(player)) == (before.board, False, ["Anna", "Ben"])
    assert after.units != before.units


def test_a_rematch_can_be_between_others(player):
    name(clicks(resign(quick(player), "Ben"), "Change players"), "Anna", "Cleo")
    assert player.layout_faults() == []
    assert names(clicks(player, "Swap the players", "Fight")) == ["Cleo", "Anna"]
    assert names(clicks(player, "Menu", "Title screen", "Quick battle", "The Ford")) == ["Cleo", "Anna"]
