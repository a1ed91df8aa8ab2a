"""Y3."""

import pytest

from tests.campaign.narrows import operations, winter


def test_a_partner_pays_only_what_its_leader_lacks():
    war = operations(hosts={"keep": ["giant"]}, states={"horde": {"treasury": 15}})
    war.play("pass", "march ivo keep ford with giant1")
    assert (war["states.horde.treasury"], war["states.guild.treasury"]) == (0, 975)


def test_what_the_whole_side_cannot_pay_for_is_refused():
    war = operations(hosts={"keep": ["giant"]}, states={"horde": {"treasury": 15}, "guild": {"treasury": 24}})
    assert war.play("pass").refuses("march ivo keep ford with giant1") == "Y3"


@pytest.mark.parametrize(
    ("treasury", "holders", "rule"),
    [
        (410, {}, None),
        (409, {}, "Y3"),
        (10, {"pearl": "east"}, "Y3"),
        (10, {"pearl": "east", "amber": "neutral"}, None),
        (10, {"quay": "east"}, None),
        (10, {"quay": "neutral"}, "Y3"),
    ],
)
def test_a_reserve_is_spent_only_when_enough_tributaries_rebel_or_a_named_space_is_unfriendly(treasury, holders, rule):
    war = operations(hosts={"throne": ["man"]}, states={"crown": {"treasury": treasury}}, holders=holders)
    assert war.refuses("march ada throne meadow with man1") == rule


def test_a_state_builds_ships_from_its_own_treasury_alone():
    war = winter("east", states={"horde": {"treasury": 0}}).play("build horde", "build horde")
    assert (war.refuses("build horde"), war.refuses("build guild")) == ("Y3", None)
