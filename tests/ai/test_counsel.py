from dataclasses import replace

import pytest

from mythfire.ai.counsel import counsel
from tests.ai.armies import TABLES, army


def warnings(kinds, tables=TABLES):
    return {advice.headline: advice.text for advice in counsel(army(kinds), tables) if advice.warns}


@pytest.mark.parametrize(
    ("kinds", "headlines"),
    [
        ("hero amazon ogre goblin goblin", []),
        ("amazon centaur", []),
        ("amazon ogre", ["No leader"]),
        ("amazon icarus ogre", ["No leader on the ground"]),
        ("amazon amazon icarus griffin", []),
        ("amazon man" + " ogre" * 5, ["Too few leaders"]),
        ("man ogre", ["Nothing here can hit a flier"]),
        ("man man harpy harpy", []),
        ("man amazon goblin", ["A lone Goblin"]),
        ("man hippogriff", ["Nobody can ride the Hippogriff"]),
    ],
)
def test_warnings(kinds, headlines):
    assert list(warnings(kinds)) == headlines


def test_an_empty_army_gets_no_counsel():
    assert counsel([], TABLES) == []


def test_warnings_come_before_good_news():
    assert [(each.headline, each.warns) for each in counsel(army("man ogre"), TABLES)] == [
        ("Nothing here can hit a flier", True),
        ("Well led", False),
    ]


def test_the_cheapest_cures_count_the_half_point_that_the_army_has():
    assert warnings("man")["Nothing here can hit a flier"].endswith("An Amazon (1½) or 2 Harpies (2) would fix it.")
    assert "A Harpy (1) or an Amazon (1½)" in warnings("man harpy")["Nothing here can hit a flier"]


def test_tables_without_fliers_need_no_archers():
    grounded = replace(TABLES, creatures={kind: each for kind, each in TABLES.creatures.items() if not each.fly})
    assert warnings("man ogre", grounded) == {}
