from random import Random

import pytest

from mythfire.battle.model.events import Moved
from mythfire.battle.rules import referee
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.movement import stopped_by
from mythfire.geometry.hexes import distance
from mythfire.play.assist.course import as_far_as_it_can, place_to_strike
from mythfire.play.assist.group_move import GroupPlanner, MoveMode
from tests.play.assist.positions import mingled, moving


def planned(position, goal, mode=MoveMode.MARCH, only=None):
    units = [unit for unit in position.forces.of(position.side) if not unit.mount and (not only or unit.id in only)]
    return GroupPlanner(position, units).plan(goal, mode)


def hexes(plan):
    return {unit.id: unit.hex for unit in plan.after.forces.of(plan.after.side)}


def test_a_group_keeps_its_shape_at_the_pace_of_its_slowest():
    plan = planned(moving("man 1114, ogre 1013, unicorn 1213", "man 2007"), 1102)
    assert hexes(plan) == {"man1": 1111, "ogre1": 1010, "unicorn1": 1210}


def test_its_center_stops_on_a_goal_that_is_near():
    plan = planned(moving("ogre 1113, man 1114, ogre 1115", "man 2007"), 1112)
    assert hexes(plan) == {"ogre1": 1111, "man1": 1112, "ogre2": 1113}


def test_followers_set_out_before_the_leader_that_would_leave_them_behind():
    plan = planned(moving("man 1111, ogre 1113", "man 2007"), 1102)
    assert [str(order) for order in plan.orders] == ["walk ogre1 1110", "walk man1 1108"]


def test_at_a_run_the_quick_go_ahead_but_a_leader_keeps_the_slow_in_command():
    plan = planned(
        moving("pegasus 1116 flying, hero on pegasus1, ogre 1117, centaur 1216", "man 2007"), 1101, MoveMode.RUN
    )
    assert (hexes(plan)["ogre1"], hexes(plan)["hero1"], hexes(plan)["centaur1"]) == (1114, 1110, 1210)


def test_followers_without_their_leader_go_only_as_far_as_it_commands():
    plan = planned(moving("man 1114, goblin 1113, goblin 1213", "man 2007"), 1102, only=["goblin1", "goblin2"])
    assert [distance(order.to, 1114) for order in plan.orders] == [3, 3]
    assert plan.waits_for_a_leader


def test_one_out_of_command_rolls_no_die_but_follows_a_leader_that_comes_by():
    position = moving("man 1116, ogre 1111, ogre 0505", "man 2007")
    assert [order.unit for order in planned(position, 1101).orders] == ["man1", "ogre1"]


def test_it_goes_round_a_lake():
    bay = ["0912", "0911", "1011", "1110", "1211", "1311", "1312"]
    position = moving("centaur 1112, centaur 1113", "man 2007", terrain={"lake": bay})
    for _ in range(5):
        position = planned(position, 1105).after.in_phase(1, position.phase, position.side)
    assert all(distance(unit.hex, 1105) <= 1 for unit in position.forces.of(position.side))


def test_it_stops_short_of_a_zone_and_says_so_until_it_is_told_to_charge():
    position = moving("man 1114, minotaur 1113, cyclops 1214", "ogre 1110")
    assert planned(position, 1106).stops_short_of_a_zone
    assert min(distance(place, 1110) for place in hexes(planned(position, 1106)).values()) == 2
    charged = hexes(planned(position, 1110, MoveMode.CHARGE))
    assert [distance(charged[each], 1110) for each in ("man1", "minotaur1")] == [1, 1]
    assert distance(charged["cyclops1"], 1110) in (2, 3)


def test_in_a_charge_the_one_hex_that_a_slow_unit_can_reach_is_left_to_it():
    charged = hexes(planned(moving("minotaur 1212, giant 1113, man 1213", "ogre 1110"), 1110, MoveMode.CHARGE))
    assert charged["giant1"] == 1111
    assert distance(charged["minotaur1"], 1110) == 1


def test_a_unit_in_a_fight_stays_in_it_while_the_rest_advance_and_comes_along_when_they_fall_back():
    position = moving("man 1113, minotaur 1111", "ogre 1110")
    assert hexes(planned(position, 1104))["minotaur1"] == 1111
    assert hexes(planned(position, 1118))["minotaur1"] == 1115


