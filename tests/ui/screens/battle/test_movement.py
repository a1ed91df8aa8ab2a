import pygame
import pytest

from mythfire.geometry.hexes import axial, distance
from tests.ui.screens.battle.helpers import click_unit, orders, position, set_up

STACK = "centaur 1110, man on centaur1, pegasus 1110 flying, amazon on pegasus1"


def pixels_around(player, place):
    side = round(player.screen.board.camera.layout.height)
    x, y = player.pixel(player.spot(place))
    return pygame.image.tobytes(player.window.get_surface().subsurface(x - side // 2, y - side // 2, side, side), "RGB")


def test_pointing_at_a_lit_hex_shows_the_cost_and_why_the_move_stops(player):
    set_up(player, "man 1107, man 0505", "ogre 1111", terrain={"woods": ["1108"]}, roads=[["1108", "1109"]])
    click_unit(player, "man1")
    player.point_at(player.spot("1110"))
    assert "4 of 4 moves, then stops Zone of control of the Ogre" in player.text


def test_a_refused_click_says_why_with_its_rule_and_changes_nothing(player):
    set_up(player, "man 1107", "ogre 1511", terrain={"lake": ["1110"]})
    click_unit(player, "man1")
    player.click_hex("1110")
    assert "The lake at 1110 is impassable on foot. (rule B4)" in player.text
    assert orders(player) == []


def test_clicking_an_enemy_says_whose_turn_it_is_and_pointing_shows_its_threat(player):
    set_up(player, "man 1107", "ogre 1211")
    click_unit(player, "ogre1")
    assert "it is West's turn. (rule T2)" in player.text
    assert "could strike inside the dashed line, but not fliers" in player.text


def test_a_flier_takes_off_in_place_or_flies_after_the_layer_is_switched(player):
    set_up(player, "hero 1110, griffin 1010, griffin 1210", "man 2007")
    click_unit(player, "griffin1")
    player.click("Take off")
    click_unit(player, "griffin2")
    player.click_hex("1215")
    assert "It could fly there: press F." in player.text
    player.press("F")
    player.click_hex("1215")
    assert orders(player) == ["fly griffin1 1010", "fly griffin2 1215"]


def test_landing_an_icarus_asks_first(player):
    set_up(player, "icarus 1110, man 0505", "man 2007")
    click_unit(player, "icarus1")
    player.click("Land here")
    assert "can never fly again" in player.text
    player.press("Esc")
    assert orders(player) == []
    player.press("T", "Enter")
    assert orders(player) == ["walk icarus1 1110"]


def test_a_leader_is_warned_before_it_strands_a_follower(player):
    set_up(player, "man 1110, ogre 1108", "man 2007")
    click_unit(player, "man1")
    player.click_hex("1113")
    assert "This leaves the Ogre out of command" in player.text
    player.click("Move anyway")
    assert orders(player) == ["walk man1 1113"]
    assert "Out of command" in player.text


def test_a_click_on_a_mount_in_reach_offers_to_mount_or_to_select_it(player):
    set_up(player, "man 1110, centaur 1112, man 0505", "man 2007")
    click_unit(player, "man1")
    click_unit(player, "centaur1")
    player.click("Select the Centaur")
    assert "the Centaur will move there" in player.text
    click_unit(player, "man1")
    click_unit(player, "centaur1")
    player.click("Mount the Centaur")
    assert position(player).forces["man1"].mount == "centaur1"


@pytest.mark.parametrize(
    ("unit_id", "order", "moved"),
    [
        ("centaur1", "walk centaur1 1112", {"centaur1", "man1"}),
        ("man1", "walk man1 1112", {"man1"}),
        ("pegasus1", "fly pegasus1 1112", {"pegasus1", "amazon1"}),
    ],
)
def test_only_the_unit_picked_from_a_full_stack_moves(player, unit_id, order, moved):
    set_up(player, STACK, "ogre 1511")
    click_unit(player, unit_id)
    player.click_hex("1112")
    assert orders(player)[0] == order
    assert {unit.id for unit in position(player).forces if unit.hex == 1112} == moved


def test_a_rider_in_the_air_can_be_picked_and_says_why_it_cannot_move(player):
    set_up(player, STACK, "ogre 1511")
    click_unit(player, "amazon1")
    assert "The Amazon cannot dismount until its mount has landed. (rule M6)" in player.text


def test_keys_go_through_every_unit_of_a_stack(player):
    set_up(player, STACK, "ogre 1511")
    player.press("N")
    for said in ("the Pegasus will fly", "The Amazon cannot", "the Centaur will move", "the Man will dismount"):
        assert said in player.text
        player.press("S")


def test_a_unit_rallies_by_a_die_or_by_the_gods_and_is_then_ready_to_move(player):
    set_up(player, "hero 0407, ogre 1110, giant 1112", "man 2007")
    player.click("Rally ogre1")
    click_unit(player, "giant1")
    player.click("Call on the gods")
    player.click("Pray")
    player.click_hex("1113")
    assert orders(player)[0].startswith("rally ogre1 rolls ")
    assert orders(player)[1:] == ["rally giant1 pray 6", "walk giant1 1113"]


@pytest.mark.parametrize(
    ("key", "scancode"), [(ord("т"), pygame.KSCAN_N), (pygame.K_n, pygame.KSCAN_N), (pygame.K_n, pygame.KSCAN_Q)]
)
def test_a_letter_key_works_under_any_layout(player, key, scancode):
    set_up(player, "man 1110", "man 2007")
    player.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0, unicode=chr(key))
    player.frame()
    assert "the Man will move there" in player.text


def test_the_terrain_under_the_pointer_is_explained(player):
    set_up(player, "man 1110", "man 1310", terrain={"woods": ["1211"]})
    player.point_at(player.spot("1211"))
    assert "Woods · 1211 Costs 2 · defends 1 column better · shots and fliers roll 1 less" in player.text


def test_next_unit_offers_leaders_last_and_goes_on_from_the_last_move(player):
    set_up(player, "hero 1110, ogre 1109, giant 1111, goblin 1010", "man 2007")
    player.press("N", "N")
    player.click_hex("1112")
    for name in ("Goblin", "Hero", "Ogre"):
        player.press("N")
        assert f"the {name} will move" in player.text


def test_pointing_at_a_row_of_the_roster_marks_its_counter(player):
    set_up(player, "man 1108, man 1112", "man 1510")
    player.screen.board.picture.work(seconds=60)
    pictures = []
    for unit_id in ("man1", "man2"):
        player.point_at(player.control(unit_id).rect.center)
        pictures.append(pixels_around(player, "1108"))
    assert pictures[0] != pictures[1]


def test_a_landed_icarus_no_longer_shows_a_flying_speed(player):
    set_up(player, "icarus 1110, man 0505", "man 2007")
    click_unit(player, "icarus1")
    assert "4/7 Speed" in player.text
    player.press("T", "Enter")
    assert "Icarus West · clear · 1110 1 Attack 1 Defense 4 Speed" in player.text


@pytest.mark.parametrize("zoom", [0, 6])
def test_a_refusal_hides_no_counter_lit_hex_or_note(open_game, zoom):
    player = set_up(open_game((1024, 640)), "unicorn 1110, amazon on unicorn1, man 1112", "ogre 1109, ogre 1114")
    player.press(*"+" * zoom)
    click_unit(player, "unicorn1")
    click_unit(player, "ogre1")
    assert "can attack the Ogre from where it is" in player.text
    message, screen = player.app.messages.area, player.screen
    camera, lit = screen.board.camera, screen.display.phase.selection.single.reach
    seen = [spot for place in (*lit, 1109, 1112, 1114) if camera.area.collidepoint(spot := camera.spot(axial(place)))]
    assert len(seen) > 10
    assert not any(message.collidepoint(spot) for spot in seen)
    assert not message.colliderect(next(each.rect for each in player.app.drawn_texts if each.text == "Enemy Ogre"))


def test_a_unit_sent_beyond_its_reach_goes_as_far_as_it_can_short_of_any_zone(player):
    set_up(player, "man 1102, man 1104", "ogre 1109")
    click_unit(player, "man1")
    player.point_at(player.spot("1116"))
    assert "4 of 4 moves As far as it can go toward 1116" in player.text
    player.click_hex("1116")
    click_unit(player, "man2")
    player.click_hex("1116")
    first, second = (position(player).forces[each].hex for each in ("man1", "man2"))
    assert (first, distance(second, 1104), distance(second, 1109)) == (1106, 4, 2)


def test_a_unit_sent_at_an_enemy_goes_where_it_can_attack_it(player):
    set_up(player, "cyclops 1105, man 1106", "ogre 1110")
    for unit_id in ("cyclops1", "man1"):
        click_unit(player, unit_id)
        click_unit(player, "ogre1")
    assert orders(player) == ["walk cyclops1 1107", "walk man1 1109", "end"]


def test_a_counter_is_dragged_to_its_hex_or_onto_its_mount_and_the_bare_board_to_pan(player):
    set_up(player, "man 1110, centaur 1112, man 0909, man 0911", "man 1510")
    camera = player.screen.board.camera
    player.drag(player.spot("1110"), player.spot("1112"))
    player.drag(player.spot("0909"), player.spot("1010"))
    player.drag(player.spot("0911"), (5, 400))
    assert orders(player) == ["walk man1 1112", "walk man2 1010"]
    assert position(player).forces["man1"].mount == "centaur1"
    before = camera.origin
    player.drag(player.spot("1210"), player.spot("1310"))
    assert (camera.origin != before, len(orders(player))) == (True, 2)


def test_neither_a_rider_nor_a_unit_that_holds_is_offered_or_warned_of_until_it_moves(player):
    set_up(player, "centaur 1110, man on centaur1, ogre 1111", "man 2007")
    click_unit(player, "ogre1")
    player.press("Space", "N")
    player.click_hex("1210")
    player.press("Enter")
    assert orders(player) == ["walk centaur1 1210", "end", "end"]
    player.press("Enter", "Enter", "Enter")
    assert "Your Centaur could still move" in player.text
    player.press("Esc")
    player.drag(player.spot("1111"), player.spot("1112"))
    player.press(*["Enter"] * 5)
    assert "Your Ogre and Centaur could still move" in player.text


def test_pointing_at_a_hex_shows_the_odds_from_it_and_the_enemys_best_reply(player):
    set_up(player, "man 1114, minotaur 1109, giant 1113", "ogre 1110, hero 1410")
    click_unit(player, "giant1")
    player.point_at(player.spot("1111"))
    assert "+2 on the Ogre, with the Minotaur: 50% to destroy" in player.text
    assert "Enemy's best: +1 by the Ogre and Hero, 55.6% to destroy it, or surely by prayer" in player.text
    player.point_at(player.spot("1115"))
    assert "on the Ogre" not in player.text
    set_up(player, "hydra 1112, man 1113, giant 1109", "goblin 1110, goblin 2007")
    click_unit(player, "hydra1")
    player.point_at(player.spot("1111"))
    assert "+4 on Goblin 1, even without it" in player.text


def test_the_panel_tells_the_same_of_where_the_unit_stands(player):
    set_up(player, "giant 1109, man 0505", "ogre 1110")
    click_unit(player, "giant1")
    assert "WHERE IT STANDS +1 on the Ogre: 33.3% to destroy Enemy's best: −1 by the Ogre, 16.7%" in player.text
    player.press("Esc")
    click_unit(player, "man1")
    assert "WHERE IT STANDS" not in player.text


def test_it_warns_of_a_hex_with_no_retreat_and_of_taking_a_friends(player):
    set_up(player, "man 1110, ogre 1011, ogre 1211, ogre 1113", "giant 1107")
    click_unit(player, "ogre3")
    player.point_at(player.spot("1111"))
    assert "Could leave your Man no retreat" in player.text
    set_up(player, "man 1010, ogre 1011, ogre 1211, ogre 1111", "giant 1107")
    click_unit(player, "man1")
    player.point_at(player.spot("1110"))
    assert "Could be left no retreat: friends are in the way" in player.text
