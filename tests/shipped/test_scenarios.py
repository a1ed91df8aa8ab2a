"""The shipped scenarios and armies."""

from functools import cache

import pytest

from mythfire.battle.model.goals import LEADER, ExitGoal, HoldGoal, SlayGoal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Forces
from mythfire.battle.rules.armies import Army, army_faults, cost_of
from mythfire.battle.rules.leadership import in_command
from mythfire.files.formats.army import read_army
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.header import open_document
from mythfire.files.formats.tables import standard_tables
from mythfire.geometry.hexes import distance
from mythfire.mapgen.map_checks import check_map
from tests.shipped.files import ARMIES, SCENARIOS, is_fair

QUICK = ["the-ford", "dragons-pass", "wings-over-the-marsh"]
OPEN_TO_BOTH = ["skirmish", "the-apple-of-discord"]
PLACED = [name for name in SCENARIOS if name not in OPEN_TO_BOTH]
TO_THE_DEATH = ["hector-and-jason", "skirmish"]
LONGEST_BRIEFING = 330
MOST_FOLLOWERS = 6


@cache
def setup_of(name):
    return open_battle(SCENARIOS[name]).setup


def army_of(setup, side):
    units = [*setup.units, *(unit for arrival in setup.arrivals for unit in arrival.units)]
    return Army("", setup.players[side].points, tuple(unit.creature for unit in units if unit.side is side))


def hits_fliers(army):
    return sum(weapon.strength for creature in army.creatures for weapon in creature.attacks if weapon.air) >= 1


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_has_a_short_briefing_a_sound_field_and_fresh_dice(name):
    battle = open_battle(SCENARIOS[name])
    assert battle.setup.title
    assert 0 < len(battle.setup.briefing) <= LONGEST_BRIEFING
    assert check_map(battle.setup.board) == []
    assert battle.setup.seed is None
    assert battle.setup.first_roll is None


@pytest.mark.parametrize("name", PLACED)
def test_a_placed_army_with_its_arrivals_is_legal_and_its_points_are_its_cost_rounded_up(name):
    setup = setup_of(name)
    for side in set(Side).difference(setup.sides_without_units):
        army = army_of(setup, side)
        assert army_faults(army) == []
        assert cost_of(army.creatures) > army.points - 10


def test_only_the_board_games_own_opening_leaves_a_flier_unanswered():
    unanswered = [
        name
        for name in PLACED
        for side in Side
        if any(creature.fly for creature in army_of(setup_of(name), side.enemy).creatures)
        and not hits_fliers(army_of(setup_of(name), side))
    ]
    assert unanswered == ["hector-and-jason"]


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name not in TO_THE_DEATH])
def test_each_side_has_a_goal_of_its_own_to_fight_for(name):
    assert all(any(goal.is_open_to(side) for goal in setup_of(name).goals) for side in Side)


def test_the_scenarios_use_every_kind_of_goal():
    setups = [setup_of(name) for name in SCENARIOS]
    goals = [goal for setup in setups for goal in setup.goals]
    assert {goal.each_turn for goal in goals if isinstance(goal, HoldGoal)} == {True, False}
    assert {LEADER in goal.units for goal in goals if isinstance(goal, SlayGoal)} == {True, False}
    assert {bool(goal.units) for goal in goals if isinstance(goal, ExitGoal)} == {True, False}
    assert any(setup.arrivals for setup in setups)
    assert any(setup.breaks_at for setup in setups)
    assert [name for name in SCENARIOS if not setup_of(name).goals] == TO_THE_DEATH


@pytest.mark.parametrize("name", PLACED)
def test_everyone_starts_in_command(name):
    setup = setup_of(name)
    forces = Forces.on(setup.board.grid, setup.units)
    assert [unit.id for unit in forces if not in_command(forces, unit)] == []


@pytest.mark.parametrize("name", QUICK)
def test_a_quick_battle_starts_close(name):
    setup = setup_of(name)
    assert all(cost_of(unit.creature for unit in setup.units if unit.side is side) <= 20 for side in Side)
    assert min(distance(a.hex, b.hex) for a in setup.units for b in setup.units if a.side is not b.side) <= 7


@pytest.mark.parametrize("names", [QUICK, [name for name in PLACED if name not in QUICK]], ids=["quick", "the rest"])
def test_every_creature_takes_the_field(names):
    assert {unit.creature.kind for name in names for unit in setup_of(name).units} == set(standard_tables().creatures)


def test_the_scenarios_run_from_a_skirmish_to_an_afternoon():
    points = [{player.points for player in setup_of(name).players.values()} for name in PLACED]
    assert len(points) >= 12
    assert {10} in points
    assert {60} in points
    assert any(len(handicap) == 2 for handicap in points)


def test_battles_with_replacements_have_a_last_turn():
    last_turns = [setup_of(name).last_turn for name in PLACED if setup_of(name).replacements]
    assert last_turns
    assert None not in last_turns


@pytest.mark.parametrize("name", OPEN_TO_BOTH)
def test_where_both_armies_are_bought_the_field_is_fair(name):
    assert setup_of(name).sides_without_units == list(Side)
    assert is_fair(setup_of(name).board)


@pytest.mark.parametrize("path", ARMIES, ids=lambda path: path.stem)
def test_a_ready_made_army_spends_its_points_is_led_and_hits_fliers(path):
    army = read_army(open_document(path), standard_tables())
    leaders = sum(creature.leads > 0 for creature in army.creatures)
    followers = sum(not creature.leads and Trait.SELF_DIRECTED not in creature.traits for creature in army.creatures)
    assert cost_of(army.creatures) >= army.points - 1
    assert followers <= MOST_FOLLOWERS * leaders
    assert hits_fliers(army)


def test_there_is_an_army_for_every_ten_points_up_to_sixty():
    points = {read_army(open_document(path), standard_tables()).points for path in ARMIES}
    assert points >= set(range(10, 61, 10))
