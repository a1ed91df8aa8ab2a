"""The score between two people."""

import pytest

from mythfire.files.errors import FileError
from mythfire.files.formats.results import RecordedResult, load_results, put_result, results_path
from mythfire.files.storage.folders import Folder
from tests.support import battle_text, written
from tests.ui.screens.matches.helpers import name, quick, resign, settled
from tests.ui.screens.muster.helpers import clicks


def score(player):
    return settled(clicks(player, "Title screen", "Your battles")).text


def test_it_follows_the_people_through_sides_letter_case_and_spaces(player):
    assert "Νίκος leads Ann Lee 1–0" in resign(quick(player, west="Νίκος", east="Ann Lee"), "Ann Lee").text
    assert "Νίκος leads Ann Lee 2–0" in resign(clicks(player, "Swap sides"), "Ann Lee").text
    resign(quick(clicks(player, "Title screen"), west=" ann  lee ", east="ΝΙΚΟΣ"), "ΝΙΚΟΣ")
    assert "ΝΙΚΟΣ leads ann lee 2–1" in player.text
    clicks(player, "Rematch", "Menu", "Offer a truce", "Accept")
    assert "4 battles · 1 draw" in player.text
    assert "ΝΙΚΟΣ leads ann lee 2–1" in score(player)


@pytest.mark.parametrize(
    ("west", "east", "loser"), [("", "", "Heracles"), ("Anna", "East", "Anna"), ("Al", "al", "Al")]
)
def test_it_takes_two_people_with_names_of_their_own(player, west, east, loser):
    assert "wins a major victory" in resign(quick(player, west=west, east=east), loser).text
    assert not results_path().exists()


def test_names_can_be_given_after_the_battle(player):
    name(clicks(resign(quick(player, west="", east=""), "Heracles"), "Give names"), "Anna", "Ben").press("Enter")
    assert "Ben leads Anna 1–0" in player.text
    name(clicks(player, "View the field", "Menu", "Names and hints"), "Anna", "Benno").press("Enter")
    assert [(each.west, each.east) for each in load_results().values()] == [("Anna", "Benno")]
    assert "1 battle" in score(player)


def test_undoing_a_result_takes_it_back(player):
    resign(quick(player), "Ben").press("Esc", "Z", "Enter")
    assert load_results() == {}
    assert "Ben leads Anna 1–0" in resign(player, "Anna").text


def test_a_second_ending_from_a_save_counts_only_in_place_of_the_first(player):
    quick(player).press("Ctrl+S", "Enter")
    score(resign(player, "Ben"))
    assert "has ended once before" in resign(clicks(player, "Continue saves/"), "Anna").text
    assert [each.winner for each in load_results().values()] == ["west"]
    assert "Ben leads Anna 1–0" in clicks(player, "Count this one instead").text


def test_looking_at_a_finished_battle_again_changes_nothing(player):
    score(resign(quick(player), "Ben"))
    clicks(player, "Open battles/").press("Esc", "Z", "Enter")
    assert "Anna leads Ben 1–0" in score(clicks(player, "Menu"))


def test_a_branch_does_not_count(player):
    clicks(resign(quick(player), "Ben"), "Replay", "Play on from here")
    assert "A branch does not count" in resign(player, "Anna").text
    assert "Anna leads Ben 1–0" in score(player)


def test_a_battle_that_the_computer_had_a_hand_in_does_not_count(player):
    resign(clicks(quick(player), "Menu", "East's seat: Hard", "Back to the battle"), "Anna")
    assert "wins a major victory" in player.text
    assert load_results() == {}


def test_deleting_a_battle_keeps_its_result_and_striking_it_off_does_not(open_game):
    player = resign(quick(open_game((1024, 640)), west="Ω" * 60), "Ben")
    assert player.layout_faults() == []
    score(player)
    assert player.layout_faults() == []
    assert "1 – 0" in clicks(player, "Delete battles/", "Score").text
    assert not Folder.AUTOSAVES.own()
    assert player.layout_faults() == []
    assert "0 – 0" in clicks(player, "Result 1").text
    assert "1 – 0" in clicks(player, "Result 1").text


def test_faulty_results_are_left_alone_and_the_battle_counts_once_they_are_mended(player):
    results_path().write_text(faulty := "mythfire: results 1\nresults:\n  - {id: a, winner: north}\n")
    assert "could not be recorded" in resign(quick(player), "Ben").text
    assert "line 3: In 'winner'" in clicks(player, "Details").text
    score(clicks(player, "OK"))
    assert "line 3: In 'winner'" in clicks(player, "Score").text
    assert results_path().read_text() == faulty
    results_path().write_text(faulty.replace("north", "west"))
    assert "Anna leads Ben 1–0" in clicks(player, "Back", "Open battles/").text


def test_a_battle_from_before_the_score_counts_once_however_often_it_is_given_names(player, tmp_path):
    old = written(tmp_path, battle_text("man 1110", "man 1310", orders=["end", "resign east"]))
    for _ in range(2):
        player.app.navigation.play_file(old)
        player.wait_for("Give names")
        name(clicks(player, "Give names"), "Anna", "Ben").press("Enter")
        player.click("Title screen")
    assert len(load_results()) == 1


def test_undo_takes_back_a_second_ending_that_was_made_to_count(player):
    quick(player).press("Ctrl+S", "Enter")
    settled(clicks(resign(player, "Ben"), "Title screen", "Your battles"))
    clicks(resign(clicks(player, "Continue saves/"), "Anna"), "Count this one instead")
    assert len(load_results()) == 1
    player.press("Esc", "Z", "Enter")
    assert load_results() == {}


def test_a_result_that_would_make_the_file_unreadable_is_not_written(monkeypatch):
    monkeypatch.setattr("mythfire.common.limits.YAML_NODES_BESIDE_ORDERS", 22)
    entered = RecordedResult("a", 1, "2026-01-01", "The Ford", "Anna", "Ben", None, 9)
    put_result(entered.key, entered)
    with pytest.raises(FileError):
        put_result(("b", 1), entered._replace(id="b"))
    assert list(load_results()) == [("a", 1)]
