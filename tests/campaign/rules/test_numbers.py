"""A theatre's `numbers` change the rules' figures."""

from tests.campaign.narrows import War, operations, winter


def test_the_councils_limits_and_prices():
    war = War(numbers={"most_orders": 1, "assassination_cost": 9}, west={"influence": 20}).play("assassinate")
    assert (war["sides.west.influence"], war.refuses("invest")) == (11, "I1")


def test_what_sway_counts_for_and_when_it_fades():
    numbers = {"sway_steps": [4], "sway_counts": [2, "1/3"], "stake_fades_above": 6, "stake_fades_by": 0.5}
    war = War(numbers=numbers, west={"influence": 10}).hold_council("sway keep 10")
    assert war["spaces.keep.stakes.west"] == 8


def test_yields_dice_and_vocations():
    numbers = {"yields": {"rich": 10}, "works_dice": {"minor": [12]}, "vocations": {"politician": {"own_income": 1}}}
    assert War(numbers=numbers).play("end", "end rolls 12 1")["sides.west.influence"] == 18 + 12 + 1


def test_which_vocation_extorts():
    assert War(numbers={"vocations": {"politician": {"extorts": True}}}).refuses("extort pearl") is None


def test_what_a_ship_carries_and_a_march_costs():
    numbers = {"points_a_ship": 6, "march_cost_a_ship": 7, "march_cost_a_point": 1}
    war = operations(numbers=numbers, hosts={"quay": ["dragon"]}, fleets={"quay": {"crown": 1}})
    assert war.play("march ada quay pearl with ship1 dragon1")["states.crown.treasury"] == 2000 - 13


def test_what_a_siege_needs_and_is_worth():
    war = operations(numbers={"siege_needs": 2, "siege_successes": 3}, hosts={"meadow": ["giant"]})
    war.play("march ada meadow ford farm with giant1 rolls 1").to_winter()
    assert (war["spaces.farm.holder"], war["states.horde.will"]) == ("west", 7)


def test_the_starting_will_and_that_of_decline():
    war = winter(numbers={"starting_will": 5, "decline_will": 5})
    assert (war["states.crown.will"], war["sides.west.dominant"]) == (5, False)


def test_the_rates_and_the_resentment_that_they_cause():
    war = winter(numbers={"rates": [40, 90], "resentments": [0, 5]})
    assert (war["states.crown.revenue"], war.refuses("rate crown 200")) == (1200 + 2 * 40, "E4")
    assert war.play("rate crown 90", "end")["states.crown.resentment"] == 5


def test_the_kind_and_number_of_rebels():
    war = winter(numbers={"soldier_kind": "amazon", "rebel_soldiers": 3}).play("rate crown 200")
    assert war.units_at("pearl") == ["amazon1", "amazon2", "amazon3"]


def test_the_price_of_ships_and_how_many_are_built():
    war = winter(numbers={"ship_cost": 1000, "most_ships_built": 1}).play("build crown")
    assert (war["states.crown.treasury"], war.refuses("build crown")) == (2400, "E5")
