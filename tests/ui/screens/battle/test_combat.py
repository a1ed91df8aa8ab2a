import pygame

from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up


def fighting(player, west, east, **keys):
    return set_up(player, west, east, orders=["end"], **keys)


def attack_given(player):
    return orders(player)[1].partition(" rolls")[0]


def test_a_click_proposes_all_attackers_and_each_can_be_left_out(player):
    fighting(player, "ogre 1109, amazon 1112, man 1010", "minotaur 1110, man 2007")
    assert "Can be attacked · 1".upper() in player.text
    click_unit(player, "minotaur1")
    assert "6 Attack : 3 Defense = +2 Odds" in player.text
    click_unit(player, "man1")
    player.click("amazon1")
    assert "4 Attack : 3 Defense = +1 Odds" in player.text
    player.click("amazon1")
    player.press("Space")
    assert attack_given(player) == "attack minotaur1 with ogre1 amazon1"


def test_the_panel_counts_a_heros_dice(player):
    fighting(player, "hero 1109", "unicorn 1110")
    click_unit(player, "unicorn1")
    assert "Hero destroyed 2.8% 1 in 36" in player.text
    assert "Unicorn destroyed 30.6% 11 in 36" in player.text


def test_the_panel_says_when_a_retreat_is_trapped(player):
    fighting(player, "ogre 1101", "minotaur 1100, man 2007")
    click_unit(player, "minotaur1")
    assert "Minotaur trapped and destroyed 16.7%" in player.text
    assert "50% to destroy" in player.text


def test_fire_on_a_friend_is_shown_on_the_board(player):
    fighting(player, "dragon 1109, goblin 1111", "ogre 1110")
    click_unit(player, "ogre1")
    assert "50% to burn your own Goblin" in player.text


def test_an_attack_that_has_become_illegal_says_why_and_cannot_be_rolled(player):
    fighting(player, "goblin 1109, goblin 1010", "man 1110")
    click_unit(player, "man1")
    player.click("goblin1")
    player.press("Space")
    assert "it takes a partner to reach 1. (rule C4)" in player.text
    assert orders(player) == ["end"]


def test_an_enemy_that_cannot_be_attacked_says_why(player):
    fighting(player, "ogre 1109", "harpy 1110, man 1010")
    click_unit(player, "harpy1")
    assert "The Ogre cannot hit the Harpy in the air. (rule C2)" in player.text


def test_an_attack_is_spread_by_button_or_by_shift_click(player):
    fighting(player, "giant 1109", "man 1110, goblin 1010")
    click_unit(player, "man1")
    player.click("Spread to Goblin")
    assert "Attack on the Man and Goblin" in player.text
    player.click("Drop man1")
    player.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    click_unit(player, "man1")
    player.click("Roll")
    assert attack_given(player) == "attack goblin1 man1 with giant1"


def test_a_chimeras_head_and_the_number_of_a_hydras_are_chosen(player):
    fighting(player, "chimera 1109, hydra 1111", "giant 1110")
    click_unit(player, "giant1")
    player.click("chimera1: Snake")
    player.click("hydra1: 3")
    player.click("Roll")
    assert attack_given(player) == "attack giant1 with chimera1.snake hydra1*3"


def test_the_rider_is_chosen_instead_of_its_mount(player):
    fighting(player, "ogre 1109", "centaur 1110, man on centaur1")
    click_unit(player, "centaur1")
    player.click("The Man instead")
    player.click("Roll")
    assert attack_given(player) == "attack man1 with ogre1"


def test_the_gods_name_the_main_roll_or_one_of_fires(player):
    fighting(player, "dragon 1109, hero 0505", "ogre 1110, unicorn 1111, man 2007")
    click_unit(player, "ogre1")
    player.click("Call on the gods")
    player.click("Roll 2")
    player.click("Face 6")
    assert attack_given(player) == "attack ogre1 with dragon1 pray 6 on unicorn1"
    assert "unicorn1" not in position(player).forces


def test_a_side_without_a_hero_is_told_why_it_cannot_pray(player):
    fighting(player, "man 1109", "man 1110")
    click_unit(player, "man2")
    player.press("G")
    assert "Only a side with a living Hero can call on the gods. (rule S2)" in player.text


def test_the_owner_of_a_retreating_unit_is_named_and_picks_among_lit_hexes(player):
    set_up(player, "man 1109", "man 1110", orders=["end", "attack man2 with man1 rolls 4"])
    assert "East : pick where your Man retreats" in player.text
    player.click_hex("1010")
    assert "(rule R2)" in player.text
    player.click_hex("1211")
    assert orders(player)[2] == "retreat man2 1211"


def test_a_fallen_rider_is_placed_by_key(player):
    played = ["end", "attack pegasus1 with centaur1 rolls 6"]
    set_up(player, "centaur 1108", "pegasus 1110 flying, man on pegasus1", terrain={"lake": ["1110"]}, orders=played)
    assert "has lost its mount" in player.text
    player.press("2")
    assert orders(player)[2] == "retreat man1 1011"


def test_the_result_stays_hidden_while_the_dice_tumble_and_a_click_skips_ahead(open_game):
    player = fighting(open_game(animation="normal"), "giant 1109, giant 1309", "goblin 1110, goblin 1310")
    click_unit(player, "goblin1")
    player.click("Roll")
    assert "rolled" not in player.text
    player.click_hex("1010")
    assert "6 against 1 at +4, rolled" in player.text
    assert len(orders(player)) == 2


def test_the_result_says_what_really_happened_and_stays_after_the_phase_has_ended(player):
    set_up(player, "amazon 1108", "giant 1110", orders=["end", "attack giant1 with amazon1 rolls 1"])
    assert "East, move your army" in player.text
    assert "THE LAST ATTACK Amazon out of harm's way" in player.text
    assert "destroyed" not in player.text


def test_the_chances_of_an_attack_by_many_are_in_view_in_a_small_window(open_game):
    west = "ogre 1109, ogre 1010, man 1011, giant 1111, centaur 1108, centaur 1112, amazon 0910"
    player = fighting(open_game((1024, 640)), west, "giant 1110")
    click_unit(player, "giant2")
    assert "Their Giant destroyed" in player.text
    assert player.layout_faults() == []


def test_the_call_to_retreat_keeps_off_the_lit_hexes(player):
    set_up(player, "ogre 1111", "ogre 1110", orders=["end", "attack ogre2 with ogre1 rolls 4"])
    area = player.screen.board.camera.area
    player.drag(player.spot("1109"), (area.centerx, area.top + 100))
    banner = next(each for each in player.app.drawn_texts if "pick where" in each.text)
    assert banner.rect.top > area.centery


def test_the_best_odds_are_offered_first(player):
    fighting(player, "ogre 1109", "giant 1110, man 1108")
    player.press("N")
    assert "Attack on the Man" in player.text
