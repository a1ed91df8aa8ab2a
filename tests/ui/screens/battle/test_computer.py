import threading

import pygame

import mythfire
from mythfire.ai.battle import computer_player, players
from mythfire.battle.model.orders import End
from mythfire.battle.model.setup import Seat
from mythfire.battle.rules.armies import cost_of
from mythfire.files.storage.folders import Folder
from tests.ui.screens.battle.helpers import battle_screen, click_unit, orders, position, set_up


def seat(player, side, level):
    player.click("Menu")
    player.click(f"{side}'s seat: {level}")
    player.click("Back to the battle")


def test_every_level_has_a_seat():
    assert list(Seat) == ["person", *players.LEVELS]


def test_two_computers_play_a_quick_battle_to_its_end(player):
    for name in ("Quick battle", "West's seat: Easy", "East's seat: Easy", "The Ford"):
        player.click(name)
    player.wait_for("Rematch")
    assert any(order.startswith("attack") for order in orders(player))


def test_a_seat_changes_hands_in_mid_battle_and_the_save_remembers_it(open_game):
    player = set_up(open_game(), "man 0507", "man 1811")
    seat(player, "East", "Normal")
    click_unit(player, "man1")
    player.click_hex("0607")
    player.press("Enter")
    player.wait_for("Turn 2")
    assert orders(player)[3].startswith("walk man2")
    battle_screen(player).session.storage.autosave.flush()
    later = open_game()
    later.click("Continue")
    assert "Computer, normal" in later.text
    assert mythfire.load(*Folder.AUTOSAVES.own().values()).orders == orders(player)


def test_undo_steps_back_over_the_computers_moves_without_asking(player):
    set_up(player, "man 0507", "man 1811")
    seat(player, "East", "Easy")
    before = position(player)
    click_unit(player, "man1")
    player.click_hex("0607")
    player.press("Enter")
    player.wait_for("Turn 2")
    player.press("Z", "Z")
    assert position(player) == before


def test_a_turn_waits_to_be_ended_so_that_its_last_move_can_be_taken_back_before_the_computer_rolls(player):
    set_up(player, "man 1107", "ogre 1113")
    seat(player, "East", "Easy")
    before = position(player)
    click_unit(player, "man1")
    player.click_hex("1110")
    player.wait(1)
    assert orders(player) == ["walk man1 1110"]
    player.press("Z")
    assert position(player) == before
    player.press("Y", "Enter")
    player.wait_for("rall")


def test_with_advice_off_there_is_no_hint(player):
    set_up(player, "giant 1109", "goblin 1110", advice=False)
    player.press("H")
    assert "Hints are switched off for this battle." in player.text
    assert "Thinking" not in player.text


def test_the_window_answers_while_the_computer_thinks_and_quitting_stops_it(player, monkeypatch):
    stopped = threading.Event()

    def decide(_, position, should_stop):
        while not should_stop():
            stopped.wait(0.001)
        stopped.set()
        return End()

    monkeypatch.setattr(computer_player.ComputerPlayer, "decide", decide)
    set_up(player, "man 0507", "man 1811")
    seat(player, "West", "Hard")
    assert "West is playing" in player.text
    player.click("Fit")
    assert player.screen.board.camera.shows_all
    player.post(pygame.QUIT)
    player.frame()
    assert stopped.wait(30)


def test_a_person_takes_over_from_the_computer(player, monkeypatch):
    monkeypatch.setattr("mythfire.play.background_thinking.ComputerPlayers.order", lambda *_: None)
    set_up(player, "man 0507", "man 1811")
    seat(player, "West", "Hard")
    player.click("Take over this side")
    assert "West, move your army" in player.text


def test_a_hint_says_what_the_computer_would_do_and_can_be_followed(player):
    set_up(player, "giant 1109", "goblin 1110, man 2007", orders=["end"])
    player.click("Hint")
    player.wait_for("Attack the Goblin with the Giant At +4 it has 83.3% to destroy ½ point")
    assert orders(player) == ["end"]
    player.click("Do it")
    assert orders(player)[1].startswith("attack goblin1 with giant1")


def test_a_hint_can_be_asked_for_while_the_last_order_is_being_shown(player):
    set_up(player, "giant 1109, ogre 0507", "goblin 1110, man 0508, man 2007", orders=["end"])
    player.app.change_setting("animation", "normal")
    player.press("H")
    player.wait_for("Do it")
    player.press("H")
    assert player.has("Skip ahead")
    player.press("H")
    assert "when it is your move" not in player.text
    player.wait_for("Do it")


def test_the_computer_buys_and_deploys_its_own_army(player):
    for name in ("New battle", "East's seat: Easy", "Raise the armies", "Suggest", "Deploy", "Formation", "Reveal"):
        player.click(name)
    setup = position(player).setup
    east = [unit for unit in setup.units if unit.side == "east"]
    assert 19 <= cost_of(unit.creature for unit in east) <= 20
    assert {unit.hex for unit in east} <= setup.board.zones[east[0].side]


def test_the_computer_accepts_only_a_truce_that_it_would_win(player):
    played = ["end", "attack giant1 with man1 rolls 1"]
    for earlier, said in (([], "The computer fights on."), (played, "The computer accepts")):
        set_up(player, "man 1109, man 1111", "giant 1110", orders=earlier)
        seat(player, "East", "Easy")
        player.click("Menu")
        player.click("Offer a truce")
        assert said in player.text


def test_a_hint_hides_none_of_the_board_and_esc_closes_it(open_game):
    player = set_up(open_game((1024, 640)), "giant 1109", "goblin 1110, man 2007", orders=["end"])
    player.press("H")
    player.wait_for("Do it")
    assert not player.control("Do it").rect.colliderect(player.control("Board").rect)
    assert player.layout_faults() == []
    player.press("Esc")
    assert not player.has("Do it")
    assert player.has("End combat")


def test_nobody_resigns_for_the_computer(player):
    set_up(player, "man 0507", "man 1811")
    seat(player, "East", "Easy")
    player.click("Menu")
    assert player.has("West resigns")
    assert not player.has("East resigns")
