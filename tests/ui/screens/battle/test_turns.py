import pygame

from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up

BUSY = "man 1109, man 0505", "man 1110, man 2007"


def test_ending_a_phase_warns_of_units_that_could_still_act(player):
    set_up(player, *BUSY)
    player.press("Enter")
    assert "Your 2 Men could still move" in player.text
    player.press("Enter", "Enter")
    assert "You could still attack the enemy Man" in player.text
    assert orders(player) == ["end"]


def test_a_double_click_ends_one_phase_at_most(player):
    set_up(player, "man 1109", "man 1511", replacements=True, orders=["end"] * 4)
    spot = player.control("Done buying").rect.center
    player.post_click(spot)
    player.post_click(spot)
    player.frame()
    assert len(orders(player)) == 5


def test_a_held_key_ends_one_phase_at_most(player):
    set_up(player, "man 1109", "man 1511", replacements=True, orders=["end"] * 4)
    for _ in range(6):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.frame()
    assert len(orders(player)) == 5


def test_ending_a_turn_passes_over_a_phase_with_nothing_to_do_and_undo_steps_back_over_that_after_asking(player):
    set_up(player, "man 1109", "man 1511")
    click_unit(player, "man1")
    player.click_hex("1110")
    assert "End turn" in player.text
    before = position(player)
    player.press("Enter")
    assert orders(player) == ["walk man1 1110", "end", "end"]
    after = position(player)
    player.press("Z")
    assert "this takes back an order of West's" in player.text
    player.click("Undo")
    assert position(player) == before
    player.click("Redo")
    assert position(player) == after


def test_the_last_move_leads_straight_to_combat_and_the_last_die_to_the_enemys_turn(player):
    set_up(player, "giant 1108, man 1107", "man 1110, man 2007", seed=5)
    player.press("A", "3")
    click_unit(player, "man2")
    assert "Man 2 at 1110" in player.text
    player.press("N", "Space")
    while position(player).pending:
        player.press("1")
    assert "East, move your army" in player.text


def test_a_new_order_leaves_nothing_to_redo(player):
    set_up(player, *BUSY)
    for place in ("0506", "0507"):
        click_unit(player, "man2")
        player.click_hex(place)
        player.press("Ctrl+Z" if place == "0506" else "Y")
    assert "There is nothing to redo." in player.text
    assert orders(player) == ["walk man2 0507"]


def test_undo_says_that_it_never_crosses_a_die(player):
    set_up(player, *BUSY, orders=["end", "attack man3 with man1 rolls 3"])
    player.press("Z")
    assert "undo never crosses a die" in player.text
    assert orders(player)[:2] == ["end", "attack man3 with man1 rolls 3"]


def test_a_replacement_is_bought_and_placed_on_the_edge(player):
    set_up(player, "man 1109", "man 1511", replacements=True, orders=["end"] * 4)
    player.click("Ogre")
    assert "It takes 3 points to buy an Ogre, and you have 2. (rule P1)" in player.text
    player.click("Goblin")
    player.click_hex("0507")
    assert "(rule P2)" in player.text
    player.click_hex("0106")
    assert orders(player)[4:] == ["buy goblin 0106"]
    assert "1½ POINTS TO SPEND" in player.text


def test_either_side_resigns_from_the_menu(player):
    set_up(player, *BUSY)
    player.click("Menu")
    player.click("East resigns")
    player.click("Resign")
    assert orders(player) == ["resign east"]
    assert "West wins a major victory East resigned (rule V1)." in player.text


def test_a_truce_needs_the_other_players_consent(player):
    set_up(player, *BUSY)
    for answer, played in (("Fight on", []), ("Accept", ["truce"])):
        player.press("Esc")
        player.click("Offer a truce")
        assert "East, do you accept?" in player.text
        player.click(answer)
        assert orders(player) == played
    assert "The battle is a draw" in player.text
    player.click("Rematch")
    assert position(player).outcome is None


def test_the_goal_the_clock_and_each_sides_standing_are_always_in_view(open_game):
    player = set_up(open_game((1024, 640)), "hero 1109, man 0505", "ogre 1110, man 2007", replacements=True)
    assert "West Lost 0 · Prayer ready · Saved 0 East Lost 0 · No prayer · Saved 0" in player.text
    assert "Destroy the enemy, or lose fewer points 15 turns left unless a unit falls" in player.text
    played = ["end", "attack ogre1 with hero1 pray 6", *["end"] * 5]
    set_up(
        player,
        "hero 1109, man 0505",
        "minotaur 2008, ogre 1110",
        replacements=True,
        last_turn=4,
        orders=played,
        terrain={"swamp": ["1110"]},
    )
    assert "West Lost 0 · Prayer spent · Saved 2 East Lost 3 · No prayer · Saved 2" in player.text
    assert "3 turns left" in player.text
    assert player.layout_faults() == []


def test_the_chronicle_keeps_its_newest_line_in_view_when_the_window_shrinks(open_game):
    played = [order for row in (8, 9, 8) for order in (f"walk man1 05{row:02d}", "end", "end", "end", "end")]
    player = set_up(open_game((1024, 900)), "man 0507", "man 1811", orders=played, first="west")
    player.resize((1024, 640))
    assert "Turn 4:" in player.text


def test_escape_puts_a_message_away_before_it_opens_the_menu(player):
    set_up(player, "man 0507", "man 1811")
    player.press("Z")
    assert "nothing to undo" in player.text
    player.press("Esc")
    assert "nothing to undo" not in player.text
    assert not player.has("Back to the battle")
    player.press("Esc")
    assert player.has("Back to the battle")
