"""Y6."""

from tests.campaign.narrows import operations


def landing_at(path, **keys):
    war = operations(hosts={"reef": ["giant"]}, fleets={"reef": {"crown": 1}, path[-1]: {"guild": 1}}, **keys)
    return war.play(f"march ada reef {' '.join(path)} with ship1 giant1", "allow rolls 6")


def test_ships_in_a_lost_space_go_to_their_sides_port():
    war = landing_at(["cove", "market"])
    assert (war.units_at("market"), war.units_at("cove")) == (["giant1", "ship1"], ["ship2"])


def test_ships_are_lost_with_their_sides_port():
    assert "ship2" not in landing_at(["cove"])["units"]


def test_ships_are_lost_if_their_port_has_fallen_before():
    assert "ship2" not in landing_at(["cove", "market"], holders={"cove": "west"})["units"]


def test_a_dominant_sides_capital_is_ravaged_but_not_besieged():
    war = operations(hosts={"meadow": ["giant"]}).play("march ada meadow ford keep with giant1")
    assert (war["spaces.keep.holder"], war["spaces.keep.ravaged"], war["units.giant1"]) == ("east", True, "meadow")
    assert (war["states.crown.treasury"], war.record.steps[-1].rolls) == (2000 - 40, ())


def test_a_side_in_decline_loses_the_war_with_its_capital():
    war = operations(hosts={"meadow": ["dragon", "giant"]}, states={"horde": {"will": 2}}).to_spring().hold_council()
    war.play("pass", "march ada meadow ford keep with dragon1 giant1", "stand", "result west rolls 5")
    assert (war["outcome"], war["units.dragon1"]) == ({"winner": "west", "kind": "major"}, "keep")
