import threading
from dataclasses import replace

import pytest

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.storage.folders import Folder
from mythfire.play.screen_session import autosaved_session
from tests.analysis.review.reviewed import AMBUSH, PUNISHED, RASH
from tests.support import battle_text, record, written
from tests.ui.screens.battle.helpers import orders, position

PLAYED = [*RASH, *PUNISHED, "resign west"]


def finished(player):
    player.wait_for("WORST DECISIONS")
    while not player.screen.review.is_complete:
        player.frame(0.05)
    player.frame()
    return player


def reviewing(player, battle):
    player.app.navigation.show_replay(battle)
    player.press("R")
    return finished(player)


@pytest.fixture
def battle():
    return record(*AMBUSH, title="Ambush", orders=PLAYED)


@pytest.fixture
def review(player, battle):
    return reviewing(player, battle)


def at(player):
    return player.screen.cursor.at


def test_the_victory_dialog_leads_to_the_review_and_back(player, battle):
    player.app.navigation.show_battle(autosaved_session(battle))
    player.wait_for("East wins")
    player.click("Review")
    assert "Costly play Turn 1, West" in finished(player).text
    player.press("Esc")
    assert player.has("Rematch")


def test_the_library_reviews_what_is_sound_of_a_file(player):
    Folder.SAVES.path.mkdir(parents=True)
    written(Folder.SAVES.path, battle_text(*AMBUSH, orders=[*RASH, "walk hero1 1110"]))
    player.app.navigation.show_library()
    player.frame()
    player.click("Review")
    assert "open as it stood before that order" in player.text
    player.press("Enter")
    assert "The Hero's move" in finished(player).text


def test_a_battle_without_orders_has_nothing_to_review(player):
    player.app.navigation.show_replay(record(*AMBUSH))
    player.press("R")
    assert "nothing to review" in player.text


def test_the_chart_drives_the_replay_by_click_drag_and_key(review):
    chart = review.control("Chart").rect
    review.click_at((chart.left + chart.width * 5 / len(PLAYED), chart.top + 40))
    assert at(review) == 5
    review.press("Left")
    assert at(review) == 4
    review.drag((chart.centerx, chart.top + 40), (chart.right + 50, chart.top))
    assert at(review) == len(PLAYED)
    assert "0% West 100% East" in review.text


def test_a_turn_opens_into_its_movement_and_attacks(review):
    review.click("Turn from 3")
    review.click("Part from 6")
    assert at(review) == 7
    assert "Attack: Hero" in review.text


def test_the_key_moments_come_in_order_and_a_turning_point_plays_itself(review):
    review.press("N")
    assert "Played" in review.text
    assert "Walk the Hero to 1210" in review.text
    review.press("N")
    review.wait(3)
    assert at(review) == len(RASH)
    review.press("Shift+N")
    assert (at(review), review.has("Try it")) == (0, True)


def test_a_mistake_shows_either_course_and_esc_goes_back_to_the_overview(review):
    review.click("Mistake at 0")
    assert "Better: " in review.text
    review.press("B")
    assert "Played: " in review.text
    review.press("Esc")
    assert "TURNING POINTS" in review.text


def test_the_other_side_has_its_own_account(review):
    assert "West's chance went from" in review.text
    review.press("V")
    assert "East's chance went from" in review.text
    assert not review.has("Mistake at 0")


def test_trying_the_better_move_branches_and_seats_the_player(player, battle):
    battle.setup = battle.setup.seated(dict.fromkeys(Side, Seat.EASY))
    better = reviewing(player, battle).screen.review.worst[0].better.orders
    player.press("N", "T")
    assert orders(player) == list(map(str, better))
    assert [each.seat for each in player.screen.session.record.setup.players.values()] == [Seat.PERSON, Seat.EASY]
    assert [str(step.order) for step in battle.steps] == PLAYED
    assert battle.setup.players[Side.WEST].seat is Seat.EASY


def test_a_better_attack_is_left_for_the_player_to_roll(player):
    reviewing(player, record("giant 1110, man 1109", "minotaur 1111, man 1610", orders=["end", "end"]))
    player.click("Mistake at 1")
    player.click("Try it")
    assert (orders(player), position(player).phase) == (["end"], "combat")
    assert "Attack the Minotaur with the Giant" in player.text


def test_it_shows_progress_and_closing_stops_the_work(player, battle, monkeypatch):
    pauses, go_on = [], threading.Event()
    monkeypatch.setattr(player.app, "wait_for_frame", lambda: (pauses.append(threading.current_thread()), go_on.wait()))
    player.app.navigation.show_replay(battle)
    player.press("R")
    assert "Weighing each turn… 0%" in player.text
    player.press("End", "N", "Esc")
    go_on.set()
    pauses[0].join()
    assert len(pauses) == 1


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_nothing_is_cut_off_even_with_long_names(open_game, size):
    setup = record(*AMBUSH).setup
    named = {
        side: replace(each, name=f"{side.label}ern Agamemnon, king of men") for side, each in setup.players.items()
    }
    battle = Record(replace(setup, players=named))
    for order in PLAYED:
        battle.play(order)
    player = reviewing(open_game(size), battle)
    assert player.layout_faults() == []
    player.press("N")
    assert player.layout_faults() == []


def test_a_better_course_can_bring_a_unit_on_and_take_it_off_again(player):
    keys = {
        "goals": [{"name": "The ships", "exit": ["0305"], "units": ["man3"], "wins": True}],
        "arrivals": [{"side": "west", "turn": 1, "units": ["man"], "at": ["0305"]}],
    }
    battle = record("man 0510", "giant 1910, man 1911", last_turn=1, orders=["end"] * 4, **keys)
    reviewing(player, battle).click("Mistake at 0")
    assert "Bring Man 3 on at 0305 Take Man 3 off the board" in player.text
