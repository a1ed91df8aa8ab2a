"""Goals, arrivals and breaking in the window."""

import pytest

from mythfire.battle.text.notation import parse_order
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import hex_name
from mythfire.ui.board.counters import emblem_rects, lay_out_counters
from mythfire.ui.sound import Cue
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import battle_screen, click_unit, orders, position, set_up

HILL = {"name": "The hill", "hold": ["1110", "1111"], "points": 2, "each_turn": True}
SHIPS = {"name": "The ships", "for": "west", "exit": ["0507"]}
HERO_OUT = SHIPS | {"units": ["hero1"], "points": 10}
RELIEF = {"side": "west", "turn": 1, "units": ["ogre", "man"], "at": ["0507", "0508"]}


def with_goals(player, west, east, *goals, **keys):
    return set_up(player, west, east, goals=list(goals), **{"last_turn": 6} | keys)


def end_phases(player, count):
    for _ in range(count):
        player.press("Enter")
        if player.app.router.find("End movement"):
            player.press("Enter")


def test_the_strip_and_the_briefing_tell_the_goals_and_follow_the_score(player):
    with_goals(player, "man 1110", "man 1811", HILL, {"name": "The shrine", "hold": ["1811"], "points": 5})
    assert "The hill: Its holder scores 2 points at the end of each turn." in player.text
    assert "It would be a draw, 0–0 6 turns left" in player.text
    end_phases(player, 2)
    assert "East would win, 5–2" in player.text
    assert "Score 2 ·" in player.text
    assert "Score 0 +5" in player.text
    assert "holds “The hill”" in player.text


@pytest.mark.parametrize(
    ("east", "state"),
    [
        ("man 1811", "Held by nobody. West takes it if the turn ends so."),
        ("man 1111", "Held by nobody, and contested."),
    ],
)
def test_pointing_at_a_place_explains_it(player, east, state):
    with_goals(player, "man 1110", east, HILL)
    assert state not in player.text
    player.point_at(player.spot("1111"))
    assert state in player.text


def test_pointing_at_a_banner_or_at_a_named_enemy_explains_it(player):
    with_goals(
        player, "man 0907", "hero 1411", HILL, {"name": "The king", "for": "west", "slay": "leader", "wins": True}
    )
    board = player.control("Board").rect
    banner = next(each for each in player.app.drawn_texts if each.text == "The hill" and board.contains(each.rect))
    player.point_at(banner.rect.center)
    assert "(rule G2)" in player.text
    player.point_at(player.spot("1411"))
    assert "Enemy Hero" in player.text
    assert "(rule G3). Not yet slain." in player.text


def test_a_banner_keeps_clear_of_the_counters(player):
    with_goals(player, "man 1109, man 1010, man 1108", "man 1210, man 1112, man 1211", HILL)
    camera = player.screen.board.camera
    (name,) = (each for each in player.app.drawn_texts if each.text == "The hill" and camera.area.contains(each.rect))
    assert name.rect.collidelist([each.rect for each in lay_out_counters(position(player).forces, camera)]) < 0


def test_a_banner_keeps_clear_of_a_counters_emblem(player):
    ford = {"name": "The ford", "hold": ["1110"], "points": 2}
    with_goals(player, "hero 1110", "man 1811", ford, HERO_OUT)
    camera = player.screen.board.camera
    (name,) = (each for each in player.app.drawn_texts if each.text == "The ford" and camera.area.contains(each.rect))
    (emblem,) = emblem_rects(lay_out_counters(position(player).forces, camera), {"hero1": ["arrow"]})
    assert not name.rect.inflate(120, 6).colliderect(emblem)


def test_the_chips_and_the_list_tell_what_is_at_stake(player):
    king = {"name": "The king", "for": "east", "slay": ["man1"], "wins": True}
    with_goals(player, "man 1110", "man 1811", HILL, king, briefing="Stand fast.")
    assert "The hill · West +2 this turn" in player.text
    assert "The king · wins for East" in player.text
    player.press("O")
    assert "The higher score wins after turn 6, unless a goal wins first." in player.text
    assert "If the turn ends so, West scores 2 points." in player.text
    assert "Stand fast." in player.text


