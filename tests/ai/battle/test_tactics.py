"""What the computer does in small positions where one thing is plainly right."""

from random import Random

import pytest

from mythfire.ai.battle.movement.evaluation import Evaluator, able_to_move
from mythfire.ai.battle.movement.hill_climbing import HillClimber
from mythfire.ai.battle.movement.planning import Effort, best_plan
from mythfire.ai.battle.movement.rollouts import best_by_rollouts
from mythfire.ai.battle.players import LEVELS, make_player
from mythfire.ai.battle.situation import Placement, Plan, Situation
from mythfire.ai.battle.weights import SHREWD
from mythfire.battle.model.orders import Attack, Buy, End
from mythfire.battle.model.position import Phase
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.threats import threat_of
from mythfire.geometry.hexes import distance
from tests.support import record, tables_with

every_level = pytest.mark.parametrize("level", ["easy", "normal"])


def phase_played(battle, level):
    player = make_player(level, seed=1)
    while not isinstance(order := player.decide(battle.position), End):
        assert isinstance(battle.play(order), PlayedOrder)
    battle.play(order)
    return battle.position


def opening_attack(west, east, level="normal", **keys):
    return make_player(level, seed=1).decide(phase_played(record(west, east, **keys), level))


def attack_as_they_stand(west, east, **keys):
    return make_player("easy", seed=1).decide(record(west, east, orders=["end"], **keys).position)


@pytest.mark.parametrize("level", LEVELS)
def test_it_gangs_up(level):
    attack = opening_attack("man 0810, minotaur 0909, minotaur 0910, minotaur 0911", "ogre 1210", level)
    assert {"minotaur1", "minotaur2", "minotaur3"} <= {attacker.unit for attacker in attack.attackers}


@every_level
def test_it_closes_with_its_followers_in_command(level):
    battle = record("man 0210, giant 0310, unicorn 0309, harpy 0311", "man 2010")
    for _ in range(2):
        forces = phase_played(battle, level).forces
        assert all(in_command(forces, unit) for unit in forces)
        for _ in range(3):
            battle.play("end")
    assert all(unit.hex > 600 for unit in forces)


def test_it_makes_no_hopeless_attack():
    assert attack_as_they_stand("man 1110", "giant 1111") == End()


def test_two_goblins_join_forces():
    attack = attack_as_they_stand("goblin 1110, goblin 1112", "cyclops 1109, amazon 1111")
    assert (attack.targets, len(attack.attackers)) == (("amazon1",), 2)


def test_a_giant_spreads_its_blow_over_two_men():
    assert str(attack_as_they_stand("giant 1110", "man 1111, man 1211")) == "attack man1 man2 with giant1"


def test_a_hydra_puts_all_its_heads_where_they_tell():
    assert str(attack_as_they_stand("hydra 1110", "ogre 1111, centaur 1109")) == "attack ogre1 with hydra1*5"


def test_fire_is_aimed_through_enemies_and_never_through_friends():
    assert str(attack_as_they_stand("dragon 1110, hero 1113, centaur 0207", "man 1111, man 1109, man 1108")) == (
        "attack man2 with dragon1"
    )
    assert attack_as_they_stand("dragon 1110, cyclops 1112", "goblin 1111") == End()
    assert isinstance(attack_as_they_stand("dragon 1110, cyclops 1211", "goblin 1111"), Attack)


def test_the_prayer_is_kept_for_a_roll_that_matters():
    assert attack_as_they_stand("hero 1110", "man 1111, dragon 2010").prayer is None
    assert attack_as_they_stand("hero 1109, ogre 1110", "dragon 1111, man 2010").prayer.face == 6


def test_it_cuts_off_a_retreat():
    # The only way back from the Ogre is 1109, and a Harpy that hovers there shuts it.
    lakes = {"lake": ["1010", "1210", "1011", "1211", "1009", "1209", "1108"]}
    forces = phase_played(record("man 1113, ogre 1111, harpy 1112", "ogre 1110", terrain=lakes), "normal").forces
    assert (forces["ogre1"].hex, forces["harpy1"].hex) == (1111, 1109)


