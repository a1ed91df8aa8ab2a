"""From an encounter to a battle, and from its end to a report."""

from dataclasses import replace
from itertools import count

import pytest

from mythfire.battle.model.orders import Resign, Truce
from mythfire.battle.model.position import Ending
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.campaign.model.orders import Report
from mythfire.campaign.record import KeptBattle
from mythfire.common import limits
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
from mythfire.geometry.hexes import distance
from mythfire.mapgen.themes import THEMES
from mythfire.play.campaign.battles import battle_setup, report_of, settle
from mythfire.play.session import BattleResult
from tests.encounters import BRASIDAS, CLEON, TABLES, WAR, meeting
from tests.support import written

WEST, EAST = Side
NORMAL = dict.fromkeys(Side, Seat.NORMAL)


def identities(setup, side):
    return sorted((unit.creature.kind, unit.identity) for unit in setup.units if unit.side is side)


def settled(encounter, seed=1):
    record = settle(battle_setup(WAR, encounter, 1, seed), NORMAL, seed)
    return record, report_of(BattleResult.of(record.position), encounter)


def test_a_general_takes_the_field_as_a_hero_with_a_man_for_each_point_of_skill():
    setup = battle_setup(WAR, meeting("man ogre", "man", generals=(BRASIDAS, None)), 2, 1)
    assert identities(setup, WEST) == [
        ("hero", "brasidas"),
        ("man", ""),
        ("man", ""),
        ("man", "man1"),
        ("ogre", "ogre1"),
    ]
    assert identities(setup, EAST) == [("man", "man2")]
    assert setup.title == "The Battle of Plataea, year 2"
    assert "under Brasidas, marches on Plataea. Ajax's host, without a general," in setup.briefing
    assert (setup.seed, setup.match, setup.first) == (None, None, WEST)


def test_a_rider_starts_mounted_and_both_keep_their_identities():
    setup = battle_setup(WAR, meeting("amazon unicorn", "man"), 1, 1)
    rider = next(unit for unit in setup.units if unit.identity == "amazon1")
    assert setup.units_by_id[rider.mount].identity == "unicorn1"


@pytest.mark.parametrize("attacker", Side)
@pytest.mark.parametrize("country", THEMES)
def test_the_host_that_stands_holds_a_town_nearer_its_own_side(country, attacker):
    setup = battle_setup(WAR, meeting("man", "man", attacker=attacker, country=country), 1, 3)
    [town] = setup.goals
    away = {side: min(distance(a, b) for a in town.hexes for b in setup.board.zones[side]) for side in Side}
    assert (town.held_by, town.wins, town.each_turn) == (attacker.enemy, True, False)
    assert {setup.board.terrain[place].name for place in town.hexes} == {"town", "village"}
    assert away[attacker.enemy] < away[attacker]


def test_the_field_grows_with_the_larger_force_and_follows_from_its_seed():
    small, large = meeting("man", "man"), meeting("man", "giant " * 5)
    assert len(battle_setup(WAR, small, 1, 1).board.hexes) < len(battle_setup(WAR, large, 1, 1).board.hexes)
    assert battle_setup(WAR, small, 1, 1) == battle_setup(WAR, small, 1, 1) != battle_setup(WAR, small, 1, 2)


@pytest.mark.parametrize(
    ("west", "east"), [("goblin", "goblin"), ("roc harpy", "harpy icarus"), ("goblin " * 80, "man")]
)
def test_any_host_makes_a_battle_that_can_be_saved_and_opened(tmp_path, west, east):
    encounter = meeting(west, east, generals=(BRASIDAS, None))
    setup = battle_setup(WAR, encounter, 1, 1)
    assert {unit.identity for unit in setup.units} >= {troop.id for side in Side for troop in encounter.hosts[side]}
    opened = open_battle(written(tmp_path, save_text(Record(setup)))).setup
    assert (replace(opened, board=setup.board), opened.board.terrain) == (setup, setup.board.terrain)


def test_the_cheapest_of_too_many_units_stay_out_of_the_battle(monkeypatch):
    monkeypatch.setattr(limits, "UNITS_A_SIDE", 3)
    setup = battle_setup(WAR, meeting("man", "goblin ogre goblin man"), 1, 1)
    assert identities(setup, EAST) == [("hero", "cleon"), ("man", "man2"), ("ogre", "ogre1")]


def test_tables_without_towns_still_give_a_place_to_hold():
    bare = replace(WAR, tables=replace(TABLES, terrain={"clear": TABLES.terrain["clear"]}))
    setup = battle_setup(bare, meeting("ogre ogre", "goblin", country="settled"), 1, 1)
    assert settle(setup, NORMAL, 1).position.outcome.winner is WEST


@pytest.mark.parametrize(("order", "winner"), [(Resign(EAST), WEST), (Resign(WEST), EAST), (Truce(), EAST)])
def test_a_retreat_or_a_truce_costs_no_lives(order, winner):
    encounter = meeting("man", "man")
    record = Record(battle_setup(WAR, encounter, 1, 1))
    record.play(order)
    assert report_of(BattleResult.of(record.position), encounter) == Report(winner)


def test_a_report_names_the_fallen_troops_and_generals_but_not_their_soldiers():
    encounter = meeting("man ogre", "man", generals=(BRASIDAS, CLEON))
    record = Record(battle_setup(WAR, encounter, 1, 1))
    record.play(Resign(WEST))
    fallen = tuple(unit for unit in record.setup.units if unit.side is WEST and unit.identity != "ogre1")
    report = report_of(replace(BattleResult.of(record.position), fallen=fallen), encounter)
    assert str(report) == "result east fallen man1 brasidas"


def test_a_settled_battle_follows_from_its_seed_and_can_be_replayed():
    encounter = meeting("man minotaur", "man ogre")
    (record, report), (_, again) = settled(encounter), settled(encounter)
    assert report == again
    assert KeptBattle.of(record).replay().position[1:] == record.position[1:]


def test_a_march_takes_the_town_from_fliers_that_it_cannot_hit():
    record, report = settled(meeting("ogre", "harpy", generals=(BRASIDAS, None)))
    assert (report.winner, record.position.outcome.cause) == (WEST, Ending.GOAL)


def test_a_worsted_host_retreats_and_saves_its_survivors():
    encounter = meeting("ogre ogre minotaur minotaur centaur", "man man man man man")
    record, report = settled(encounter)
    assert (report.winner, record.position.outcome.cause) == (WEST, Ending.RESIGNATION)
    assert any(troop.id not in report.fallen for troop in encounter.hosts[EAST])


def test_settling_stops_when_it_is_told_to():
    asked = count()
    record = settle(battle_setup(WAR, meeting("man", "man"), 1, 1), NORMAL, 1, lambda: next(asked) > 5)
    assert record.position.outcome is None
    assert len(record.steps) <= 6