@pytest.mark.parametrize(("prize", "is_warned"), [({"wins": True}, True), ({"points": 3}, False)])
def test_a_move_says_if_it_risks_the_battle(player, prize, is_warned):
    with_goals(player, "man 0910", "giant 1310, man 1410", {"name": "King", "for": "east", "slay": ["man1"]} | prize)
    click_unit(player, "man1")
    player.point_at(player.spot("1110"))
    assert "to destroy it" in player.text
    assert ("That would lose the battle" in player.text) == is_warned


def test_the_strip_warns_that_a_place_is_about_to_win(player):
    with_goals(player, "man 0507", "man 1110", {"name": "Olympus", "hold": ["1110"], "each_turn": True, "wins": True})
    assert "East is about to win" in player.text


def test_a_long_list_of_arrivals_is_counted_on_its_banner(player):
    host = RELIEF | {"turn": 3, "units": ["ogre", "minotaur", "skeleton", "goblin", "amazon"], "at": ["1110"]}
    set_up(player, "hero 0907", "man 1411", arrivals=[host])
    assert "5 units" in player.text


def test_twenty_goals_with_long_names_fit_the_smallest_window(open_game):
    goals = [
        {"name": f"{n:02} " + "W" * 57, "hold": [f"{5 + n % 10:02}{10 + n // 10}"], "points": 1} for n in range(20)
    ]
    player = with_goals(open_game((1024, 640)), "man 0510", "man 1811", *goals, breaks_at=50, arrivals=[RELIEF])
    assert player.layout_faults() == []
    player.click("More goals")
    assert player.layout_faults() == []
    player.click("Goal 20")
    assert "19 WWW" in player.text
    assert player.has("Board")


def test_the_strip_tells_how_near_an_army_is_to_breaking(player):
    played = ["end", "attack giant1 with man1 rolls 1"]
    set_up(player, "man 1109, man 0507", "giant 1110", orders=played, breaks_at=50)
    assert "Lost 50%" in player.text
    assert "West is about to break" in player.text
    end_phases(player, 3)
    assert "West's army broke" in player.text


def test_arrivals_are_offered_in_turn_and_each_takes_one_click(player):
    set_up(player, "hero 0707", "man 1811", arrivals=[RELIEF])
    player.click_hex("0907")
    assert "(rule G5)" in player.text
    player.click_hex("0508")
    player.click_hex("0507")
    assert orders(player) == ["enter ogre1 0508", "enter man2 0507"]
    player.press("Z", "K", "Enter")
    assert orders(player) == ["enter ogre1 0508", "enter man2 0507"]


def test_one_key_brings_all_arrivals_on_and_one_undo_takes_them_back(player):
    set_up(player, "hero 0707", "man 1811", arrivals=[RELIEF | {"at": ["0507"]}])
    player.press("E")
    assert not position(player).progress.to_come
    player.press("Z")
    assert orders(player) == []


def test_other_units_may_move_before_the_arrivals(player):
    set_up(player, "hero 0707", "man 1811", arrivals=[RELIEF])
    click_unit(player, "hero1")
    player.click_hex("0807")
    player.click_hex("0507")
    assert orders(player) == ["walk hero1 0807", "enter ogre1 0507"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"arrivals": [RELIEF]}, "could enter the board"),
        ({"goals": [HERO_OUT], "last_turn": 6}, "could leave the board"),
    ],
)
def test_movement_does_not_end_by_accident_even_without_reminders(open_game, keys, words):
    player = set_up(open_game(confirmations="grave"), "hero 0507", "man 1811", **keys)
    player.press("Enter")
    assert words in player.text
    assert orders(player) == []


def test_a_unit_that_has_moved_to_an_exit_leaves_with_one_key(player):
    with_goals(player, "hero 0707, man 1107", "man 1811", HERO_OUT)
    click_unit(player, "hero1")
    player.click_hex("0507")
    player.press("X")
    assert orders(player) == ["walk hero1 0507", "exit hero1"]
    assert "West would win, 10–0" in player.text
    player.press("Z")
    player.click("Leave: hero1")
    assert orders(player) == ["walk hero1 0507", "exit hero1"]