@every_level
def test_a_flier_strikes_from_the_air_at_what_cannot_hit_back(level):
    dragon = phase_played(record("man 0510, dragon 0810", "minotaur 1210"), level).forces["dragon1"]
    assert dragon.flying
    assert distance(dragon.hex, 1210) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_flier_does_not_dive_alone_among_archers(level):
    archers = "amazon 1610, amazon 1611, amazon 1710, centaur 1711"
    assert opening_attack("man 0510, pegasus 0710", archers, level) == End()


def test_hard_strikes_at_the_last_archer_to_free_its_fliers():
    west, east = "giant 1110, man 0910, roc 0810, pegasus 0809", "amazon 1111, unicorn 1109, man 2010"
    position = record(west, east, orders=["end"]).position
    targets = {level: make_player(level, seed=1).decide(position).targets for level in ("normal", "hard")}
    assert targets == {"normal": ("unicorn1",), "hard": ("amazon1",)}


def test_an_archer_shoots_from_the_woods():
    position = phase_played(record("centaur 0810", "man 1210", terrain={"woods": ["1011"]}), "normal")
    assert position.forces["centaur1"].hex == 1011


def test_the_only_leader_stays_out_of_reach():
    position = phase_played(record("man 0710, ogre 0810, ogre 0811, ogre 0809", "hero 1510, minotaur 1410"), "normal")
    for enemy in position.forces.of(Side.EAST):
        assert position.forces["man1"].hex not in threat_of(position, enemy).ground


@every_level
def test_an_archer_mounts_to_ride_at_a_far_enemy(level):
    assert phase_played(record("amazon 0210, centaur 0310", "man 2010"), level).forces["amazon1"].mount == "centaur1"


def test_a_hero_rides_and_then_dismounts_to_fight():
    attack = opening_attack("centaur 0510, hero on centaur1", "cyclops 1310")
    assert "hero1" in {attacker.unit for attacker in attack.attackers}


def test_it_retreats_toward_its_leader():
    battle = record("ogre 1110", "ogre 1111, man 1512", orders=["end", "attack ogre2 with ogre1 rolls 4"])
    assert str(make_player("easy", seed=1).decide(battle.position)) == "retreat ogre2 1212"


def test_replacements_come_with_a_leader():
    battle = record("man 1110", "man 2010", replacements=True, points=60, orders=["end"] * 4)
    assert battle.position.phase is Phase.REPLACEMENT
    forces = phase_played(battle, "easy").forces
    assert sum(isinstance(step.order, Buy) for step in battle.steps) > 1
    assert all(in_command(forces, unit) for unit in forces)


def test_a_side_that_is_losing_on_the_clock_comes_within_reach():
    def distance_kept(quiet_turns):
        orders = ["end", "attack ogre1 with man2 rolls 1", "end", *["end"] * (2 + 4 * quiet_turns)]
        battle = record("man 0710, man 1411", "ogre 1410, man 1510", orders=orders)
        return distance(phase_played(battle, "normal").forces["man1"].hex, 1410)

    assert distance_kept(quiet_turns=0) > 4 >= distance_kept(quiet_turns=8)


def test_a_side_that_is_losing_comes_within_reach_as_the_last_turn_nears():
    def distance_kept(last_turn):
        orders = ["end", "attack ogre1 with man2 rolls 1", "end", "end", "end"]
        battle = record("man 0710, man 1411", "ogre 1410, man 1510", orders=orders, last_turn=last_turn)
        return distance(phase_played(battle, "normal").forces["man1"].hex, 1410)

    assert distance_kept(last_turn=12) > 4 >= distance_kept(last_turn=3)


