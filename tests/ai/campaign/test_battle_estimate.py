"""The estimate of a war's battle."""

from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from mythfire.ai.campaign.battle_estimate import estimate_battle
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Numbers
from mythfire.campaign.model.troops import points_of
from tests.encounters import BRASIDAS, CLEON, TABLES, meeting

WEST, EAST = Side
HOST = "man man minotaur ogre centaur amazon"
EQUALS = BRASIDAS, replace(CLEON, skill=BRASIDAS.skill)


def estimate(encounter, tables=TABLES):
    return estimate_battle(tables, Numbers(), encounter)


def wests_chance(west, east, **terms):
    return estimate(meeting(west, east, **terms)).chances[WEST]


def test_equal_forces_are_near_even_whichever_side_marches():
    chances = [estimate(meeting(HOST, HOST, generals=EQUALS, attacker=side)).chances for side in Side]
    assert 0.4 < chances[0][WEST] == chances[1][EAST] < 0.55
    assert sum(chances[0].values()) == pytest.approx(1)


@pytest.mark.parametrize("kind", TABLES.creatures)
def test_one_more_unit_never_hurts(kind):
    chances = [wests_chance("man " + f"{kind} " * count, HOST) for count in range(6)]
    assert all(fewer < more for fewer, more in pairwise(chances))


def test_a_general_helps_by_his_skill_and_a_host_that_nobody_leads_is_worse_than_its_points():
    generals = [None, CLEON, replace(CLEON, skill=2)]
    against = [wests_chance(HOST, HOST, generals=(BRASIDAS, general)) for general in generals]
    assert against == sorted(against, reverse=True)
    led, unled = (
        wests_chance("man man", east, generals=(BRASIDAS, None))
        for east in ("minotaur " * 2 + "man " * 3, "minotaur " * 3)
    )
    assert led < unled


def test_fliers_that_cannot_be_hit_do_not_fall():
    assert estimate(meeting("ogre ogre", "roc harpy")).expected_loss(EAST) == 0
    assert estimate(meeting("centaur", "roc harpy")).expected_loss(EAST) > 0


def test_it_goes_by_what_a_creature_can_do_and_not_by_its_name():
    swapped = {"ogre": replace(TABLES.creatures["centaur"], kind="ogre")}
    tables = replace(TABLES, creatures={**TABLES.creatures, **swapped})
    assert estimate(meeting("ogre ogre", "man"), tables).chances == estimate(meeting("centaur centaur", "man")).chances


@pytest.mark.parametrize(("west", "east"), [("goblin", "giant " * 600), ("giant " * 5, "goblin"), ("harpy", "")])
def test_no_battle_is_certain_and_no_loss_is_more_than_the_host(west, east):
    encounter = meeting(west, east, generals=(BRASIDAS, None))
    found = estimate(encounter)
    assert 0 < found.chances[WEST] < 1
    assert all(0 <= found.expected_loss(side) <= points_of(encounter.hosts[side]) for side in Side)
    assert found.general_dies(EAST) == 0 < found.general_dies(WEST)


def test_the_samples_come_to_the_chances_and_the_expected_losses():
    encounter, chance = meeting(HOST, "man griffin harpy giant"), Random(1)
    found = estimate(encounter)
    reports = [found.sample(chance) for _ in range(2000)]
    for side, host in encounter.hosts.items():
        lost = fmean(points_of(troop for troop in host if troop.id in each.fallen) for each in reports)
        died = fmean(encounter.generals[side].name in each.fallen for each in reports)
        assert fmean(each.winner is side for each in reports) == pytest.approx(found.chances[side], abs=0.04)
        assert lost == pytest.approx(found.expected_loss(side), rel=0.1)
        assert died == pytest.approx(found.general_dies(side), abs=0.04)
