"""O1."""

import pytest

from tests.campaign.narrows import War, operations


@pytest.mark.parametrize(
    ("states", "first"), [({}, "west"), ({"horde": {"will": 9}}, "east"), ({"guild": {"will": 1}}, "west")]
)
def test_the_side_whose_leader_has_less_will_begins(states, first):
    assert War(states=states).hold_council()["side"] == first


def test_only_two_passes_in_a_row_end_the_operations():
    war = operations(hosts={"keep": ["man"]}).play("pass", "march ivo keep ford with man1", "pass")
    assert (war["phase"], war["side"]) == ("operations", "east")
    assert (war.play("pass")["phase"], war["side"]) == ("winter", "west")


def test_a_side_that_has_passed_may_march_after_the_enemy_has():
    war = operations(hosts={"keep": ["man"], "throne": ["ogre"]})
    war.play("pass", "march ivo keep ford with man1", "march ada throne meadow with ogre1")
