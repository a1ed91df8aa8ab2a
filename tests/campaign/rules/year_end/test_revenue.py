"""E1 to E3, and the helots of F3."""

import pytest

from tests.campaign.narrows import winter


def test_each_state_banks_its_own_tribute_and_trade():
    states = winter()["states"]
    assert {name: (it["revenue"], it["treasury"]) for name, it in states.items()} == {
        "crown": (500 + 100 + 100 + 700, 3400),
        "horde": (500 + 300, 1400),
        "guild": (500 + 200 + 100, 1800),
    }


@pytest.mark.parametrize(
    ("harm", "loss"),
    [
        pytest.param({"ravaged": ["quay"]}, 250, id="half of a home with a ravaged fortress"),
        pytest.param({"ravaged": ["meadow"]}, 0, id="nothing for open country"),
        pytest.param({"ravaged": ["pearl"]}, 150, id="half of a ravaged tributary"),
        pytest.param({"holders": {"reef": "east"}}, 150, id="half of a tributary with a lost fortress"),
        pytest.param({"holders": {"pearl": "east"}}, 300, id="all of a tributary in rebellion"),
    ],
)
def test_tribute_loses(harm, loss):
    assert winter(states={"crown": {"rate": 300}}, **harm)["states.crown.revenue"] == 1800 - loss


@pytest.mark.parametrize(("farm", "pays"), [("east", 300), ("west", 150)])
def test_serfs_ignore_the_rate_and_pay_even_when_their_seat_is_lost(farm, pays):
    assert winter(states={"horde": {"rate": 200}}, holders={"farm": farm})["states.horde.revenue"] == 500 + pays


def test_a_route_goes_round_an_enemy_zone():
    war = winter(holders={"reef": "east"}, fleets={"reef": {"horde": 1}})
    assert (war["states.crown.revenue"], war["states.crown.will"]) == (1400 - 50, 10)


def test_a_zone_over_its_far_end_cuts_a_route_and_the_trader_loses_will():
    war = winter(fleets={"slip": {"guild": 1}})
    assert (war["states.crown.revenue"], war["states.crown.will"]) == (700, 9)


def test_a_route_needs_a_friendly_start():
    assert winter(holders={"slip": "neutral"})["states.guild.revenue"] == 700


def test_hosts_holders_and_neutral_ships_cut_no_route():
    war = winter(holders={"cove": "west"}, hosts={"cove": ["giant"]}, fleets={"grove": {"wilds": 2}})
    assert war["states.guild.revenue"] == 800


def test_a_trader_with_one_route_left_loses_no_will():
    war = winter(fleets={"reef": {"crown": 1}})
    assert (war["states.guild.revenue"], war["states.guild.will"]) == (600, 10)


def test_will_lost_with_the_trade_ends_the_war_only_next_year():
    war = winter(states={"crown": {"will": 1}}, fleets={"slip": {"guild": 1}})
    assert (war["states.crown.will"], war["outcome"]) == (0, None)
    assert war.play("end", "end").hold_council().to_winter()["outcome.winner"] == "east"


@pytest.mark.parametrize(
    ("holders", "gains"),
    [
        ({"grove": "west"}, [900, 0, 0]),
        ({"shrine": "west"}, [0, 0, 0]),
        ({"grove": "east"}, [0, 0, 900]),
        ({"isle": "east"}, [0, 400, 0]),
    ],
)
def test_a_bounty_goes_to_its_state_on_the_side_that_holds_the_spaces_it_names(holders, gains):
    usual, states = winter()["states"], winter(holders=holders)["states"]
    assert [states[name]["revenue"] - usual[name]["revenue"] for name in ("crown", "horde", "guild")] == gains


@pytest.mark.parametrize(("hosts", "revenue"), [(["ford"], 1200), (["ford", "mine"], 400)])
def test_two_enemy_hosts_raise_the_helots_and_leave_only_the_bounty_that_is_paid_despite_them(hosts, revenue):
    war = winter(holders={"ford": "west", "mine": "west", "isle": "east"}, hosts={space: ["goblin"] for space in hosts})
    assert (war["states.horde.revenue"], war["states.guild.revenue"]) == (revenue, 800)
