"""The way out of a lost battle."""

import pytest

from mythfire.battle.model.orders import End
from mythfire.battle.model.position import DoneInPhase
from mythfire.files.formats.results import load_results
from mythfire.files.storage.folders import Folder
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import battle_screen, give, orders, set_up
from tests.ui.screens.muster.helpers import clicks

OFFER = "The computer offers to resign"


@pytest.fixture(autouse=True)
def _east_is_lost(monkeypatch):
    """From its first movement phase, until turn 4."""

    def is_hopeless(position):
        return position.side == "east" and position.done == DoneInPhase() and position.turn < 4

    monkeypatch.setattr("mythfire.play.resignation.is_hopeless", is_hopeless)
    monkeypatch.setattr("mythfire.ai.battle.computer_player.ComputerPlayer.decide", lambda *_: End())


def on_the_ladder(player):
    Folder.SCENARIOS.path.mkdir()
    written(Folder.SCENARIOS.path, battle_text("hero 0507", "man 1811", tables=None), "mine.yaml")
    clicks(player, "Scenarios").wait_for("Fight")
    give(clicks(player, "East's seat: Easy", "own/mine", "Fight"), End())
    player.wait_for(OFFER)
    return player


def beaten():
    return [each.level for each in load_results().values()]


def next_turn(player, turn):
    give(player, End())
    player.wait_for(f"Turn {turn} West moves")


def test_the_computers_resignation_is_accepted_with_enter_and_counts_for_the_ladder(player):
    on_the_ladder(player).press("Enter")
    assert "East resigned" in player.text
    assert beaten() == ["easy"]


@pytest.mark.parametrize("way", [["Accept the resignation"], ["Menu", "Accept its resignation"]])
def test_whoever_plays_on_is_not_asked_again_and_may_accept_later(open_game, way):
    player = on_the_ladder(open_game((1024, 640)))
    player.press("Esc")
    player.wait_for("Turn 2")
    battle_screen(player).session.storage.autosave.flush()
    later = clicks(open_game((1024, 640)), "Continue")
    next_turn(later, 3)
    for name in way:
        assert later.layout_faults() == []
        later.click(name)
    assert orders(later)[-1] == "resign east"
    assert beaten() == ["easy"]


def test_the_offer_lapses_when_the_computer_has_hope_again(player):
    on_the_ladder(player).press("Esc")
    player.wait_for("Turn 2")
    for turn in (3, 4, 5):
        assert OFFER in player.text
        next_turn(player, turn)
    assert OFFER not in player.text


def test_between_two_computers_the_offer_is_taken(player):
    set_up(player, "hero 0507", "man 1811")
    clicks(player, "Menu", "West's seat: Easy", "East's seat: Easy", "Back to the").wait_for("East resigned")


def test_a_person_without_hope_gets_a_line_and_no_dialog(player):
    set_up(player, "hero 0507", "man 1811")
    assert "looks lost" not in player.text
    give(player, End())
    assert "This battle looks lost." in player.text
    assert player.has("Board")
    assert "East resigned" in clicks(player, "Give up", "Resign").text
