"""How a new battle is won: choosing it, seeing it, and keeping it."""

import pytest

from mythfire.battle.model.board import Board
from mythfire.battle.model.setup import leader_among
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.formats.muster import Terms, WayToWin, open_muster, unfinished_musters
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage.folders import home
from mythfire.geometry.hexes import distance
from mythfire.play.matches.starting import rematch
from mythfire.play.muster.fields import FieldChoices
from tests.support import SAMPLES, battle_text, record, written
from tests.ui.screens.battle.helpers import position
from tests.ui.screens.muster.helpers import buy, clicks, placed_spot


def chosen(player, *names):
    clicks(player, "New battle", *names, "Raise the armies", "Title screen")
    return open_muster(unfinished_musters()[0])[1].setup


@pytest.mark.parametrize(
    ("names", "goals", "breaks_at", "last_turn"),
    [
        ([], [], None, None),
        (["Replacements"], [], 75, 15),
        (["Replacements", "To the death"], [], None, 15),
        (["Replacements", "Replacements"], [], None, None),
        (["Hold the center", "To the death"], [], None, None),
        (["Hold the center", "Replacements", "Replacements"], ["The center"], None, 10),
        (["Hold the center", "Tiles: 19"], ["The center"], None, 13),
        (["Kill the leader", "Last turn: minus", "Tiles: 19"], ["East’s leader", "West’s leader"], None, 14),
    ],
)
def test_the_choice_sets_goals_breaking_and_a_last_turn(player, names, goals, breaks_at, last_turn):
    setup = chosen(player, *names)
    assert ([goal.name for goal in setup.goals], setup.breaks_at, setup.last_turn) == (goals, breaks_at, last_turn)


@pytest.mark.parametrize(
    ("way", "words"),
    [
        ("Until an army breaks", "An army breaks once it has lost 75% of its points"),
        ("Hold the center", "The center: Its holder scores 2 points at the end of each turn."),
        ("Kill the leader", "Slay the enemy's leader, and guard your own"),
    ],
)
def test_the_builder_says_how_the_battle_is_won(open_game, way, words):
    player = clicks(open_game((1024, 640)), "New battle", way, "Raise the armies", "Ready")
    assert words in player.text
    assert "standard tables" not in player.text
    assert player.layout_faults() == []


def test_the_builder_says_when_the_tables_are_not_the_standard_ones(player):
    tables = (SAMPLES / "tables.yaml").read_text(encoding="utf-8")
    written(home(), tables.replace("cost: 1.5", "cost: 2.5"), "dear.yaml")
    player.drop(written(home(), "mythfire: battle 1\nmap: open-plain\ntables: dear.yaml\nwest: {}\neast: {}\n"))
    assert "differ from today’s standard tables" in clicks(player, "Ready").text


def test_the_choice_is_remembered_and_the_place_is_shown(open_game):
    clicks(open_game(), "New battle", "Hold the center", "Points: 30", "Title screen")
    player = clicks(open_game((1024, 640)), "New battle")
    assert "The center" in player.text
    assert "scores 3 points at the end of each turn" in player.text
    assert player.layout_faults() == []
    clicks(buy(clicks(player, "Raise the armies", "Ready"), "Man"), "Deploy")
    assert "The center" in player.text


def test_a_released_muster_with_replacements_is_still_to_the_death(tmp_path):
    text = (SAMPLES / "muster.yaml").read_text("utf-8").replace("replacements: false", "replacements: true")
    terms, muster = open_muster(written(tmp_path, text))
    assert (terms.replacements, terms.victory, muster.setup.breaks_at) == (True, WayToWin.DEATH, None)


def center(board):
    return FieldChoices(standard_tables()).setup(Terms(victory=WayToWin.CENTER), board).goals[0].hexes


def test_the_center_is_as_far_from_one_side_as_from_the_other():
    plain = record("man 0910", "man 1310").setup
    lake = plain.board.with_neighbors([1110])
    assert set(center(plain.board)) == lake
    flooded = Board(plain.board.map.overlaid(dict.fromkeys(lake, "lake"), ()), plain.tables.terrain)
    fields = FieldChoices(standard_tables())
    for board in [flooded, *(fields.board(Terms(fair=False, field_seed=seed, tiles=11)) for seed in range(3))]:
        place = center(board)
        west, east = (min(distance(a, b) for a in board.zones[side] for b in place) for side in Side)
        assert (abs(west - east) <= 1, len(place) >= 5, all(map(board.can_stand, place))) == (True, True, True)


def test_the_leader_shown_in_deployment_is_the_one_that_the_battle_marks(player):
    goals = [{"name": "The king", "for": "east", "slay": ["leader"], "wins": True}]
    text = battle_text("", "man 2010", goals=goals, last_turn=9).replace('{"units": [""]}', "{}")
    player.drop(written(home(), text))
    clicks(buy(clicks(player, "Ready"), "Hero", "Hero", "Pegasus"), "Deploy")
    assert "Hero, your leader" in player.text
    for place in ("0107", "0108", "0207"):
        player.click_hex(place)
    # The second Hero mounts, and the first is then moved: either would list it last.
    player.drag(placed_spot(player, "hero2"), player.spot("0207"))
    player.drag(placed_spot(player, "hero1"), player.spot("0208"))
    assert "0208 Hero, your leader" in player.text
    clicks(player, "Reveal the armies", "To battle")
    assert leader_among(position(player).setup.units, Side.WEST).hex == 208


@pytest.mark.parametrize("way", ["Until an army breaks", "Hold the center", "Kill the leader"])
def test_it_outlasts_the_muster_and_every_kind_of_rematch(player, way):
    clicks(player, "New battle", "East's seat: Easy", way, "Raise the armies")
    clicks(buy(player, "Man"), "Deploy", "Formation", "Title screen")
    terms = open_muster(unfinished_musters()[0])[1].setup
    clicks(player, "Continue", "Reveal the armies")
    first = Record(player.app.screens[-2].session.record.setup)
    assert terms.goals or terms.breaks_at
    for swap, buy_anew in ((False, False), (True, False), (True, True)):
        again = rematch(first, swap=swap, buy_anew=buy_anew)
        assert (again.goals, again.breaks_at, again.last_turn) == (terms.goals, terms.breaks_at, terms.last_turn)
