"""Best of three, and what Continue offers."""

from mythfire.files.formats.muster import unfinished_musters
from mythfire.files.storage.folders import Folder
from tests.ui.screens.matches.helpers import RAISE, name, names, quick, resign, settled, setup
from tests.ui.screens.muster.helpers import clicks


def test_a_series_is_played_to_its_end_with_a_restart_at_every_step(open_game):
    player = resign(quick(open_game(), "Best of three"), "Ben")
    assert "Anna leads the series 1–0" in player.text
    assert (player.control("Game 2").keys, player.has("Rematch")) == (("M",), False)
    player.close()

    player = open_game()
    assert "game 2 is next · Anna leads the series 1–0" in player.text
    assert names(clicks(player, "Continue")) == ["Ben", "Anna"]
    player.close()

    player = resign(clicks(open_game(), "Continue"), "Anna")
    assert "The series is level at 1–1" in player.text
    assert "level at 1–1" in clicks(player, "Game 3", "Menu", "Offer a truce", "Accept").text
    assert "Ben wins the series 2–1" in resign(clicks(player, "Game 4"), "Anna").text
    assert not settled(clicks(player, "Title screen")).has("Continue")
    assert not player.has("Unfinished")
    assert "Ben wins the series 2–1" in settled(clicks(player, "Your battles")).text
    assert "4 battles · 1 draw · 1–0 in series" in clicks(player, "Score").text


def test_a_single_battle_can_become_the_first_of_three(player):
    clicks(resign(quick(player), "Ben"), "Make it best of three", "Game 2")
    assert "Anna wins the series 2–0" in resign(player, "Ben").text
    assert "Over all, Anna leads Ben 2–0" in player.text
    assert len(Folder.AUTOSAVES.own()) == 2


def test_a_series_waits_in_the_library_while_other_battles_are_played(player):
    clicks(resign(quick(player, "Best of three"), "Ben"), "Title screen")
    clicks(resign(quick(player, "Best of three"), "Ben"), "Title screen")
    settled(clicks(settled(player), "Unfinished battles (1)"))
    assert setup(clicks(player, "Game 2 battles/")).match.game == 2


def test_the_next_game_is_begun_only_once(player):
    clicks(resign(quick(player, "Best of three"), "Ben"), "Game 2", "Menu", "Load")
    assert not settled(player).has("Game 2")
    clicks(player, "Open battles/", "Game 2", "Menu", "Title screen")
    assert len(Folder.AUTOSAVES.own()) == 2


def test_bought_armies_are_bought_anew_and_a_handicap_follows_its_player(player):
    clicks(name(clicks(player, "New battle"), "Anna", "Ben"), "Best of three", "Handicap", "East: plus", "Raise the")
    clicks(resign(clicks(player, *RAISE, "To battle"), "Ben"), "Game 2")
    assert "Ben, take the screen You have 30 points" in player.text
    clicks(settled(clicks(player, "Title screen", "Your battles")), "Game 2 battles/")
    assert "Anna wins the series 2–0" in resign(clicks(player, *RAISE, "To battle"), "Ben").text
    assert unfinished_musters() == []


def test_every_unfinished_battle_is_offered_once(open_game):
    player = open_game((1024, 640))
    quick(player, west="Cleo").press("Ctrl+S", "Enter")
    assert not settled(clicks(player, "Menu", "Title screen")).has("Unfinished battles")
    clicks(quick(player, west="Dora"), "Menu", "Title screen", "New battle", "Raise the armies", "Title screen")
    assert settled(player).has("Unfinished battles (2)")
    assert player.layout_faults() == []
    clicks(resign(quick(player), "Ben"), "Title screen")
    settled(clicks(settled(player), "Unfinished battles (2)"))
    assert [f"{who} against" in player.text for who in ("Cleo", "Dora", "Anna")] == [True, True, False]
    assert names(clicks(player, "Continue battles/")) == ["Dora", "Ben"]


def test_the_standing_of_a_series_is_in_view_during_its_next_game(player):
    clicks(resign(quick(player, "Best of three"), "Ben"), "Game 2")
    assert "Series 1–0 Anna" in player.text
    assert "Series 1–1 Anna" in clicks(resign(player, "Anna"), "View the field").text


def test_a_second_ending_of_a_game_hides_neither_the_series_nor_the_choice_of_which_counts(player):
    quick(player, "Best of three").press("Ctrl+S", "Enter")
    settled(clicks(resign(player, "Ben"), "Title screen", "Your battles"))
    assert resign(clicks(player, "Continue saves/"), "Anna").has("Count this one instead")
    assert settled(clicks(player, "Title screen", "Your battles")).has("Game 2")