def test_a_group_that_was_moved_onto_an_exit_leaves_together_and_its_garrison_stays(player):
    with_goals(player, "man 0707, man 0708, hero 0512", "man 1811", SHIPS | {"exit": ["0507", "0508", "0512"]})
    click_unit(player, "man1")
    with player.holding_shift():
        click_unit(player, "man2")
    player.drag(player.spot("0707"), player.spot("0507"))
    player.press("X")
    assert [unit.id for unit in position(player).forces.of(position(player).first)] == ["hero1"]


def test_an_army_files_out_by_one_hex_and_its_units_survive(open_game):
    late = RELIEF | {"side": "east", "turn": 5, "at": [], "identities": {"ogre2": "Grendel"}}
    player = with_goals(open_game((1024, 640)), "hero 0508, ogre 0607, goblin 0608", "man 1811", SHIPS, arrivals=[late])
    player.press("A", "X")
    assert "0 units on the field · 3 got away · 0 points lost" in player.text
    assert "1 unit left · 2 never came" in player.text
    assert player.layout_faults() == []
    survivors = {unit.id: unit.identity for unit in battle_screen(player).session.result.survivors}
    assert survivors == dict.fromkeys(["hero1", "ogre1", "goblin1", "man1", "man2"], "") | {"ogre2": "Grendel"}
    player.click("Summary")
    player.wait_for("Never came: Ogre and Man.")
    assert player.layout_faults() == []


def test_a_side_with_units_only_to_come_breaks_no_screen(player):
    arrivals = [RELIEF | {"turn": 3}]
    with_goals(player, "hero 0507", "man 0907", HERO_OUT, HILL, arrivals=arrivals)
    player.press("X", "Enter")
    assert "East, move your army" in player.text
    click_unit(player, "man1")
    player.point_at(player.spot("1007"))
    player.press("Esc")
    end_phases(player, 2)
    assert "The Ogre arrives." in player.text
    player.press("E", "C", "Esc")
    for name in ("Menu", "Replay from the start"):
        player.click(name)
    player.press(*["Right"] * len(orders(player)))
    assert "arrives at" in player.text


def test_a_truce_goes_by_the_score(player):
    with_goals(player, "man 1110", "man 1811", {"name": "The hill", "hold": ["1110"], "points": 3, "held_by": "east"})
    player.click("Menu")
    player.click("Offer a truce")
    assert "East wins a minor victory. The score is West 0, East 3." in player.text


@pytest.mark.parametrize("order", ["enter ogre1 0508", "exit hero1"])
def test_the_hint_shows_an_entry_or_an_exit(player, monkeypatch, order):
    monkeypatch.setattr("mythfire.ai.battle.computer_player.ComputerPlayer.decide", lambda *_: parse_order(order))
    monkeypatch.setattr("mythfire.ui.screens.battle.hint.reason_for", lambda *_: "")
    with_goals(player, "hero 0507, man 1107", "man 1811", HERO_OUT, arrivals=[RELIEF])
    player.press("H")
    player.wait_for("Do it")
    player.press("H")
    assert orders(player) == [order]


def test_entries_exits_and_goals_are_animated_and_heard(open_game, monkeypatch):
    player, heard = open_game(animation="fast"), []
    monkeypatch.setattr(type(player.app.speaker), "play", lambda _, cue: heard.append(cue))
    with_goals(player, "centaur 0507, amazon on centaur1, man 1110", "man 1811", SHIPS, HILL, arrivals=[RELIEF])
    for key in ("X", "E", "Enter", "Enter", "Enter", "Enter"):
        player.press(key)
        player.wait(0.6)
    assert {Cue.DEPARTURE, Cue.SCORE, Cue.ARRIVAL, Cue.STANDARD} <= set(heard)
    assert [hex_name(unit.hex) for unit in position(player).progress.departed] == ["0507", "0507"]


def test_a_scenario_shows_its_goals_before_it_begins(open_game):
    Folder.SCENARIOS.path.mkdir()
    written(Folder.SCENARIOS.path, battle_text("man 0907", "man 1811", goals=[HILL], last_turn=6), "mine.yaml")
    player = open_game((1024, 640))
    player.click("Scenarios")
    player.wait_for("Fight")
    player.click("own/mine")
    assert "The hill: Its holder scores 2 points at the end of each turn." in player.text
    assert "2 a turn" in player.text
