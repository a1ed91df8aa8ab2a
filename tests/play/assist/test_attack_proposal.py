from itertools import product

from mythfire.battle.model.position import Phase
from mythfire.battle.rules import referee
from mythfire.battle.rules.legal_orders import attack_order, full_attack
from mythfire.battle.rules.targeting import why_not_together
from mythfire.play.assist.attack_proposal import propose_attack, surplus_attackers, ways_to_join, weighed
from mythfire.play.assist.attack_sharing import best_attack_on_each, contested, shared_attacks
from tests.play.assist.positions import fighting, mingled


def written(attack):
    return str(attack_order(attack.parts, attack.roll.targets))


def proposed(west, east, target, **keys):
    position = fighting(west, east, **keys)
    return written(propose_attack(position, [position.forces[target]]))


def melees():
    for seed in range(60):
        position = mingled(seed, (7, 5), 2)
        yield position.in_phase(1, Phase.COMBAT, position.side)


def test_a_hydra_that_changes_nothing_stays_out_and_is_surplus_if_it_is_put_in():
    position = fighting("giant 1109, hydra 1111", "minotaur 1110")
    target = [position.forces["minotaur1"]]
    assert written(propose_attack(position, target)) == "attack minotaur1 with giant1"
    assert surplus_attackers(position, full_attack(position, target), target) == {position.forces["hydra1"]}


def test_of_two_that_would_do_it_is_the_one_that_cannot_be_harmed():
    assert proposed("ogre 1109, cyclops 1112", "giant 1110", "giant1", terrain={"city": ["1110"]}).endswith("cyclops1")


def test_a_hero_joins_for_its_second_die():
    assert proposed("giant 1109, hero 1111", "minotaur 1110", "minotaur1").endswith("giant1 hero1")


def test_fire_joins_to_burn_another_enemy_and_stays_out_to_spare_a_friend():
    assert "dragon1" in proposed("giant 1010, dragon 1109", "man 1110, man 1111", "man1")
    assert "dragon1" not in proposed("giant 1010, dragon 1109, ogre 1111", "man 1110", "man1")


def test_of_two_that_would_do_it_is_the_one_that_drives_the_target_into_a_lake():
    lakes = {"lake": ["1011", "1111", "1211"]}
    assert proposed("giant 1010, giant 1109", "man 1110", "man1", terrain=lakes).endswith("giant2")


def test_no_other_choice_of_attackers_is_better_and_none_of_those_chosen_is_surplus():
    tried = 0
    for position in melees():
        for attack in best_attack_on_each(position):
            targets = attack.roll.targets
            assert referee.check(position, attack_order(attack.parts, targets)) is None
            assert not surplus_attackers(position, attack.parts, targets)
            for picks in product(*([None, *ways] for ways in ways_to_join(position, targets).values())):
                if not why_not_together(parts := list(filter(None, picks)), targets):
                    assert weighed(position, parts, targets).merit[:2] <= attack.merit[:2]
                    tried += 1
    assert tried > 1000


def test_two_attacks_that_count_on_one_giant_say_so_but_a_hydra_has_heads_for_both():
    position = fighting("giant 1110, hydra 1510", "man 1109, man 1111, man 1509, man 1511")
    attacks = best_attack_on_each(position)
    assert [[unit.id for unit in contested(position, each, attacks)] for each in attacks] == [["giant1"]] * 2 + [[], []]


def test_the_attackers_are_shared_out_so_that_both_enemies_are_attacked():
    position = fighting("giant 1110, ogre 1108", "man 1109, man 1111")
    assert sorted(map(written, shared_attacks(position))) == ["attack man1 with ogre1", "attack man2 with giant1"]


def test_shared_attacks_never_compete():
    attacks = 0
    for position in melees():
        shared = shared_attacks(position)
        targets = [target for attack in shared for target in attack.roll.targets]
        assert len(targets) == len(set(targets))
        assert not any(contested(position, attack, shared) for attack in shared)
        attacks += len(shared)
    assert attacks > 100
