"""I2 and I3. With all dice at 1 and no plots, West's income is 21 and East's 24, if both are politicians."""

import pytest

from tests.campaign.narrows import War, operations


def with_the_mine_sabotaged():
    """The second year's council."""
    war = War(west={"influence": 4}).hold_council("sabotage mine", first_rolls=(6,))
    return war.to_spring()


@pytest.mark.parametrize(
    ("vocation", "die", "victims_income"), [("priest", 5, 24), ("priest", 6, 20), ("rogue", 4, 24), ("rogue", 5, 20)]
)
def test_an_assassin_needs_a_six_or_a_rogues_five_to_cost_the_victim_its_own_income(vocation, die, victims_income):
    war = War(west={"vocation": vocation, "influence": 4}).hold_council("assassinate", first_rolls=(die,))
    assert war["sides.east.influence"] == victims_income


def test_the_killer_gains_the_victims_income_times_its_rank_but_no_renown():
    war = War(west={"influence": 4}, east={"vocation": "general", "renown": 170})
    war.hold_council("assassinate", first_rolls=(6,))
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (21 + 3 * 4, 21)


@pytest.mark.parametrize(("renown", "left"), [(170, 90), (12, 0)])
def test_the_victim_loses_twenty_renown_a_rank_down_to_nothing(renown, left):
    war = War(west={"influence": 4}, east={"renown": renown}).hold_council("assassinate", first_rolls=(6,))
    assert war["sides.east.renown"] == left + 20


def test_a_victim_extorts_nothing():
    war = War(west={"influence": 4}, east={"vocation": "rogue"})
    assert war.hold_council("assassinate", "extort keep", (6,))["sides.east.influence"] == 20


@pytest.mark.parametrize(("assassins_die", "influence"), [(1, 21 + 5), (6, 17 + 3)])
def test_a_victim_invests_one_rank_lower(assassins_die, influence):
    war = War(west={"influence": 5, "renown": 50}, east={"influence": 4})
    war.hold_council("invest", "assassinate", (assassins_die, 1, 1, 2, 6))
    assert war["sides.west.influence"] == influence


def test_two_assassins_can_both_succeed_by_the_ranks_with_which_the_council_opened():
    both = {"influence": 4, "renown": 50}
    war = War(west=both, east=both).hold_council("assassinate", "assassinate", (6, 6))
    assert (war["sides.west.influence"], war["sides.east.influence"]) == (17 + 8, 20 + 8)


@pytest.mark.parametrize(
    ("guard", "die", "sabotaged"), [("", 3, False), ("", 4, True), ("guard mine", 4, False), ("guard mine", 5, True)]
)
def test_a_saboteur_must_beat_three_plus_even_a_new_guard(guard, die, sabotaged):
    war = War(west={"influence": 4}, east={"influence": 2}).hold_council("sabotage mine", guard, (die,))
    assert war["spaces.mine.sabotaged"] is sabotaged


def test_the_saboteur_takes_the_yield_without_renown_and_the_holder_loses_it_and_the_network():
    war = War(west={"influence": 4}).hold_council("sabotage mine", first_rolls=(6, 5, 4))
    assert (war["sides.west.influence"], war["sides.west.renown"]) == (21 + 9, 21)
    assert war["sides.east.influence"] == 24 - 2 - 3


def test_sabotage_lasts_until_the_works_are_repaired():
    assert with_the_mine_sabotaged().hold_council()["spaces.mine.sabotaged"]
    war = with_the_mine_sabotaged().hold_council(east="repair mine")
    assert (war["spaces.mine.sabotaged"], war["sides.east.influence"]) == (False, 19 - 3 + 24)


def test_sabotaged_works_are_not_sabotaged_again():
    assert with_the_mine_sabotaged().refuses("sabotage mine") == "I3"


def test_the_guard_rises_by_one_a_year_up_to_two():
    war = War(west={"influence": 2})
    war.hold_council("guard amber").to_spring().hold_council("guard amber").to_spring()
    assert (war["spaces.amber.guard"], war.refuses("guard amber")) == (2, "I3")


def test_the_guard_stays_with_works_that_change_hands():
    war = operations(holders={"farm": "west"}, hosts={"farm": ["man"]}, east={"influence": 2}).to_spring()
    war.hold_council(east="guard mine").play("march ada farm mine with man1")
    assert (war["spaces.mine.holder"], war["spaces.mine.guard"]) == ("west", 1)


@pytest.mark.parametrize(
    "order", ["sabotage amber", "sabotage shrine", "sabotage keep", "guard mine", "guard throne", "repair amber"]
)
def test_an_order_for_the_wrong_works_or_for_none_is_refused(order):
    assert War(west={"influence": 9}).refuses(order) == "I3"
