"""The scenarios as a ladder."""

import pytest

from mythfire.battle.model.orders import End
from mythfire.battle.model.setup import Seat
from mythfire.files.formats.results import RecordedResult, load_results, put_result
from mythfire.files.storage.folders import Folder
from mythfire.play.matches.ladder import LADDER
from tests.support import SAMPLES, battle_text, written
from tests.ui.screens.battle.helpers import click_unit, give, position
from tests.ui.screens.matches.helpers import resign, settled, setup
from tests.ui.screens.muster.helpers import clicks

SHIPPED = Folder.SCENARIOS.shipped()
WALKOVER = battle_text("giant 1110, hero 1009", "man 1210", title="Walkover", tables=None)


@pytest.fixture(autouse=True)
def _walkover(monkeypatch, tmp_path):
    """The first scenario is won by one attack."""
    shipped, ours = Folder.shipped, {LADDER[0]: written(tmp_path, WALKOVER, f"{LADDER[0]}.yaml")}
    monkeypatch.setattr(
        Folder, "shipped", lambda folder: shipped(folder) | (ours if folder is Folder.SCENARIOS else {})
    )
    monkeypatch.setattr("secrets.randbelow", lambda below: min(5, below - 1))


def scenarios(player, *names):
    clicks(player, "Scenarios").wait_for("Fight")
    return clicks(player, *names)


def win(player):
    if position(player).phase == "movement":
        give(player, End())
    click_unit(player, "man1")
    clicks(player, "Roll").wait_for("West wins")
    return player


def beaten():
    return [(each.scenario, each.level) for each in load_results().values() if each.level]


def test_the_ladder_holds_every_shipped_scenario():
    assert sorted(LADDER) == sorted(SHIPPED)


def test_a_win_is_shown_and_leads_to_the_next_step(open_game):
    player = win(scenarios(open_game((1024, 640)), "East's seat: Normal", "Fight"))
    assert f"1 of {len(LADDER)} beaten at Normal" in player.text
    assert player.layout_faults() == []
    player.press("M")
    player.wait_for("Fight")
    assert "Normal beaten" in player.text
    assert player.layout_faults() == []
    player.press("Enter")
    assert (setup(player).match.scenario, setup(player).seats["east"]) == (LADDER[1], "normal")


def test_the_list_opens_at_the_next_step_and_keeps_the_best_level(open_game):
    win(
        clicks(
            win(scenarios(open_game(), "East's seat: Hard", "Fight")), "Change players", "East's seat: Easy", "Fight"
        )
    )
    player = scenarios(open_game(east="easy"))
    assert ("Hard beaten" in player.text, "Easy beaten" in player.text) == (True, False)
    assert setup(clicks(player, "Fight")).match.scenario == LADDER[1]


def test_the_same_scenario_is_offered_a_level_up(player):
    clicks(win(scenarios(player, "East's seat: Easy", "Fight")), "Try it at Normal").wait_for("Fight")
    win(clicks(player, "Fight"))
    assert beaten() == [(LADDER[0], "easy"), (LADDER[0], "normal")]


@pytest.mark.parametrize(("level", "offer"), [(Seat.EASY, "Next: Walkover, at Normal"), (Seat.HARD, "Rematch M")])
def test_with_every_scenario_beaten_the_level_rises_until_there_is_none(player, level, offer):
    for scenario in LADDER[1:]:
        put_result((scenario, 1), RecordedResult(scenario, 1, "", "", "", "", None, 1, scenario=scenario, level=level))
    assert offer in win(scenarios(player, f"East's seat: {level.title()}", "Fight")).text


@pytest.mark.parametrize("seat", ["Easy", "Person"])
def test_a_win_after_the_computers_seat_was_changed_does_not_count(player, seat):
    win(clicks(scenarios(player, "East's seat: Hard", "Fight"), "Menu", f"East's seat: {seat}", "Back to the"))
    assert "does not count for the ladder" in player.text
    assert beaten() == []


def test_resigning_for_the_computer_does_not_count(player):
    clicks(scenarios(player, "East's seat: Hard", "Fight"), "Menu", "East's seat: Person", "Back to the")
    clicks(resign(player, "East"), "View the field", "Menu", "East's seat: Hard", "Back to the", "Result")
    assert "does not count for the ladder" in player.text
    assert beaten() == []


@pytest.mark.parametrize(("plays_on", "wins"), [(False, 1), (True, 0)])
def test_a_save_counts_unless_the_battle_had_gone_on_from_it(player, plays_on, wins):
    give(scenarios(player, "East's seat: Easy", "Fight"), End())
    player.press("Ctrl+S", "Enter")
    clicks(*((resign(player, "West"), "Title screen", "Your battles") if plays_on else (player, "Menu", "Load")))
    win(clicks(settled(player), "Continue saves/"))
    assert len(beaten()) == wins


def test_armies_of_ones_own_choice_are_not_the_scenario(player):
    clicks(resign(scenarios(player, "East's seat: Easy", "Fight"), "West"), "Buy anew", "Suggest", "Deploy")
    assert setup(clicks(player, "Formation", "Reveal")).match.scenario == ""


@pytest.mark.parametrize(("cost", "wins"), [("cost: 6,", [("own/mine.yaml", "easy")]), ("cost: 7,", [])])
def test_ones_own_scenario_counts_unless_it_has_house_rules(player, cost, wins):
    Folder.SCENARIOS.path.mkdir()
    written(
        Folder.SCENARIOS.path.parent, (SAMPLES / "tables.yaml").read_text("utf-8").replace("cost: 6,", cost), "t.yaml"
    )
    written(Folder.SCENARIOS.path, WALKOVER + "tables: ../t.yaml\n", "mine.yaml")
    assert ("house rules" in scenarios(player, "East's seat: Easy", "own/mine").text) == (not wins)
    win(clicks(player, "Fight"))
    assert beaten() == wins
