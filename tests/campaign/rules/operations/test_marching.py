"""O2 to O4."""

import pytest

from tests.campaign.narrows import War, operations


def test_a_march_gathers_the_units_that_it_names_and_uses_its_general():
    war = operations(hosts={"quay": ["griffin"], "throne": ["man", "ogre"]})
    war.play("march bran quay throne meadow with griffin1 man1")
    assert war["units"] == {"griffin1": "meadow", "man1": "meadow", "ogre1": "throne"}
    assert (war["sides.west.generals.bran"], war["side"]) == ("used", "east")


@pytest.mark.parametrize(
    ("march", "cost"),
    [
        ("quay throne meadow with griffin1", 35),
        ("quay pearl with ship1 ship2 griffin1", 135),
        ("quay throne meadow ford with griffin1", 35),
        ("quay throne meadow ford farm with griffin1", 235),
        ("quay throne meadow shrine grove with griffin1", 235),
        ("quay pearl reef cove with ship1", 50),
    ],
)
def test_a_march_pays_for_its_points_its_ships_and_any_siege(march, cost):
    war = operations(hosts={"quay": ["griffin"]}, fleets={"quay": {"crown": 2}}).play(f"march ada {march}")
    assert war["states.crown.treasury"] == 2000 - cost


@pytest.mark.parametrize(
    "march",
    [
        pytest.param("ivo throne meadow with man1", id="the enemy's general"),
        pytest.param("edda throne meadow with man1", id="a late general"),
        pytest.param("dara throne meadow with man1", id="a dead general"),
        pytest.param("nobody throne meadow with man1", id="an unknown general"),
        pytest.param("ada throne with man1", id="one space"),
        pytest.param("ada throne meadow throne with man1", id="a space twice"),
        pytest.param("ada throne nowhere with man1", id="an unknown space"),
        pytest.param("ada ford meadow throne quay with man1", id="an unfriendly start"),
        pytest.param("ada quay throne with man1", id="a unit at the goal"),
        pytest.param("ada meadow shrine with man1", id="a unit off the path"),
        pytest.param("ada throne meadow ford farm with ogre1", id="the enemy's unit"),
        pytest.param("ada throne meadow with man1 man1", id="a unit twice"),
        pytest.param("ada throne meadow with man2", id="an unknown unit"),
    ],
)
def test_a_march_is_refused_with(march):
    war = operations(hosts={"throne": ["man"], "ford": ["ogre"]}, west={"dead": ["dara"]})
    assert war.refuses(f"march {march}") == "O2"


def test_generals_and_units_march_once_a_year():
    war = operations(hosts={"throne": ["man", "ogre"]}).play("march ada throne meadow with man1", "pass")
    assert war.refuses("march ada throne meadow with ogre1") == "O2"
    assert war.refuses("march bran meadow throne with man1") == "O2"
    war.play("pass", "end", "end").hold_council().play("march ada meadow throne with man1")


def test_a_march_takes_at_most_forty_points():
    war = operations(hosts={"throne": ["giant"] * 10 + ["goblin"]})
    forty = "march ada throne meadow with " + " ".join(f"giant{number}" for number in range(1, 11))
    assert (war.refuses(forty), war.refuses(f"{forty} goblin1")) == (None, "O2")


def test_a_march_ravages_the_enemys_open_country_and_not_a_neutrals():
    war = operations(hosts={"meadow": ["man"]}, holders={"farm": "west"})
    war.play("march ada meadow shrine ford farm with man1")
    assert [space for space, it in war["spaces"].items() if it["ravaged"]] == ["ford"]
    assert (war["spaces.ford.holder"], war["spaces.shrine.holder"], war["units.man1"]) == ("east", "neutral", "farm")


@pytest.mark.parametrize(
    ("path", "hosts"),
    [
        pytest.param("meadow ford farm mine", {}, id="a fortress"),
        pytest.param("meadow ford farm", {"ford": ["goblin"]}, id="an enemy host"),
        pytest.param("meadow shrine grove", {"shrine": ["goblin"]}, id="a neutral host"),
        pytest.param("meadow throne quay pearl", {}, id="the sea"),
    ],
)
def test_the_way_by_land_is_barred_by(path, hosts):
    assert operations(hosts={"meadow": ["man"]} | hosts).refuses(f"march ada {path} with man1") == "O3"


def test_ships_gather_creatures_and_pass_enemy_fortresses_without_ravaging_them():
    war = operations(
        hosts={"reef": ["giant"], "cove": ["ogre"]}, fleets={"pearl": {"crown": 1}}, holders={"market": "west"}
    )
    war.play("march ada pearl reef cove market with ship1 giant1")
    assert (war.units_at("market"), war["spaces.cove.ravaged"]) == (["giant1", "ship1"], False)


@pytest.mark.parametrize(
    "march",
    [
        pytest.param("quay throne with ship1", id="over land"),
        pytest.param("quay pearl reef with ship1 ship2", id="with a ship from further on"),
        pytest.param("quay pearl with ship1 giant1 goblin1", id="with more than four points a ship"),
        pytest.param("quay amber isle with ship1", id="to a neutral without creatures"),
        pytest.param("quay pearl reef cove market slip with ship1", id="over the enemy's portage"),
    ],
)
def test_ships_do_not_sail(march):
    war = operations(hosts={"quay": ["giant", "goblin"]}, fleets={"quay": {"crown": 1}, "pearl": {"crown": 1}})
    assert war.refuses(f"march ada {march}") == "O4"


@pytest.mark.parametrize(("slip", "rule"), [("east", None), ("west", "O4"), ("neutral", "O4")])
def test_a_portage_needs_both_its_ends_friendly(slip, rule):
    war = operations(fleets={"market": {"guild": 1}}, hosts={"market": ["man"]}, holders={"slip": slip}).play("pass")
    assert war.refuses("march ivo market slip with ship1 man1") == rule


@pytest.mark.parametrize("march", ["market slip with ship1", "slip market with ship2"])
def test_sabotage_at_either_end_closes_a_portage(march):
    war = War(west={"influence": 4}, fleets={"market": {"guild": 1}, "slip": {"guild": 1}})
    war.hold_council("sabotage market", first_rolls=(6,)).play("pass")
    assert war.refuses(f"march ivo {march}") == "O4"