@pytest.mark.parametrize("mode", list(MoveMode))
def test_any_group_sent_anywhere_gives_plain_legal_moves(mode):
    moves = 0
    for seed in range(150):
        chance = Random(seed)
        start = position = mingled(seed, (chance.randint(2, 22), chance.randint(1, 4)), chance.randint(4, 7))
        own = [unit.id for unit in start.forces.of(start.side) if not unit.mount]
        members = chance.sample(own, chance.randint(2, len(own)))
        plan = planned(start, chance.choice(start.board.hexes), mode, members)
        pace = GroupPlanner(start, [start.forces[each] for each in members]).pace
        for order in plan.orders:
            played = referee.play(position, order, lambda count: pytest.fail("a die was rolled"))
            ((before, after),) = [(event.before, event.after) for event in played.events if isinstance(event, Moved)]
            assert before.id in members
            assert (after.flying, after.mount) == (before.flying, None)
            assert mode is MoveMode.CHARGE or not stopped_by(position, after, after.hex, after.flying)
            assert mode is not MoveMode.MARCH or distance(before.hex, after.hex) <= pace
            position, moves = played.position, moves + 1
        assert position == plan.after
        for unit_id in members if mode is not MoveMode.CHARGE else ():
            was_led = in_command(start.forces, start.forces[unit_id])
            assert in_command(position.forces, position.forces[unit_id]) or not was_led
    assert moves > 600


def test_a_lone_unit_takes_the_road_when_that_gets_it_farther():
    swamp = [f"{column:02d}{row:02d}" for column in range(9, 14) for row in range(8, 13)]
    road = ["1113", "1213", "1212", "1211", "1210", "1209", "1208"]
    position = moving("man 1113", "man 2007", terrain={"swamp": swamp}, roads=[road])
    assert as_far_as_it_can(position, position.forces["man1"], 1104, False) == 1210


def test_a_lone_unit_that_can_get_no_nearer_stays():
    position = moving("man 1111", "man 2007", terrain={"lake": ["1110"]})
    assert as_far_as_it_can(position, position.forces["man1"], 1110, False) is None


def test_an_archer_sent_at_an_enemy_shoots_from_shelter_and_out_of_its_reach():
    position = moving("amazon 1114", "ogre 1110", terrain={"woods": ["1212"]})
    assert place_to_strike(position, position.forces["amazon1"], position.forces["ogre1"], False) == 1212


def journey(position, goal, mode, turns=12):
    for _ in range(turns):
        position = position._replace(forces=planned(position, goal, mode).after.forces)
    return max(distance(unit.hex, goal) for unit in position.forces.of(position.side))


@pytest.mark.parametrize("mode", [MoveMode.MARCH, MoveMode.RUN])
def test_all_go_round_the_same_side_of_a_lake(mode):
    plain = moving("man 1115", "man 2007").board
    lake = [f"{place:04d}" for place in plain.hexes if distance(place, 1110) <= 2]
    assert journey(moving("man 1115, ogre 1015, ogre 1215", "man 2007", terrain={"lake": lake}), 1103, mode) <= 2


def test_a_road_along_a_ridge_is_no_way_across_it():
    ridge = [f"11{row:02d}" for row in range(17)]
    position = moving("man 0908, ogre 0909", "man 2007", terrain={"mountain": ridge}, roads=[ridge])
    assert journey(position, 1408, MoveMode.MARCH) <= 1


def test_a_leader_does_not_count_on_a_follower_taking_its_own_hex():
    position = moving("man 1112, ogre 1115, minotaur 1109", "man 2007")
    assert journey(position, 1103, MoveMode.RUN, turns=4) <= 3


def test_a_stray_that_cannot_move_does_not_pull_the_groups_center():
    assert hexes(planned(moving("man 0810, ogre 0811, goblin 1804", "man 2007"), 1010))["man1"] == 1010


def test_a_flier_on_foot_goes_round_the_same_end_of_a_long_lake_as_the_rest():
    lake = [f"09{row:02d}" for row in range(7, 14)] + [f"10{row:02d}" for row in range(8, 13)]
    army = "hero 0710, ogre 0809, giant 0810, minotaur 0811, griffin 0712"
    assert journey(moving(army, "man 2107", terrain={"lake": lake}), 1410, MoveMode.MARCH) <= 3


def test_one_on_a_ridge_road_can_go_down_either_side_where_one_below_cannot_cross():
    ridge = [f"{place:04d}" for place in moving("man 1110", "man 2007").board.hexes if place // 100 == 11]
    position = moving("amazon 1110, amazon 0910", "man 2007", terrain={"mountain": ridge}, roads=[ridge])
    assert [place // 100 for place in hexes(planned(position, 1510, MoveMode.RUN)).values()] == [15, 10]
