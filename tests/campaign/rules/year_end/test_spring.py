"""E7 to E9."""

import pytest

from tests.campaign.narrows import operations, winter


@pytest.mark.parametrize(
    ("rate", "enemys_will", "before", "after"),
    [(100, 10, 3, 3), (200, 10, 3, 4), (300, 10, 3, 5), (300, 2, 3, 4), (100, 2, 3, 2), (100, 2, 0, 0)],
)
def test_resentment_rises_with_the_rate_and_falls_for_the_only_dominant_state(rate, enemys_will, before, after):
    war = winter(states={"crown": {"rate": rate, "resentment": before}, "horde": {"will": enemys_will}})
    assert war.play("end")["states.crown.resentment"] == after


def test_a_state_without_tributaries_has_no_resentment():
    assert winter("east", states={"guild": {"rate": 300, "resentment": 4}}).play("end")["states.guild.resentment"] == 0


def test_a_state_in_decline_is_resented_anew_by_its_serfs():
    war = winter("east", states={"horde": {"will": 2, "rate": 200, "resentment": 4}})
    assert war.play("end")["states.horde.resentment"] == 1


@pytest.mark.parametrize(("resentment", "holder"), [(10, "west"), (11, "east")])
def test_a_tributary_rebels_when_resentment_exceeds_will(resentment, holder):
    assert winter(states={"crown": {"resentment": resentment}}).play("end")["spaces.pearl.holder"] == holder


def test_a_state_keeps_its_own_old_ships_at_fifty_each():
    war = winter(fleets={"quay": {"crown": 2, "wilds": 2}}).play("build crown", "end")
    assert (war["states.crown.treasury"], len(war["units"])) == (3400 - 300 - 100, 5)


def test_ships_that_only_the_reserve_could_keep_are_lost_from_the_highest_number():
    war = winter(states={"crown": {"treasury": 0}}, fleets={"quay": {"crown": 4}})
    war.play("build crown", "build crown", "build crown", "end")
    assert (war["states.crown.treasury"], war.units_at("quay")) == (400, ["ship1", "ship2", "ship5", "ship6", "ship7"])


def test_levies_come_to_both_sides_and_to_neutrals_once_both_have_ended():
    war = winter("east")
    assert war["units"] == {}
    assert war.play("end")["units"] == {"man1": "throne", "skeleton1": "keep", "skeleton2": "keep", "goblin1": "grove"}


def test_horse_is_ordered_once_by_the_holder_and_for_that_winter_only():
    war = winter().play("horse throne")
    assert [war.refuses(f"horse {space}") for space in ("throne", "keep", "grove", "quay")] == ["E8"] * 4
    assert war.play("end", "end").hold_council().to_spring().units_at("throne") == ["centaur1", "man1"]


@pytest.mark.parametrize("harm", [{"ravaged": ["meadow"]}, {"holders": {"meadow": "neutral"}}])
def test_a_levy_needs_enough_untouched_spaces(harm):
    assert operations(**harm).to_spring().units_at("throne") == []


@pytest.mark.parametrize(("last", "comes"), [("griffin", True), ("giant", False)])
def test_a_levy_joins_only_a_host_under_forty_points(last, comes):
    assert ("man1" in operations(hosts={"throne": ["giant"] * 9 + [last]}).to_spring()["units"]) is comes


@pytest.mark.parametrize(
    ("near", "comes"),
    [
        ({"hosts": {"ford": ["ogre"]}}, True),
        ({"hosts": {"meadow": ["ogre"]}}, False),
        ({"hosts": {"shrine": ["ogre"]}}, False),
        ({"hosts": {"reef": ["ogre"]}}, True),
        ({"fleets": {"reef": {"crown": 1}}}, False),
    ],
)
def test_an_uneasy_levy_counts_no_space_in_a_foreign_zone(near, comes):
    assert bool(operations(ravaged=["mine"], **near).to_spring().units_at("keep")) is comes


def test_the_new_year_clears_ravage_and_readies_the_used():
    war = operations(hosts={"meadow": ["man"]}).play("march ada meadow ford with man1").to_spring()
    assert (war["year"], war["spaces.ford.ravaged"], war["sides.west.generals.ada"]) == (2, False, "ready")


def test_one_dead_general_returns_a_year_the_least_skilled_first():
    generals = operations(west={"dead": ["ada", "dara"]}).to_spring()["sides.west.generals"]
    assert (generals["dara"], generals["ada"], generals["edda"]) == ("ready", "dead", "late")


def test_a_draw_decides_between_dead_generals_of_equal_skill():
    generals = winter("east", west={"dead": ["cole", "bran"]}).play("end rolls 2")["sides.west.generals"]
    assert (generals["bran"], generals["cole"]) == ("dead", "ready")


def test_a_second_death_counts_toward_the_late_generals_who_then_make_up_the_four():
    war = operations(hosts={"meadow": ["giant"], "ford": ["ogre"]}, west={"dead": ["ada", "dara"]}).to_spring()
    war.hold_council().play("march dara meadow ford with giant1", "stand", "result draw fallen dara").to_spring()
    assert (war["sides.west.generals.edda"], war["sides.west.generals.dara"]) == ("ready", "ready")
    assert war.hold_council().to_spring()["sides.west.generals.ada"] == "dead"
