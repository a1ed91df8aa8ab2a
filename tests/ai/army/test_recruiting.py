import pytest

from mythfire.ai.army.advice import army_advice
from mythfire.ai.army.recruiting import suggest_army, suggest_army_to_a_player
from mythfire.battle.rules.armies import Army, army_faults, cost_of
from tests.ai.army.armies import TABLES, army


@pytest.mark.parametrize("points", [10, 20, 60, 200])
def test_an_army_is_legal_and_sound_and_spends_every_point(points):
    for seed in range(10):
        creatures = suggest_army_to_a_player([], points, TABLES, seed)
        assert army_faults(Army("", points, creatures)) == []
        assert [advice for advice in army_advice(creatures, TABLES) if advice.warns] == []
        assert cost_of(creatures) == points


def test_the_seed_picks_the_army():
    assert suggest_army([], 20, TABLES, 1) == suggest_army([], 20, TABLES, 1)
    assert len({suggest_army([], 20, TABLES, seed) for seed in range(10)}) == 10


def test_it_keeps_what_was_bought_and_mends_the_flier_rule_with_the_last_points():
    have = army("dragon harpy harpy")
    creatures = suggest_army(have, 10, TABLES, 0)
    assert list(creatures[:3]) == have
    assert sorted(creature.kind for creature in creatures[3:]) == ["goblin", "goblin", "man"]


def test_an_army_over_its_points_is_left_alone():
    assert list(suggest_army(army("dragon dragon"), 10, TABLES, 0)) == army("dragon dragon")
