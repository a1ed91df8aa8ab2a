from fractions import Fraction

import pytest

from mythfire.battle.model.orders import End, Move
from mythfire.battle.rules import referee
from mythfire.battle.rules.forecast import outright_chance
from mythfire.battle.rules.legal_orders import LegalMoves, full_attack
from mythfire.battle.rules.movement import move
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.turn import in_combat
from mythfire.play.assist.outlook import EnemyReach, Obstacle, outlook
from tests.play.assist.positions import mingled, moving


def seen(position, unit_id, place):
    after = referee.play(position, Move(unit_id, place), lambda count: ()).position
    return outlook(position, after, after.forces[unit_id])


def names(units):
    return sorted(unit.id for unit in units)


def test_the_odds_from_a_hex_count_the_friends_already_in_place():
    (attack,) = seen(moving("man 1114, minotaur 1109, giant 1113, ogre 1213", "ogre 1110"), "giant1", 1111).attacks
    assert (names(attack.roll.attackers), attack.roll.column) == (["giant1", "minotaur1"], 2)
    assert attack.kill_chance == Fraction(1, 2)


def test_the_enemys_best_attack_is_by_all_who_can_get_there():
    danger = seen(moving("minotaur 1114, man 1115", "giant 1108, ogre 1208, ogre 1102"), "minotaur1", 1111).danger
    assert (names(danger.attackers), danger.column) == (["giant1", "ogre1"], 3)


def test_only_as_many_enemies_count_as_have_room():
    gorge = {"mountain": ["1010", "1210", "1011", "1211"]}
    position = moving("minotaur 1112, man 1113", "giant 1107, ogre 1106, cyclops 1105", terrain=gorge)
    assert names(seen(position, "minotaur1", 1110).danger.attackers) == ["cyclops1", "giant1"]


def test_a_rider_is_the_one_in_danger_when_it_is_the_dearer_loss():
    position = moving("pegasus 1114, hero on pegasus1", "giant 1108, giant 1209")
    assert names(seen(position, "pegasus1", 1111).danger.targets) == ["hero1"]


def test_out_of_every_enemys_reach_there_is_no_danger_and_no_trap():
    found = seen(moving("man 1114", "giant 1102", terrain={"lake": ["1012", "1112", "1212"]}), "man1", 1113)
    assert (found.danger, found.traps) == (None, [])


@pytest.mark.parametrize(
    ("friends", "terrain", "obstacle"),
    [
        (", ogre 1011, ogre 1111, ogre 1211", {}, Obstacle.FRIENDS),
        ("", {"lake": ["1011", "1111", "1211"]}, Obstacle.TERRAIN),
    ],
)
def test_it_warns_of_what_would_leave_the_unit_no_retreat(friends, terrain, obstacle):
    found = seen(moving("man 1010" + friends, "giant 1107", terrain=terrain), "man1", 1110)
    assert [(trap.unit.id, trap.obstacle) for trap in found.traps] == [("man1", obstacle)]


def test_it_warns_of_taking_a_friends_last_way_out():
    position = moving("man 1110, ogre 1011, ogre 1211, ogre 1113", "giant 1107")
    assert [trap.unit.id for trap in seen(position, "ogre3", 1111).traps] == ["man1"]
    assert seen(position, "ogre3", 1112).traps == []


def test_no_move_of_a_lone_enemy_makes_a_better_attack_than_was_foreseen():
    attacks = 0
    for seed in range(120):
        position = mingled(seed, (3, 1), 4)
        theirs = position
        for _ in range(2):
            theirs = referee.play(theirs, End(), lambda count: ()).position
        (enemy,) = theirs.forces.of(theirs.side)
        moves = LegalMoves(theirs, enemy)
        ends = [in_combat(each) for each in (theirs, *(move(theirs, enemy, go.to, go.flying).position for go in moves))]
        for unit in position.forces.of(position.side):
            rolls = [rolls_of(end, parts, [unit])[0] for end in ends if (parts := full_attack(end, [unit]))]
            foreseen = EnemyReach(position).best_attack_on(unit)
            best = max(((outright_chance(roll), roll.column) for roll in rolls), default=None)
            assert (foreseen and (outright_chance(foreseen), foreseen.column)) == best
            attacks += bool(best)
    assert attacks > 200


def test_an_archer_already_in_range_steps_up_to_deny_cover():
    position = moving("goblin 1110", "cyclops 1107, amazon 1009", terrain={"village": ["1110"]})
    assert outright_chance(EnemyReach(position).best_attack_on(position.forces["goblin1"])) == Fraction(5, 6)


def test_a_hero_takes_the_only_hex_if_its_second_die_is_worth_more():
    pocket = {"mountain": ["1010", "1210", "1011", "1211", "1111"]}
    position = moving("man 1110", "minotaur 1107, hero 1106", terrain=pocket)
    assert outright_chance(EnemyReach(position).best_attack_on(position.forces["man1"])) == Fraction(3, 4)
