"""What the board game says of its creatures, which no tuning of the standard tables may undo."""

from dataclasses import replace

import pytest

from mythfire.battle.model.tables import Result, Size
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
    assert (attack("hydra").count, attack("hydra").strength) == (5, 1)


def test_a_landed_icarus_is_a_man():
    icarus, man = CREATURES["icarus"], CREATURES["man"]
    on_foot = replace(attack("icarus"), from_air=True)
    assert replace(icarus, kind="man", cost=man.cost, fly=0, traits=man.traits, attacks=(on_foot,)) == man


def test_a_hydra_that_bites_five_men_usually_lives():
    assert attack("hydra").strength == CREATURES["man"].defense, "each bite is at -1"
    safe_faces = sum(result is not Result.AX for result in standard_tables().combat[-1])
    assert (safe_faces / 6) ** 5 > 0.5
