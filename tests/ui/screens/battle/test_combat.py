import pygame
import pytest

from mythfire.geometry.hexes import axial
from mythfire.ui.kit.layout import centered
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
    height = player.screen.board.camera.hex_height
    lit = [centered(player.screen.board.camera.spot(axial(place)), height, height) for place in (1109, 1010, 1210)]
    assert banner.rect.collidelist(lit) < 0


def test_the_best_odds_are_offered_first(player):
    fighting(player, "ogre 1109", "giant 1110, man 1108")
    player.press("N")
    assert "Attack on the Man" in player.text


def test_a_hydra_that_changes_nothing_is_left_out_and_marked_if_it_is_put_in(player):
    fighting(player, "giant 1109, hydra 1111", "minotaur 1110")
    click_unit(player, "minotaur1")
    assert "Hydra Not needed" in player.text
    assert "Surplus" not in player.text
    click_unit(player, "hydra1")
    assert "Surplus" in player.text
    click_unit(player, "hydra1")
    player.press("Space")
    assert orders(player)[1].startswith("attack minotaur1 with giant1 rolls")


def test_attacks_that_count_on_one_unit_say_so_and_one_key_shares_them_out(player):
    fighting(player, "giant 1110, ogre 1108, ogre 1112", "minotaur 1109, minotaur 1111")
    assert player.text.count("Another attack counts on the Giant too") == 2
    player.press("A")
    assert "SHARED OUT · 2" in player.text
    assert "counts on" not in player.text
    for _ in range(2):
        player.press("Space", "Space")
        while position(player).pending:
            player.press("1")
    attacks = [order.split(" with ")[1].split(" rolls")[0].split() for order in orders(player) if "attack" in order]
    assert sorted(each for attackers in attacks for each in attackers) == ["giant1", "ogre1", "ogre2"]


def test_a_double_press_of_space_opens_an_attack_and_does_not_roll_it(player):
    fighting(player, "giant 1109", "minotaur 1110")
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        player.post(kind, key=pygame.K_SPACE, mod=0)
    player.frame()
    assert player.has("Roll")
    assert orders(player) == ["end"]


@pytest.mark.parametrize(
    ("west", "east", "terrain", "said"),
    [
        ("hydra 1109", "giant 1110", {}, "5 against 5 is −1: there is no 0, and a tie favors the defender."),
        ("giant 1109", "ogre 1110", {}, "6 against 4 is +1: the attack is stronger, but not twice as strong."),
        ("hero 1109", "giant 1110", {}, "2 against 5 is −2: the defense is at least twice as strong."),
        ("giant 1109", "man 1110", {}, "6 against 1 is +6: the attack is 6 times as strong. The table ends at +4."),
        ("giant 1109", "hero 1110", {"woods": ["1110"]}, "Defending in the woods shifts that 1 column left."),
    ],
)
def test_the_odds_are_explained_in_words(player, west, east, terrain, said):
    set_up(player, west, east, orders=["end"], terrain=terrain)
    player.press("N")
    if player.has("hydra1: 5"):
        player.click("hydra1: 5")
    assert said in player.text
    assert "A column of the combat table says what each face of the die does." in player.text


@pytest.mark.parametrize("rows", [(3, 4), (9, 10), (16, 17)])
def test_the_dice_fall_clear_of_every_counter(open_game, rows):
    west, east = (", ".join(f"ogre {column:02d}{row:02d}" for column in (9, 11, 13)) for row in rows)
    player = fighting(open_game((1024, 640), animation="normal"), west + ", man 1101", east + ", man 1119")
    player.press("0", "N", "Space")
    player.wait(0.2)
    camera = player.screen.board.camera
    words = next(each.rect for each in player.app.drawn_texts if each.text.startswith("Attack on the Ogre at"))
    tray = pygame.FRect(words.left - 69, words.centery - 38, 390, 76)
    assert not any(tray.collidepoint(camera.spot(axial(unit.hex))) for unit in position(player).forces)


def test_the_list_and_the_panel_give_one_chance_for_fire_that_may_clear_a_way_out(player):
    set_up(player, "dragon 1109", "giant 1110, man 1111", orders=["end"], terrain={"lake": ["1011", "1211"]})
    assert "16.7% or more to destroy" in player.text
    player.press("N")
    assert "−1 · 16.7% or more to destroy" in player.text
