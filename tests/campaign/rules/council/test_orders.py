"""I1."""

import pytest

from mythfire.battle.model.sides import Side
from mythfire.campaign.rules.council.orders import seen_by
from tests.campaign.narrows import War

ROGUE = {"vocation": "rogue", "influence": 50}


@pytest.mark.parametrize(
    ("order", "cost"),
    [
        ("sway grove 7", 7),
        ("assassinate", 4),
        ("guard amber", 2),
        ("sabotage mine", 4),
        ("invest", 5),
        ("search throne", 0),
        ("extort pearl", 0),
    ],
)
def test_an_order_is_paid_for_as_it_is_given(order, cost):
    war = War(west=ROGUE, hosts={"throne": ["man"]}).play(order)
    assert war["sides.west.influence"] == 50 - cost


def test_the_last_influence_can_be_spent_and_no_more():
    war = War(west={"influence": 6})
    assert (war.refuses("sway grove 6"), war.refuses("sway grove 7")) == (None, "I1")


def test_no_order_takes_effect_before_both_sides_have_ended():
    war = War(west=ROGUE)
    before = war["spaces"]
    war.play("sway grove 25", "guard amber", "end")
    assert (war["spaces"], war["side"], war["phase"]) == (before, "east", "council")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("sway grove 1", "sway grove 2"),
        ("guard amber", "guard amber"),
        ("assassinate", "assassinate"),
        ("extort pearl", "extort amber"),
    ],
)
def test_an_order_is_not_repeated(first, second):
    assert War(west=ROGUE).play(first).refuses(second) == "I1"


def test_different_orders_may_name_one_space():
    War(west=ROGUE, hosts={"amber": ["man"]}).play("sway amber 1", "guard amber", "search amber", "extort amber")


def test_a_fourth_investment_is_refused():
    assert War(west=ROGUE).play("invest", "invest", "invest").refuses("invest") == "I1"


def test_the_eleventh_order_is_refused_and_the_council_can_still_end():
    sways = [f"sway {city} 1" for city in ("throne", "pearl", "amber", "keep", "farm", "market", "grove")]
    war = War(west=ROGUE).play(*sways, "invest", "invest", "invest")
    assert (war.refuses("assassinate"), war.refuses("end")) == ("I1", None)


def test_an_order_may_be_given_again_next_year():
    War(west=ROGUE).hold_council("assassinate").to_spring().play("assassinate")


@pytest.mark.parametrize(("renown", "rank"), [(0, 1), (49, 1), (50, 2), (249, 5), (250, 6), (900, 6)])
def test_rank_grows_with_renown_up_to_six(renown, rank):
    assert War(west={"renown": renown}).record.position.rank(Side.WEST) == rank


def test_a_side_sees_neither_the_enemys_orders_nor_what_they_cost():
    busy = War(west=ROGUE, east=ROGUE).play("sway grove 9", "invest", "end", "guard mine")
    idle = War(west=ROGUE, east=ROGUE).play("end", "guard mine")
    assert seen_by(busy.record.position, Side.EAST) == idle.record.position


def test_an_onlooker_sees_the_orders_of_neither_side():
    busy = War(west=ROGUE, east=ROGUE).play("invest", "end", "guard mine")
    assert seen_by(busy.record.position, None) == War(west=ROGUE, east=ROGUE).play("end").record.position
