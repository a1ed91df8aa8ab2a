"""O5. With Dara's skill of 0 and West's seamanship, the mover adds 1 to its die, and so does the interceptor."""

import pytest

from tests.campaign.narrows import operations


def sailing(west, east):
    """West takes a Man from Quay to Reef, which East's ships at Cove watch. West's ships have the lower numbers."""
    war = operations(hosts={"quay": ["man"]}, fleets={"quay": {"crown": west}, "cove": {"horde": east}})
    return war.play("march dara quay pearl reef with man1 " + " ".join(f"ship{n + 1}" for n in range(west)))


def test_a_fleet_waits_where_it_stood_for_the_enemys_answer():
    war = sailing(1, 1)
    assert (war["waiting"], war["side"], war["units.ship1"]) == ("interception", "east", "quay")
    assert war.refuses("pass") == "O5"


def test_an_allowed_fleet_arrives():
    war = sailing(1, 1).play("allow")
    assert (war.units_at("reef"), war["waiting"], war["side"]) == (["man1", "ship1"], None, "east")


@pytest.mark.parametrize("space", ["pearl", "cove", "quay"])
def test_an_interception_is_on_the_path_and_in_a_zone(space):
    assert sailing(1, 1).refuses(f"intercept {space}") == "O5"


def test_a_zone_over_the_first_space_alone_stops_nothing():
    war = operations(fleets={"reef": {"crown": 1}, "cove": {"horde": 1}}).play("march ada reef pearl with ship1")
    assert war["units.ship1"] == "pearl"


def test_neutral_ships_do_not_intercept():
    war = operations(fleets={"quay": {"crown": 1}, "isle": {"wilds": 2}}).play("march ada quay pearl with ship1")
    assert war["units.ship1"] == "pearl"


def test_a_zone_does_not_reach_over_a_portage():
    war = operations(fleets={"cove": {"crown": 1}, "slip": {"guild": 1}}, holders={"cove": "west", "market": "west"})
    assert war.play("march ada cove market with ship1")["units.ship1"] == "market"


def test_a_beaten_interceptor_loses_the_margin_from_its_highest_numbers_and_the_fleet_sails_on():
    war = sailing(3, 3).play("intercept reef rolls 5 3")
    assert (war.units_at("cove"), war.units_at("reef")) == (["ship4"], ["man1", "ship1", "ship2", "ship3"])


def test_a_beaten_fleet_turns_back_and_keeps_its_creatures_while_a_ship_floats():
    war = sailing(3, 3).play("intercept reef rolls 2 4")
    assert (war.units_at("quay"), war["sides.west.generals.dara"]) == (["man1", "ship1"], "used")


def test_on_equal_totals_nothing_sinks_and_the_fleet_turns_back():
    war = sailing(1, 1).play("intercept reef rolls 3 3")
    assert war["units"] == {"man1": "quay", "ship1": "quay", "ship2": "cove"}


def test_the_larger_fleet_adds_half_the_difference_rounded_down():
    assert sailing(4, 1).play("intercept reef rolls 3 3")["units.man1"] == "reef"
    assert sailing(4, 1).play("intercept reef rolls 3 4")["units.man1"] == "quay"


def test_no_more_ships_sink_than_the_winner_brought():
    assert sailing(3, 1).play("intercept reef rolls 1 6").units_at("quay") == ["man1", "ship1", "ship2"]


def test_a_sunken_fleet_takes_down_its_general_and_even_the_creatures_not_yet_gathered():
    war = operations(hosts={"pearl": ["man", "ogre"]}, fleets={"quay": {"crown": 1}, "cove": {"horde": 1}})
    war.play("march ada quay pearl reef with ship1 man1", "intercept reef rolls 1 4")
    assert (war["units"], war["sides.west.generals.ada"]) == ({"ogre1": "pearl", "ship2": "cove"}, "dead")


def test_every_ship_whose_zone_covers_the_space_fights_even_after_marching():
    war = operations(fleets={"reef": {"crown": 3}, "cove": {"horde": 2}, "slip": {"guild": 1}})
    war.play("pass", "march ivo slip market with ship6", "march dara reef cove with ship1 ship2 ship3")
    war.play("intercept cove rolls 6 4")
    assert (war.units_at("market"), war.units_at("cove")) == ([], ["ship4"])
