"""A muster from end to end: its secrets, its way back, and what is kept of it."""

import pygame
import pytest

from mythfire.battle.rules.armies import cost_of
from mythfire.files.formats.muster import unfinished_musters
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import click_unit, orders, position
from tests.ui.screens.muster.helpers import buy, clicks, deploying, placed, placed_spot


def test_from_the_title_screen_through_two_armies_to_the_first_move(player):
    player.click("New battle")
    for box, name in (("West's player", "No"), ("East's player", "Ἕκτωρ: ../x")):
        player.click(box)
        player.type(name)
    clicks(player, "Field: Designed maps", "open-plain", "Raise the armies")
    assert "No, take the screen" in player.text
    clicks(buy(clicks(player, "Ready"), "Centaur", "Hero", "Ogre"), "Deploy")
    player.click_hex("0207")
    player.click_at(placed_spot(player, "hero1"))
    player.click("Carry the Hero")
    player.drag(player.control("ogre1").rect.center, player.spot("0208"))
    clicks(player, "Done, pass to Ἕκτωρ", "Ready", "Suggest", "Deploy", "Formation", "Reveal the armies")

    start = position(player)
    assert f"The die shows {start.setup.first_roll}, so {start.setup.name_of(start.side)} goes first." in player.text
    assert [(unit.id, unit.hex, unit.mount) for unit in start.forces.of(start.setup.units[0].side)] == [
        ("centaur1", 207, None),
        ("hero1", 207, "centaur1"),
        ("ogre1", 208, None),
    ]
    east = start.setup.units[3:]
    assert cost_of(unit.creature for unit in east) == 20
    assert {unit.hex for unit in east} <= start.board.zones[east[0].side]

    clicks(player, "To battle", "Next unit")
    while not (reach := player.screen.display.phase.selection.single.reach - {unit.hex for unit in start.forces}):
        player.click("Next unit")
    player.click_hex(min(reach))
    if player.has("Move anyway"):
        player.click("Move anyway")
    assert orders(player)[0].endswith(f"{min(reach):04d}")
    assert unfinished_musters() == []


def test_the_hand_over_looks_the_same_whatever_the_secret(open_game):
    pictures = []
    for army in (("Hero", "Giant"), ("Amazon",)):
        player = clicks(deploying(open_game(), *army), "Formation", "Done, pass")
        player.point_at((5, 400))
        pictures.append(player.picture())
        player.click("Title screen")
    assert pictures[0] == pictures[1]


def test_back_loses_nothing_and_stops_at_the_last_hand_over(player):
    clicks(buy(clicks(player, "New battle", "Raise the armies", "Ready"), "Hero", "Giant"), "Deploy", "Formation")
    west = placed(player)
    clicks(player, "Back", "Back", "Back", "Raise the armies", "Ready", "Deploy")
    assert placed(player) == west
    clicks(buy(clicks(player, "Done, pass", "Ready"), "Man"), "Back", "Back")
    assert "East, take the screen" in player.text
    assert "army is sealed" in player.text
    player.click("Ready")
    assert "1 of 20 points" in player.text


def test_a_muster_survives_closing_the_window_and_resumes_behind_a_hand_over(open_game):
    first = deploying(open_game(), "Pegasus", "Hero", "Harpy", "Man")
    first.click("Formation")
    before = placed(first)
    first.post(pygame.QUIT)
    first.frame()
    later = clicks(open_game(), "Continue")
    assert "West, take the screen" in later.text
    later.click("Ready")
    assert placed(later) == before


def test_a_scenario_musters_only_the_side_without_units(player, tmp_path):
    text = battle_text("man 0207", "").replace('east: {"units": [""]}', "east: {points: 10}")
    player.drop(written(tmp_path, text))
    assert "East, take the screen You have 10 points" in player.text
    clicks(buy(clicks(player, "Ready"), "Man"), "Deploy")
    player.click_hex("2007")
    clicks(player, "Reveal the armies", "To battle")
    click_unit(player, "man1")
    player.click_hex("0307")
    assert [(unit.id, unit.hex) for unit in position(player).forces] == [("man1", 307), ("man2", 2007)]


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440)])
def test_nothing_is_cut_off_or_overlaps(open_game, size):
    player = clicks(open_game(size), "New battle", "West's player")
    player.type("Ἀλέξανδρος Великий " * 3)
    steps = ("Handicap", "Replacements", "Field: Designed", "Raise the armies", "Ready", "Suggest", "Chimera", "Close")
    steps += ("Load", "Back", "Deploy", "Formation", "Done, pass", "Ready", "Suggest", "Deploy", "Formation", "Reveal")
    for name in steps:
        player.click(name)
        assert player.layout_faults() == [], f"after {name}"


def test_the_track_leaves_out_the_computers_steps(player):
    assert "East deploys" in clicks(player, "New battle").text
    assert "East deploys" not in clicks(player, "East's seat: Easy").text


def test_the_reveal_gives_each_armys_size_and_names_its_counters(player):
    clicks(deploying(player, "Man", "Man"), "Formation", "Done, pass", "Ready")
    clicks(buy(player, "Hero"), "Deploy", "Formation", "Reveal")
    assert "2 units · 2 points" in player.text
    name = next(writing.rect for writing in player.app.drawn_texts if writing.text == "West")
    player.point_at((name.left + 20, name.centery + 38))
    assert "2 Men" in player.text
