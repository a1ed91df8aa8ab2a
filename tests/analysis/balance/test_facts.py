"""What the board game and the legends say of the creatures, which no tuning of the standard tables may undo."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from mythfire.battle.model.tables import Result, Size, Trait
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.battle.rules.odds import odds_of
from mythfire.files.formats.tables import standard_tables

CREATURES = standard_tables().creatures


def attack(kind):
    return CREATURES[kind].attacks[0]


def is_alone_at_the_top(kind, measure, among=CREATURES):
    return all(measure(CREATURES[kind]) > measure(CREATURES[other]) for other in among if other != kind)


def test_the_giant_has_the_highest_defense_and_the_ogre_a_little_less():
    assert is_alone_at_the_top("giant", lambda creature: creature.defense)
    assert CREATURES["ogre"].defense == CREATURES["giant"].defense - 1


def test_the_unicorn_runs_fastest_and_the_pegasus_flies_fastest():
    assert is_alone_at_the_top("unicorn", lambda creature: creature.walk)
    assert is_alone_at_the_top("pegasus", lambda creature: creature.fly)


def test_the_amazon_is_the_cheapest_ranged_unit():
    ranged = [kind for kind, creature in CREATURES.items() if any(weapon.range[1] > 1 for weapon in creature.attacks)]
    assert "amazon" in ranged
    assert is_alone_at_the_top("amazon", lambda creature: -creature.cost, ranged)


@pytest.mark.parametrize("kind", ["centaur", "goblin"])
def test_centaurs_and_goblins_outrun_men(kind):
    assert CREATURES[kind].walk > CREATURES["man"].walk


def test_goblins_attack_at_a_half_and_harpies_very_weakly():
    assert CREATURES["goblin"].attack_points == 0.5
    assert 0 < CREATURES["harpy"].attack_points < 1


def test_the_hippogriff_outflies_the_griffin_hits_less_hard_and_alone_of_the_two_hits_fliers():
    assert CREATURES["hippogriff"].fly > CREATURES["griffin"].fly > 0
    assert attack("hippogriff").strength < attack("griffin").strength
    assert (attack("hippogriff").air, attack("griffin").air) == (True, False)


def test_harpy_and_roc_only_fly_and_only_the_harpy_hits_fliers():
    assert all(CREATURES[kind].fly and not CREATURES[kind].walk for kind in ("harpy", "roc"))
    assert (attack("harpy").air, attack("roc").air) == (True, False)


def test_goblins_are_small_and_the_hydra_is_the_dragons_size():
    assert CREATURES["goblin"].size is Size.SMALL
    assert CREATURES["hydra"].size is CREATURES["dragon"].size


def test_dragon_fire_is_3_then_2_and_the_chimeras_is_2():
    fires = {
        kind: (weapon.strength, weapon.beyond)
        for kind, creature in CREATURES.items()
        for weapon in creature.attacks
        if weapon.fire
    }
    assert fires == {"dragon": (3, 2), "chimera": (2, 0)}


def test_the_cyclops_reaches_2_to_3_and_the_hydra_has_five_heads():
    assert attack("cyclops").range == (2, 3)
    assert attack("hydra").count == 5


def test_a_landed_icarus_is_a_man():
    icarus, man = CREATURES["icarus"], CREATURES["man"]
    on_foot = replace(attack("icarus"), from_air=True)
    assert replace(icarus, kind="man", cost=man.cost, fly=0, traits=man.traits, attacks=(on_foot,)) == man


def results(strength, target):
    tables = standard_tables()
    return tables.combat[max(tables.columns[0], min(tables.columns[-1], odds_of(strength, target.defense)))]


def test_a_hydra_that_bites_five_men_usually_lives():
    safe_faces = sum(result is not Result.AX for result in results(attack("hydra").strength, CREATURES["man"]))
    assert (safe_faces / 6) ** 5 > 0.5


def cost(kind):
    return CREATURES[kind].cost


def test_a_hero_costs_4_to_5():
    assert 4 <= cost("hero") <= 5


def test_the_dragon_is_the_dearest_at_9_or_less():
    assert is_alone_at_the_top("dragon", lambda creature: creature.cost)
    assert cost("dragon") <= 9


def test_the_hydra_is_the_dragons_peer_and_can_kill_any_small_creature():
    assert cost("hydra") >= 0.6 * cost("dragon")
    bite = attack("hydra").strength * attack("hydra").most_against(Size.SMALL)
    assert attack("hydra").air
    assert all(Result.DX in results(bite, each) for each in CREATURES.values() if each.size is Size.SMALL)


@pytest.mark.parametrize("measure", ["attack_points", "defense", "cost"])
def test_giant_ogre_and_minotaur_fall_in_that_order(measure):
    giant, ogre, minotaur = (getattr(CREATURES[kind], measure) for kind in ("giant", "ogre", "minotaur"))
    assert giant > ogre > minotaur


@pytest.mark.parametrize("kind", ["goblin", "skeleton", "harpy"])
def test_the_weak_are_less_than_a_man_and_cost_no_more(kind):
    weak, man = CREATURES[kind], CREATURES["man"]
    assert weak.attack_points < man.attack_points or weak.defense < man.defense
    assert weak.cost <= man.cost


def test_icarus_costs_more_than_a_man_and_the_hippogriff_at_most_half_again_a_griffin():
    assert cost("icarus") > cost("man")
    assert cost("hippogriff") <= 1.5 * cost("griffin")


def merits(creature):
    """Every number, and every ability as 1. One that it lacks is 0."""
    found = Counter({name: getattr(creature, name) for name in ("defense", "walk", "fly", "leads", "attack_points")})
    found.update([*(creature.traits - {Trait.MAN_TYPE, Trait.WAX_WINGS}), *creature.carries])
    for weapon in creature.attacks:
        found |= Counter({name: getattr(weapon, name) for name in ("strength", "air", "fire", "fear", "spread")})
        found |= Counter(range=weapon.range[1], from_air=bool(creature.fly and weapon.from_air))
    return found


def test_none_is_as_good_as_another_in_everything_for_no_more():
    pairs = permutations(CREATURES.values(), 2)
    assert [
        (one.kind, other.kind) for one, other in pairs if one.cost <= other.cost and merits(one) >= merits(other)
    ] == []


@pytest.mark.parametrize("kind", CREATURES)
def test_an_army_of_10_points_can_hold_each_with_a_man_to_lead_it(kind):
    assert army_faults(Army("", 10, (CREATURES[kind], CREATURES["man"]))) == []
