"""I4 to I7."""

import pytest

from tests.campaign.narrows import War


def test_a_holder_starts_with_twice_a_citys_yield_and_an_old_order_with_half():
    war = War()
    assert (war["spaces.keep.stakes"], war["spaces.keep.controller"]) == ({"old": 0, "west": 0, "east": 16}, "east")
    assert (war["spaces.grove.stakes"], war["spaces.grove.controller"]) == ({"old": 2, "west": 0, "east": 0}, None)


@pytest.mark.parametrize(("spent", "counts"), [(10, 10), (12, 11.33), (20, 16.66), (21, 17.16), (50, 31.66)])
def test_sway_counts_for_less_the_more_is_spent(spent, counts):
    assert War(west={"influence": 50}).hold_council(f"sway keep {spent}")["spaces.keep.stakes.west"] == counts


def test_sway_is_rounded_down_both_before_and_after_allegiance():
    war = War(west={"influence": 23}, stakes={"throne": {"old": 1}}).hold_council("sway throne 11, sway farm 12")
    assert (war["spaces.throne.stakes.west"], war["spaces.farm.stakes.west"]) == (15.99, 5.66)


def test_stakes_add_up_from_year_to_year():
    war = War(west={"influence": 10}).hold_council("sway keep 10").to_spring().hold_council("sway keep 10")
    assert (war["spaces.keep.stakes.west"], war["spaces.keep.controller"]) == (20, "west")


@pytest.mark.parametrize("order", ["sway ford 3", "sway keep 0"])
def test_a_sway_needs_a_city_and_some_influence(order):
    assert War(west={"influence": 9}).refuses(order) == "I4"


def garrisoned(host, **keys):
    """East controls the people of Pearl, so West's stake there is its garrison's alone."""
    return War(hosts={"pearl": host}, stakes={"pearl": {"east": 20}}, years=20, **keys)


@pytest.mark.parametrize(
    ("host", "stake"), [(["ogre", "goblin"], 1), (["giant"], 2), (["giant", "griffin"], 2), (["giant", "giant"], 3)]
)
def test_a_garrison_counts_by_its_points(host, stake):
    assert garrisoned(host).hold_council()["spaces.pearl.stakes.west"] == stake


@pytest.mark.parametrize(("year", "stake"), [(5, 1), (6, 2), (15, 2), (16, 3)])
def test_a_garrison_counts_for_more_in_later_years(year, stake):
    assert garrisoned(["man"], year=year).hold_council()["spaces.pearl.stakes.west"] == stake


def test_a_generals_garrison_counts_one_more_and_a_search_halves_it_all():
    war = garrisoned(["giant"], west={"vocation": "general"}).hold_council("search pearl")
    assert war["spaces.pearl.stakes.west"] == 1.5


@pytest.mark.parametrize("city", ["pearl", "keep"])
def test_a_search_needs_ones_own_host(city):
    assert War(hosts={"keep": ["man"]}, fleets={"pearl": {"crown": 1}}).refuses(f"search {city}") == "I5"


def test_a_neutral_host_adds_to_no_stake():
    assert War(hosts={"grove": ["giant"]}).hold_council()["spaces.grove.stakes"] == {"old": 2, "west": 0, "east": 0}


@pytest.mark.parametrize(("spent", "controller", "manpower"), [(16, "east", 2), (17, "west", 0.5)])
def test_control_and_manpower_survive_a_tie_but_not_a_greater_stake(spent, controller, manpower):
    war = War(west={"influence": 20}, stakes={"keep": {"east": 14}}, manpower={"keep": 2})
    war.hold_council(f"sway keep {spent}")
    assert (war["spaces.keep.controller"], war["spaces.keep.manpower"]) == (controller, manpower)


@pytest.mark.parametrize(("year", "garrison", "stability"), [(5, 1, 1), (6, 2, 2), (10, 2, 2), (11, 2, 3)])
def test_a_controller_with_a_host_adds_more_as_the_years_go_by(year, garrison, stability):
    war = War(hosts={"pearl": ["man"]}, year=year, years=20).hold_council()
    assert war["spaces.pearl.stakes.west"] == 8 + garrison + stability


def test_every_stake_above_forty_loses_a_quarter_of_the_excess():
    war = War(stakes={"keep": {"old": 48, "west": 40, "east": 40.07}}).hold_council()
    assert war["spaces.keep.stakes"] == {"old": 46, "west": 40, "east": 40.06}
    assert (war["spaces.keep.controller"], war["spaces.keep.share"]) == (None, 36)


@pytest.mark.parametrize(
    ("vocation", "stakes", "holder"),
    [
        ("priest", {"west": 20, "old": 10}, "west"),
        ("priest", {"west": 20, "old": 10.01}, "neutral"),
        ("priest", {"west": 19.99}, "neutral"),
        ("politician", {"west": 21, "east": 14}, "west"),
        ("politician", {"west": 21, "east": 14.01}, "neutral"),
    ],
)
def test_a_neutral_area_joins_for_its_price_and_a_great_enough_share(vocation, stakes, holder):
    war = War(west={"vocation": vocation}, stakes={"grove": stakes}).hold_council()
    assert (war["spaces.grove.holder"], war["spaces.shrine.holder"]) == (holder, holder)


def test_an_area_joins_with_its_units_but_without_what_the_enemy_holds():
    war = War(stakes={"grove": {"west": 20}}, holders={"shrine": "east"}, hosts={"grove": ["ogre"]}).hold_council()
    assert (war["spaces.shrine.holder"], war.refuses("march ada grove shrine with ogre1")) == ("east", None)


def test_a_swayed_tributarys_seat_rebels_and_gets_two_men():
    war = War(stakes={"pearl": {"east": 30}}, hosts={"pearl": ["ogre"]}).hold_council()
    assert (war["spaces.pearl.holder"], war["spaces.reef.holder"]) == ("east", "west")
    assert war["units"] == {"man1": "pearl", "man2": "pearl"}


@pytest.mark.parametrize("garrison", [{"hosts": {"pearl": ["giant"]}}, {"fleets": {"pearl": {"crown": 1}}}])
def test_a_garrisoned_tributary_does_not_turn(garrison):
    assert War(stakes={"pearl": {"east": 40}}, **garrison).hold_council()["spaces.pearl.holder"] == "west"


@pytest.mark.parametrize("city", ["farm", "market", "keep"])
def test_neither_serfs_nor_homes_turn(city):
    assert War(stakes={city: {"west": 40}}).hold_council()[f"spaces.{city}.holder"] == "east"
