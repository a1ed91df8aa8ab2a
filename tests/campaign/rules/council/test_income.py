"""I8 and I9. With all dice at 1, West has 15 from its people, 2 from its works and 4 as a politician."""

import pytest

from tests.campaign.narrows import War


def test_people_works_networks_and_vocation_bring_as_much_renown_as_influence():
    war = War(east={"vocation": "general"}).play("end", "end rolls 6 5 2 2")
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (15 + 11 + 4, 30)
    assert (war["sides.east.influence"], war["sides.east.renown"]) == (15 + 4 + 3 + 3, 25)


def test_major_works_roll_ten_sided_dice_and_minor_ones_do_not():
    war = War(holders={"shrine": "west"}).play("end")
    assert war.refuses("end rolls 10 1 1 1 1 1") == "Y5"
    assert war.play("end rolls 1 1 10 9 1 1")["sides.west.influence"] == 21 + 19


def test_a_network_pays_nobody_while_it_is_divided():
    war = War(holders={"mine": "west"}).hold_council()
    assert (war["sides.west.influence"], war["sides.east.influence"]) == (21 + 2, 24 - 2 - 3)


@pytest.mark.parametrize(("host", "east", "gain"), [([], "", 3), (["man"], "", 1), (["man"], "search farm", 0)])
def test_an_enemy_host_halves_a_citys_yield_and_its_search_cancels_it(host, east, gain):
    war = War(stakes={"farm": {"west": 20}}, hosts={"farm": host}).hold_council(east=east)
    assert war["sides.west.influence"] == 21 + gain


def test_a_neutral_host_takes_nothing_from_a_citys_yield():
    war = War(stakes={"grove": {"west": 5}}, hosts={"grove": ["giant"]}).hold_council()
    assert war["sides.west.influence"] == 21 + 4


@pytest.mark.parametrize(("city", "gain"), [("throne", 4), ("pearl", 3), ("keep", 0)])
def test_a_rogue_extorts_its_rank_times_its_allegiance_where_it_controls(city, gain):
    war = War(west={"vocation": "rogue", "renown": 100}).hold_council(f"extort {city}")
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (20 + gain, 120 + gain)


def test_only_a_rogue_extorts():
    assert War(west={"vocation": "priest"}).refuses("extort throne") == "I8"


@pytest.mark.parametrize(("giants", "upkeep"), [(2, 0), (3, 1), (5, 2), (60, 21)])
def test_creatures_cost_one_for_each_full_ten_points_but_never_more_than_the_income(giants, upkeep):
    war = War(west={"influence": 7}, hosts={"meadow": ["giant"] * giants}).hold_council()
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (7 + 21 - upkeep, 21)


@pytest.mark.parametrize(
    ("die", "returned"), [(4, 0), (5, 3), (8, 3), (9, 5), (11, 5), (12, 7), (16, 7), (17, 10), (19, 10), (20, 15)]
)
def test_an_investment_returns_by_its_second_die_and_brings_no_renown(die, returned):
    war = War(west={"vocation": "general", "influence": 5}).hold_council("invest", first_rolls=(1, 1, 2, die))
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (20 + returned, 20)


@pytest.mark.parametrize(("vocation", "needs"), [("rogue", 17), ("politician", 18), ("priest", 19), ("general", 20)])
def test_rank_and_vocation_help_an_investment_to_its_best_return(vocation, needs):
    def returned(die):
        war = War(west={"vocation": vocation, "influence": 5, "renown": 150})
        war.hold_council("invest", first_rolls=(1, 1, 2, die))
        return war["sides.west.influence"] - (war["sides.west.renown"] - 150)

    assert (returned(needs - 1), returned(needs)) == (15, 20)


def test_a_seizure_loses_one_stake_and_hands_back_the_later_ones_unrolled():
    war = War(west={"influence": 15}).play("invest", "invest", "invest", "end", "end rolls 1 1 1 1 1")
    assert war["sides.west.influence"] == 21 + 10


def test_manpower_grows_by_group_up_to_two_where_a_side_controls():
    war = War(manpower={"market": 1.5}).hold_council()
    grown = {"throne": 0, "amber": 0.5, "pearl": 1, "farm": 2, "market": 2, "grove": 0}
    assert {city: war[f"spaces.{city}.manpower"] for city in grown} == grown


def test_a_priests_cities_have_at_least_one_manpower():
    war = War(west={"vocation": "priest"}).hold_council()
    assert [war[f"spaces.{city}.manpower"] for city in ("throne", "amber", "keep")] == [1, 1, 0.5]
