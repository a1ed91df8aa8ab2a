import pytest

from mythfire.campaign.text.notation import parse_war_order


def test_letter_case_and_extra_spaces_do_not_matter():
    order, rolls = parse_war_order("  March Ada  Quay PEARL with Ship1 ROLLS 3 ")
    assert (str(order), rolls) == ("march ada quay pearl with ship1", (3,))


@pytest.mark.parametrize(
    ("text", "help_given"),
    [
        ("", "An order begins with"),
        ("swey keep 3", "sway"),
        ("sway keep", "sway CITY N"),
        ("sway keep 1.5", "sway CITY N"),
        ("invest 5", "form: invest"),
        ("march ada quay pearl", "with UNIT"),
        ("march ada quay pearl with", "with UNIT"),
        ("result north", "west|east|draw"),
        ("result west fallen", "UNIT-OR-GENERAL"),
        ("build crown wilds", "[for AREA]"),
        ("recruit man keep to cove", "[to capital]"),
        ("resign", "resign SIDE"),
        ("end rolls", "whole numbers"),
        ("end rolls six", "whole numbers"),
    ],
)
def test_what_is_no_order_is_refused_with_a_hint(text, help_given):
    refusal = parse_war_order(text)
    assert (refusal.rule, help_given in str(refusal)) == ("Y5", True)
