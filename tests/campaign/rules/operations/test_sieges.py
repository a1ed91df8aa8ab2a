"""O8."""

import pytest

from tests.campaign.narrows import operations


def least_die(orders, goal, **keys):
    """With which the last order takes the fortress."""
    war = operations(**keys).play(*orders[:-1])
    played = {die: war.record.copy().play(f"{orders[-1]} rolls {die}") for die in range(1, 7)}
    return next((die for die, step in played.items() if step.position.holders[goal] == "west"), None)


@pytest.mark.parametrize(
    ("host", "die"), [(["griffin"], None), (["giant"], 5), (["giant", "griffin"], 5), (["giant", "hero", "man"], 4)]
)
def test_a_siege_is_harder_below_the_fortresss_strength_and_easier_at_twice_it(host, die):
    march = "march ada meadow ford farm with " + " ".join(f"{kind}1" for kind in host)
    assert least_die([march], "farm", hosts={"meadow": host}) == die


@pytest.mark.parametrize(("general", "die"), [("ada", 4), ("bran", 5), ("dara", 6)])
def test_the_generals_skill_helps_a_siege(general, die):
    assert least_die([f"march {general} meadow shrine grove with giant1"], "grove", hosts={"meadow": ["giant"]}) == die


def test_a_fallen_general_does_not_help_the_siege_after_his_battle():
    orders = ["march ada meadow shrine grove with giant1", "stand", "result west fallen ada"]
    assert least_die(orders, "grove", hosts={"meadow": ["giant"], "grove": ["man"]}) == 6


def test_a_host_behind_the_walls_adds_to_their_strength():
    orders = ["march ada meadow shrine grove with giant1", "withdraw"]
    assert least_die(orders, "grove", hosts={"meadow": ["giant"], "grove": ["goblin"]}) == 6


def test_the_people_help_the_besieger_who_controls_them():
    keys = {"hosts": {"meadow": ["giant"]}, "stakes": {"farm": {"west": 1}}}
    assert least_die(["march ada meadow ford farm with giant1"], "farm", **keys) == 4


@pytest.mark.parametrize(("ships", "die"), [(1, 4), (2, 6)])
def test_enemy_ships_nearby_hinder_a_siege_if_they_outnumber_the_marchs(ships, die):
    keys = {"hosts": {"reef": ["giant"]}, "fleets": {"reef": {"crown": 1}, "market": {"guild": ships}}}
    assert least_die(["march ada reef cove with ship1 giant1", "allow"], "cove", **keys) == die


@pytest.mark.parametrize(
    ("die", "units"), [(5, {"giant1": "meadow", "man1": "grove"}), (6, {"giant1": "grove"})], ids=["holds", "falls"]
)
def test_a_host_behind_the_walls_shares_their_fate(die, units):
    war = operations(hosts={"meadow": ["giant"], "grove": ["man"]})
    assert war.play("march ada meadow shrine grove with giant1", f"withdraw rolls {die}")["units"] == units
