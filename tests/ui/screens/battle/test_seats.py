"""A battle remembers who played each turn."""

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.files.storage.folders import Folder
from tests.ui.screens.battle.helpers import battle_screen, position, set_up

ARMIES = "hero 1110, hero 1109", "man 1410"


def seats(player):
    return [each.seat for each in battle_screen(player).session.record.setup.players.values()]


def handed_over_in_turn_2(player):
    set_up(player, *ARMIES, orders=["end"] * 4, last_turn=3)
    for name in ("Menu", "West's seat: Easy", "East's seat: Easy", "Back to the battle"):
        player.click(name)
    player.wait_for("Rematch")
    return player


def test_the_replay_names_who_played_at_each_moment_also_after_a_restart(open_game):
    battle_screen(handed_over_in_turn_2(open_game())).session.storage.autosave.flush()
    later = open_game()
    later.drop(*Folder.AUTOSAVES.own().values())
    assert "Computer, easy" not in later.text
    later.press("Down")
    assert "The computer (easy) takes over for West" in later.text
    assert later.text.count("Computer, easy") == 2


def test_a_rematch_is_between_those_who_began(player):
    handed_over_in_turn_2(player).click("Rematch")
    assert seats(player) == [Seat.PERSON, Seat.PERSON]
    assert position(player).turn == 1


def test_a_seat_that_gave_no_order_leaves_no_trace(player):
    set_up(player, *ARMIES, orders=["walk hero1 1011"])
    for name in ("Menu", "East's seat: Hard", "West's seat: Easy", "West's seat: Hard", "West's seat: Person"):
        player.click(name)
    record = battle_screen(player).session.record
    assert record.notes == ()
    assert record.seat_at(Side.EAST, 0) is Seat.HARD
