"""A war's battle in the window, and the ways back from it."""

import pytest

from mythfire.battle.model.orders import End, Resign
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.files.formats.results import load_results
from mythfire.play.campaign.battles import battle_setup, settle, war_seats
from mythfire.play.session import Session
from tests.encounters import BRASIDAS, WAR, meeting
from tests.ui.screens.battle.helpers import click_unit, give

SETUP = battle_setup(WAR, meeting("ogre ogre minotaur minotaur centaur", "man man man man man"), 2, 1)


def joined(player, record):
    """Gives the session, and the screens that were on top each time that the war was gone back to."""
    session = Session(record, war_seats(lambda: None))
    player.app.navigation.show_war_battle(session)
    player.frame()
    return session


@pytest.mark.parametrize("way", [["Map"], ["Menu", "Back to the map"]])
def test_the_battle_can_be_left_unfinished_for_the_screen_below(player, way):
    below = player.screen
    session = joined(player, Record(SETUP))
    for name in way:
        assert not any(map(player.has, ("Save", "Load", "Offer a truce", "Names")))
        player.click(name)
    assert (player.screen, session.result) == (below, None)


def test_a_person_retreats_and_enter_leads_back_to_the_war(open_game):
    player = open_game((1024, 640))
    below = player.screen
    setup = battle_setup(WAR, meeting("ogre man man", "goblin", generals=(BRASIDAS, None)), 2, 1)
    session = joined(player, Record(setup.seated({Side.EAST: Seat.EASY})))
    player.click("Menu")
    player.click("Retreat")
    assert "Every unit that is still alive lives on in the war." in player.text
    player.press("Enter")
    assert "Ajax wins the battle Hector retreats" in player.text
    assert "Brasidas lives. Survivors: 2 Men and Ogre Fallen: none" in player.text
    assert "No general led this host." in player.text
    assert not any(map(player.has, ("Rematch", "Swap sides", "Title screen")))
    assert player.layout_faults() == []
    player.press("Enter")
    assert (player.screen, session.result.fallen, load_results()) == (below, (), {})


def test_the_computer_retreats_without_asking(player):
    whole = settle(SETUP, dict.fromkeys(Side, Seat.NORMAL), 1)
    *fighting, last_end, retreat = (step.order for step in whole.steps)
    assert (last_end, retreat) == (End(), Resign(Side.EAST))
    record = Record(SETUP.seated({Side.EAST: Seat.NORMAL}))
    for order in [*fighting, last_end]:
        record.play(order)
    joined(player, record)
    player.wait_for("Back to the war")
    assert "Ajax retreats, and the survivors live" in player.text


@pytest.mark.parametrize("look", ["Replay", "Summary"])
def test_looking_back_returns_to_the_result(player, look):
    record = Record(SETUP)
    record.play(Resign(Side.EAST))
    below = player.screen
    joined(player, record)
    player.click(look)
    assert not player.has("Back to the war")
    player.press("Esc")
    player.click("Back to the war")
    assert player.screen is below


def test_a_general_goes_by_his_name(player):
    session = joined(player, Record(SETUP))
    click_unit(player, "hero1")
    assert "Brasidas West" in player.text
    give(player, next(order for order in phase_orders(session.position) if getattr(order, "unit", "") == "hero1"))
    assert "Brasidas moves to" in player.text
