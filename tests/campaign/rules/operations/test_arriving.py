"""O6 and O7."""

import pytest

from tests.campaign.narrows import operations


def at_the_ford(**keys):
    """Ada brings a Giant and a Man against an Ogre and a Goblin in open country."""
    war = operations(hosts={"meadow": ["giant", "man"], "ford": ["ogre", "goblin"]}, **keys)
    return war.play("march ada meadow ford with giant1 man1")


def test_empty_open_country_is_ravaged_and_taken_without_a_die():
    war = operations(hosts={"meadow": ["goblin"]}).play("march ada meadow ford with goblin1")
    assert (war["spaces.ford"], war["units.goblin1"]) == ({"holder": "west", "ravaged": True}, "ford")
    assert not war.record.steps[-1].rolls


def test_a_march_to_a_neutral_space_drives_its_area_to_the_enemy():
    war = operations(hosts={"meadow": ["man"], "grove": ["ogre"]}).play("march ada meadow shrine with man1")
    assert (war["spaces.shrine.holder"], war["spaces.grove.holder"]) == ("west", "east")
    war.play("march ivo grove shrine with ogre1")


def test_ships_alone_ravage_and_turn_back_whatever_host_is_there():
    war = operations(fleets={"reef": {"crown": 1}}, hosts={"cove": ["giant"]}).play("march ada reef cove with ship1")
    assert (war["spaces.cove.ravaged"], war["units.ship1"], war["waiting"]) == (True, "reef", None)


def test_a_host_must_stand_or_withdraw_before_anything_else():
    war = at_the_ford()
    assert (war["waiting"], war["side"], war["units.giant1"]) == ("defense", "east", "meadow")
    assert war.refuses("pass") == "O6"


def test_a_host_that_withdraws_in_the_open_goes_to_its_capital():
    war = at_the_ford().play("withdraw")
    assert (war.units_at("keep"), war.units_at("ford")) == (["goblin1", "ogre1"], ["giant1", "man1"])


@pytest.mark.parametrize(
    ("general", "rule"), [("jarl", None), ("", None), ("mab", "O6"), ("kira", "O6"), ("ada", "O6")]
)
def test_a_host_stands_under_a_living_general_of_its_own_or_under_none(general, rule):
    assert at_the_ford(east={"dead": ["kira"]}).refuses(f"stand {general}") == rule


def test_a_used_general_may_stand():
    war = operations(hosts={"meadow": ["man"], "keep": ["ogre"]}).play("pass", "march ivo keep ford with ogre1")
    war.play("march ada meadow ford with man1", "stand ivo")


def test_standing_uses_no_general():
    assert at_the_ford().play("stand ivo", "result draw")["sides.east.generals.ivo"] == "ready"


def test_a_battle_waits_for_its_result_from_the_mover():
    war = at_the_ford().play("stand")
    assert (war["waiting"], war["side"], war.refuses("withdraw")) == ("battle", "west", "O7")


def test_the_winning_march_takes_the_space_and_the_beaten_go_to_their_capital():
    war = at_the_ford().play("stand", "result west fallen man1 ogre1")
    assert (war["units"], war["spaces.ford.holder"]) == ({"giant1": "ford", "goblin1": "keep"}, "west")


def test_a_march_that_wins_takes_the_space_even_with_nobody_left():
    war = at_the_ford().play("stand ivo", "result west fallen giant1 man1 ada ivo")
    assert (war["spaces.ford.holder"], war.units_at("ford")) == ("west", [])
    assert (war["sides.west.generals.ada"], war["sides.east.generals.ivo"]) == ("dead", "dead")


@pytest.mark.parametrize(
    ("result", "ravaged_before", "ravaged"), [("east", [], False), ("east", ["ford"], True), ("draw", [], True)]
)
def test_only_the_hosts_victory_undoes_ravage_and_only_this_marchs(result, ravaged_before, ravaged):
    war = at_the_ford(ravaged=ravaged_before).play("stand", f"result {result}")
    assert (war["spaces.ford.ravaged"], war["units.giant1"], war["side"]) == (ravaged, "meadow", "east")


def test_a_march_that_turns_back_has_paid_ravaged_its_way_and_marched():
    war = operations(hosts={"throne": ["man"], "meadow": ["ogre"], "farm": ["giant"]})
    war.play("march ada throne meadow ford farm with man1 ogre1", "stand", "result east", "pass")
    assert war["units"] == {"man1": "throne", "ogre1": "meadow", "giant1": "farm"}
    assert (war["states.crown.treasury"], war["spaces.ford.ravaged"]) == (2000 - 240, True)
    assert war.refuses("march bran throne meadow with man1") == "O2"


def test_a_host_that_is_beaten_at_its_capital_is_lost():
    war = operations(hosts={"meadow": ["giant"], "keep": ["ogre"]})
    war.play("march ada meadow ford keep with giant1", "stand", "result west")
    assert war["units"] == {"giant1": "meadow"}


@pytest.mark.parametrize("fallen", ["bran", "ivo", "man2", "man1 man1"])
def test_only_those_who_fought_fall_and_each_once(fallen):
    assert at_the_ford().play("stand jarl").refuses(f"result west fallen {fallen}") == "O7"
