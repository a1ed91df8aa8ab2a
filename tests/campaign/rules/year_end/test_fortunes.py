"""F1 to F5."""

import pytest

from tests.campaign.narrows import operations, winter

BATTLE = ["march ada meadow ford with giant1", "stand"]
HOSTS = {"meadow": ["giant", "giant"], "ford": ["ogre"]}


def wills(war):
    return war["states.crown.will"], war["states.horde.will"]


@pytest.mark.parametrize(("result", "after"), [("west", (11, 8)), ("east", (8, 11)), ("draw", (10, 10))])
def test_a_land_battle_is_two_successes(result, after):
    assert wills(operations(hosts=HOSTS).play(*BATTLE, f"result {result}").to_winter()) == after


def test_a_sea_battle_is_one_success_and_a_lead_of_one_gains_nothing():
    war = operations(fleets={"pearl": {"crown": 1}, "cove": {"horde": 1}})
    assert wills(war.play("march ada pearl reef with ship1", "intercept reef rolls 6 1").to_winter()) == (10, 9)


@pytest.mark.parametrize(("units", "will"), [("giant1", 9), ("giant1 giant2", 10)])
def test_a_withdrawal_is_a_success_for_a_march_of_less_than_twice_the_host(units, will):
    war = operations(hosts=HOSTS | {"ford": ["giant"]}).play(f"march ada meadow ford with {units}", "withdraw")
    assert wills(war.to_winter()) == (10, will)


def test_only_the_years_first_siege_is_a_success():
    war = operations(hosts={"meadow": ["giant", "giant"]})
    war.play("march ada meadow ford farm with giant1 rolls 6", "pass")
    war.play("march bran meadow shrine grove with giant2 rolls 6")
    assert wills(war.to_winter()) == (10, 9)


def test_successes_cost_at_most_three_will_and_raise_none_past_twelve():
    war = operations(hosts=HOSTS | {"shrine": ["man"]}, states={"crown": {"will": 12}, "horde": {"will": 12}})
    war.play(*BATTLE, "result west", "pass", "march bran meadow shrine with giant2", "stand", "result west")
    assert wills(war.to_winter()) == (12, 9)


def test_successes_are_counted_afresh_each_year():
    war = operations(hosts=HOSTS).play(*BATTLE, "result east").to_spring()
    assert wills(war.hold_council().to_winter()) == (8, 11)


@pytest.mark.parametrize(
    ("harm", "will"),
    [
        ({"ravaged": ["keep", "cove"]}, 9),
        ({"holders": {"cove": "neutral"}}, 9),
        ({"ravaged": ["ford", "farm", "market"]}, 10),
    ],
)
def test_a_state_loses_one_will_for_harm_to_its_own_home_fortresses(harm, will):
    assert winter(**harm)["states.horde.will"] == will


@pytest.mark.parametrize(("will", "dominant"), [(4, True), (3, False)])
def test_a_leader_declines_when_the_years_losses_leave_it_two_will(will, dominant):
    assert winter(states={"crown": {"will": will}}, ravaged=["quay"])["sides.west.dominant"] is dominant


def test_a_state_in_decline_loses_its_tributaries_and_resentment_but_keeps_their_spaces():
    war = winter(states={"crown": {"will": 2, "resentment": 7}})
    assert (war["states.crown.revenue"], war["states.crown.resentment"]) == (1400 - 200, 0)
    assert war.play("rate crown 200")["spaces.pearl.holder"] == "west"


def test_a_state_in_decline_keeps_its_serfs():
    assert winter(states={"horde": {"will": 2}})["states.horde.revenue"] == 800


def test_decline_is_for_good():
    war = operations(hosts={"meadow": ["giant"], "ford": ["ogre"]}, states={"crown": {"will": 2}}).to_spring()
    war.hold_council().play(*BATTLE, "result west").to_winter()
    assert (war["states.crown.will"], war["sides.west.dominant"]) == (3, False)


def test_a_partner_without_will_makes_peace_and_leaves_its_spaces_to_its_side():
    fleets = {"cove": {"guild": 1, "horde": 1}}
    war = winter("east", states={"guild": {"will": 0}}, fleets=fleets, manpower={"market": 1})
    assert (war["states.guild.treasury"], war["units"], war["outcome"]) == (0, {"ship2": "cove"}, None)
    assert (war.refuses("build guild"), war.refuses("recruit man market")) == ("F4", None)


@pytest.mark.parametrize(
    ("ravaged", "winner", "kind"),
    [(["quay"], "east", "major"), (["cove"], "west", "major"), (["quay", "cove"], None, "draw")],
)
def test_a_side_whose_leader_has_no_will_loses(ravaged, winner, kind):
    war = winter(states={"crown": {"will": 1}, "horde": {"will": 1}}, ravaged=ravaged)
    assert war["outcome"] == {"winner": winner, "kind": kind}


@pytest.mark.parametrize(
    ("keys", "winner", "kind"),
    [
        ({"states": {"horde": {"will": 11}}, "west": {"renown": 99}}, "east", "minor"),
        ({"west": {"renown": 1}}, "west", "minor"),
        ({}, None, "draw"),
    ],
)
def test_the_last_year_goes_to_will_and_then_renown_with_no_more_revenue(keys, winner, kind):
    war = winter(years=1, **keys)
    assert (war["outcome"], war["states.crown.treasury"]) == ({"winner": winner, "kind": kind}, 2000)
