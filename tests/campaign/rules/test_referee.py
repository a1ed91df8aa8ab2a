"""Y5, and the draws that an order gives."""

import pytest

from tests.campaign.narrows import War, operations, winter


def test_a_year_is_council_operations_and_winter():
    war = War()
    moments = [
        (war.play(order)["year"], war["phase"], war["side"]) for order in ["end"] * 2 + ["pass"] * 2 + ["end"] * 2
    ]
    assert moments == [
        (1, "council", "east"),
        (1, "operations", "west"),
        (1, "operations", "east"),
        (1, "winter", "west"),
        (1, "winter", "east"),
        (2, "council", "west"),
    ]


@pytest.mark.parametrize(
    ("start", "order"),
    [(War, "pass"), (War, "build crown"), (operations, "end"), (operations, "withdraw"), (winter, "invest")],
)
def test_an_order_is_refused_outside_its_phase(start, order):
    assert start().refuses(order) == "Y5"


@pytest.mark.parametrize(("loser", "winner"), [("west", "east"), ("east", "west")])
def test_either_side_may_resign_even_in_a_battle(loser, winner):
    war = operations(hosts={"meadow": ["man"], "ford": ["man"]})
    war.play("march ada meadow ford with man1", "stand", f"resign {loser}")
    assert war["outcome"] == {"winner": winner, "kind": "major"}
    assert (war["phase"], war["side"], war["waiting"]) == ("over", None, None)


def test_a_finished_war_takes_no_order():
    assert War().play("resign west").refuses("resign east") == "Y5"


@pytest.mark.parametrize(
    ("rolls", "rule"), [("6 6 6 6", None), ("6 6 6", "Y5"), ("6 6 6 6 6", "Y5"), ("6 0 6 6", "Y5")]
)
def test_an_order_gives_exactly_the_draws_that_it_sets_off(rolls, rule):
    assert War().play("end").refuses(f"end rolls {rolls}") == rule


def test_an_order_without_draws_gives_none():
    assert War().refuses("end rolls 1") == "Y5"
