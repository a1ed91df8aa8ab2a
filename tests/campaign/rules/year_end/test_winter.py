"""E4 to E6."""

import pytest

from tests.campaign.narrows import winter


@pytest.mark.parametrize("order", ["rate crown 100", "rate crown 150", "rate crown 300", "rate horde 200"])
def test_a_side_moves_its_own_rate_by_exactly_one_step(order):
    assert winter().refuses(order) == "E4"


def test_the_rate_moves_once_a_winter_and_sets_next_years_tribute():
    war = winter(states={"crown": {"rate": 300}}).play("rate crown 200")
    assert (war.refuses("rate crown 100"), war["states.crown.revenue"]) == ("E4", 1800)
    war.play("end", "end").hold_council().to_winter()
    assert (war.refuses("rate crown 100"), war["states.crown.revenue"]) == (None, 1600)


@pytest.mark.parametrize(("draw", "holders"), [(1, ("east", "west")), (2, ("west", "east"))])
def test_raising_the_rate_draws_a_rebel_from_the_tributaries_in_order(draw, holders):
    war = winter().play(f"rate crown 200 rolls {draw}")
    assert (war["spaces.pearl.holder"], war["spaces.amber.holder"]) == holders


@pytest.mark.parametrize(
    "pearl", [{"hosts": {"pearl": ["giant"]}}, {"fleets": {"pearl": {"crown": 1}}}, {"holders": {"pearl": "east"}}]
)
def test_the_one_tributary_that_can_rebel_does_so_without_a_draw(pearl):
    war = winter(**pearl).play("rate crown 200")
    assert (war["spaces.amber.holder"], war.record.steps[-1].rolls) == ("east", ())


def test_a_small_host_and_an_allys_ship_are_no_garrison():
    war = winter(hosts={"pearl": ["griffin"]}, fleets={"pearl": {"wilds": 1}}).play("rate crown 200 rolls 1")
    assert war["units"] == {"ship1": "quay", "man1": "pearl", "man2": "pearl"}


def test_states_with_only_serfs_or_no_tributaries_raise_their_rates_in_peace():
    war = winter("east").play("rate horde 200", "rate guild 200")
    assert (war["spaces.farm.holder"], war["units"]) == ("east", {})


def test_each_state_builds_three_ships_a_winter_at_its_own_port():
    war = winter("east").play("build guild", "build guild", "build guild", "scrap ship1", "build horde")
    assert (war["units"], war["states.guild.treasury"]) == (
        {"ship2": "market", "ship3": "market", "ship4": "cove"},
        900,
    )
    assert war.refuses("build guild") == "E5"


def test_a_state_that_has_lost_its_port_builds_only_for_allies():
    war = winter(holders={"quay": "east", "grove": "west"})
    assert (war.refuses("build crown"), war.refuses("build crown for wilds")) == ("E5", None)


def test_an_allys_ship_appears_at_its_seat_up_to_its_navy():
    war = winter(holders={"grove": "west"}, fleets={"quay": {"wilds": 1}}).play("build crown for wilds")
    assert (war["units.ship2"], war.refuses("build crown for wilds")) == ("grove", "E5")


@pytest.mark.parametrize(
    ("holder", "controller", "rule"), [("neutral", "west", None), ("neutral", "old", "E5"), ("east", "west", "E5")]
)
def test_a_neutral_is_given_ships_by_the_side_that_controls_its_people(holder, controller, rule):
    war = winter(holders={"grove": holder}, stakes={"grove": {controller: 5}})
    assert war.refuses("build crown for wilds") == rule


@pytest.mark.parametrize("area", ["ambers", "crownland"])
def test_no_ship_is_built_for_a_tributary_or_an_area_without_a_navy(area):
    assert winter().refuses(f"build crown for {area}") == "E5"


def test_a_former_tributary_with_a_navy_is_an_ally():
    assert winter(states={"crown": {"will": 2}}).refuses("build crown for ambers") is None


@pytest.mark.parametrize(("unit", "rule"), [("ship1", None), ("ship2", "E5"), ("ship3", "E5"), ("man1", "E5")])
def test_a_side_scraps_only_the_ships_of_its_states(unit, rule):
    war = winter(hosts={"quay": ["man"]}, fleets={"quay": {"crown": 1, "wilds": 1}, "cove": {"horde": 1}})
    assert war.refuses(f"scrap {unit}") == rule


def test_a_recruit_costs_talents_and_manpower_and_appears_in_its_city_or_the_capital():
    war = winter("east", manpower={"farm": 2}).play("recruit goblin farm", "recruit man farm to capital")
    assert war["units"] == {"goblin1": "farm", "man1": "keep"}
    assert (war["states.horde.treasury"], war["spaces.farm.manpower"]) == (1400 - 150, 0)


@pytest.mark.parametrize(
    ("order", "keys"),
    [
        pytest.param("recruit griffin pearl", {}, id="of a kind that the city does not breed"),
        pytest.param("recruit man quay", {}, id="outside a city"),
        pytest.param("recruit man pearl", {"manpower": {"pearl": 0.5}}, id="from half a manpower"),
        pytest.param("recruit man pearl", {"ravaged": ["pearl"]}, id="in a ravaged city"),
        pytest.param("recruit man pearl", {"stakes": {"pearl": {"east": 1}}}, id="from the enemy's people"),
        pytest.param("recruit man keep", {"stakes": {"keep": {"west": 1}}}, id="in the enemy's city"),
    ],
)
def test_no_recruit_is_raised(order, keys):
    assert winter(**{"manpower": {"pearl": 2, "keep": 2}} | keys).refuses(order) == "E6"


def test_nothing_is_added_past_the_most_units():
    war = winter(numbers={"most_units": 2}, hosts={"meadow": ["ogre"]}, manpower={"throne": 1}).play("rate crown 200")
    assert (war.refuses("build crown"), war.refuses("recruit man throne")) == ("E6", "E6")
    assert war.play("end", "end")["units"] == {"ogre1": "meadow", "man1": "pearl"}
