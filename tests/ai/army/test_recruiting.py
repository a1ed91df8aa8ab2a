from collections import Counter
from dataclasses import replace

import pytest

from mythfire.ai.army.advice import army_advice
from mythfire.ai.army.recruiting import fitted_army, suggest_army, suggest_army_to_a_player
from mythfire.battle.rules.armies import Army, army_faults, cost_of, fliers_among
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


@pytest.mark.parametrize("points", [10, 20, 40])
def test_a_fitted_army_is_legal_spends_its_points_and_stays_like_itself(points):
    before = army("man " * 3 + "amazon " * 4 + "ogre " * 5)
    after = fitted_army(before, points, TABLES, 0)
    assert (army_faults(Army("", points, after)), cost_of(after)) == ([], points)
    assert cost_of((Counter(before) & Counter(after)).elements()) >= min(points, cost_of(before)) - 2
    assert set(before) <= set(after)


def test_fitting_drops_the_fliers_that_outnumber_the_rest():
    assert army_faults(Army("", 10, fitted_army(army("man" + " harpy" * 9), 10, TABLES, 0))) == []


def retuned(change):
    return replace(TABLES, creatures={kind: change(each) for kind, each in TABLES.creatures.items()})


def only(kinds):
    return replace(TABLES, creatures={each.kind: each for each in army(kinds)})


@pytest.mark.parametrize(("points", "count"), [(10, 300), (20, 200), (100, 100)])
def test_every_kind_appears_and_none_but_the_leader_in_most_armies(points, count):
    armies = [suggest_army([], points, TABLES, seed) for seed in range(count)]
    shares = Counter(creature.kind for creatures in armies for creature in set(creatures))
    assert set(shares) == set(TABLES.creatures)
    assert {kind for kind, times in shares.items() if times > 0.6 * count} <= {"man"}


def test_armies_have_characters_and_about_one_in_six_is_a_swarm():
    armies = [suggest_army([], 20, TABLES, seed) for seed in range(200)]

    def share(of, least):
        return sum(cost_of(filter(of, creatures)) >= least for creatures in armies) / len(armies)

    assert 0.1 < sum(len(creatures) >= 18 for creatures in armies) / len(armies) < 0.25
    assert sum(len(creatures) <= 8 for creatures in armies) > 20
    assert sum(2 * fliers_among(creatures) >= len(creatures) - 1 for creatures in armies) > 10
    assert share(lambda each: each.longest_range > 1, 12) > 0.05
    assert share(lambda each: each.carries, 10) > 0.05
    assert 0.08 < share(lambda each: each.is_hero, 1) < 0.5


def test_a_swarm_grows_more_slowly_than_its_points():
    assert max(len(suggest_army([], 100, TABLES, seed)) for seed in range(60)) < 90


def test_the_names_of_the_creatures_play_no_part():
    def renamed(each):
        return replace(each, kind=each.kind[::-1], carries=tuple(kind[::-1] for kind in each.carries))

    tables = replace(TABLES, creatures={kind[::-1]: renamed(each) for kind, each in TABLES.creatures.items()})
    for seed in range(20):
        kinds = [each.kind[::-1] for each in suggest_army([], 20, tables, seed)]
        assert kinds == [each.kind for each in suggest_army([], 20, TABLES, seed)]


@pytest.mark.parametrize(
    "tables",
    [
        retuned(lambda each: replace(each, cost=2.5)),
        retuned(lambda each: replace(each, cost=max(0.5, 6 - each.cost))),
        retuned(lambda each: replace(each, leads=0)),
        only("ogre man"),
        only("goblin giant harpy man"),
        only("centaur hero roc"),
    ],
    ids=["one price", "prices reversed", "no leaders", "two kinds", "far apart", "all dear"],
)
@pytest.mark.parametrize("points", [10, 30, 1000])
def test_odd_tables_get_a_legal_army_that_spends_what_it_can(tables, points):
    cheapest = min(each.cost for each in tables.creatures.values() if not each.fly)
    for seed in range(2 if points == 1000 else 10):
        creatures = suggest_army([], points, tables, seed)
        assert army_faults(Army("", points, creatures)) == []
        assert points - cost_of(creatures) < cheapest