def test_a_side_that_is_winning_sits_out_the_last_turns_but_not_a_lull():
    def distance_kept(**clock):
        orders = ["end", "attack man4 with man2 rolls 6", "end", *["end"] * (2 + 4 * 11)]
        battle = record("man 0710, man 0311", "ogre 1410, man 1510, man 0312", orders=orders, **clock)
        return distance(phase_played(battle, "normal").forces["man1"].hex, 1410)

    assert distance_kept(last_turn=14) > 4 >= distance_kept()


def test_it_fights_with_a_creature_from_the_players_own_tables():
    sling = {"strength": 3, "range": [4, 4]}
    slinger = {"cost": 2, "size": "small", "defense": 1, "walk": 3, "traits": ["self-directed"], "attacks": [sling]}
    attack = opening_attack("slinger 0610", "man 1210", tables=tables_with(creatures={"slinger": slinger}))
    assert str(attack) == "attack man1 with slinger1"


def test_it_knows_that_a_stubborn_foe_with_nowhere_to_go_is_not_trapped_by_a_short_retreat():
    stubborn = {"cost": 3, "size": "medium", "defense": 3, "walk": 4, "traits": ["steadfast"]}
    tables = tables_with(creatures={"mule": stubborn | {"cost": 3.5}, "lamb": stubborn | {"traits": []}})
    lakes = {"lake": ["1009", "1108", "1209", "1012", "1112", "1212"]}
    attack = attack_as_they_stand("ogre 1110", "mule 1109, lamb 1111", tables=tables, terrain=lakes)
    assert attack.targets == ("lamb1",)


@pytest.mark.parametrize("best", range(3))
def test_the_rollouts_pick_the_plan_that_fares_best(best):
    """A Giant can strike a lone Ogre, stand idle, or back away."""
    position = record("giant 0910, man 0810", "ogre 1110, man 1911, cyclops 1910").position
    situation = Situation(position)
    idle, giant = Plan.standing_still(situation), situation.by_id["giant1"]
    plans = [idle, idle.with_piece(giant, Placement(709, False))]
    plans.insert(best, strike := idle.with_piece(giant, Placement(1010, False)))
    assert best_by_rollouts(plans, SHREWD, 24, Random(1), lambda: False) is strike


def test_without_rollouts_the_climb_that_scores_best_is_played(monkeypatch):
    climbed, climb = [], HillClimber.climb
    monkeypatch.setattr(HillClimber, "climb", lambda *given: climbed.append(climb(*given)) or climbed[-1])
    position = record("hero 0810, ogre 0909, giant 0911, amazon 0811", "ogre 1210, man 1311, cyclops 1309").position
    evaluator = Evaluator(position, able_to_move(position), SHREWD)
    plan = best_plan(evaluator, Effort(SHREWD, drafts=8, climbs=6, tries=3), Random(1), lambda: False)
    scores = sorted(map(evaluator.score, climbed))
    assert scores[0] < scores[-1] == evaluator.score(plan)


def test_it_keeps_its_best_piece_from_a_prayer_that_is_unspent():
    tables = tables_with(creatures={"cyclops": tables_with()["creatures"]["cyclops"] | {"cost": 5}})

    def is_within_reach(level, prayed=()):
        battle = record("cyclops 0410, man 0310", "hippogriff 1510, hero on hippogriff1, skeleton 0910", tables=tables)
        battle.position = battle.position._replace(prayed=frozenset(prayed))
        after = phase_played(battle, level)
        return after.forces["cyclops1"].hex in threat_of(after, after.forces["hippogriff1"]).ground

    assert not is_within_reach("normal")
    assert not is_within_reach("hard")
    assert is_within_reach("normal", prayed=[Side.EAST])


def test_easys_fast_units_wait_for_the_main_body():
    battle = record("man 0310, giant 0410, ogre 0411, centaur 0309, centaur 0311", "man 2010")
    for _ in range(2):
        army = phase_played(battle, "easy").forces.of(Side.WEST)
        for _ in range(3):
            battle.play("end")
    assert min(unit.hex for unit in army) > 600
    assert max(distance(one.hex, other.hex) for one in army for other in army) <= 5
