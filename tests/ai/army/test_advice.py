from dataclasses import replace

import pytest

from mythfire.ai.army.advice import army_advice
from tests.ai.army.armies import TABLES, army


def warnings(kinds, tables=TABLES):
    return {advice.headline: advice.text for advice in army_advice(army(kinds), tables) if advice.warns}


@pytest.mark.parametrize(
    ("kinds", "headlines"),
    [
        ("hero centaur amazon ogre goblin goblin", []),
        ("hero amazon ogre", ["Weak against fliers"]),
        ("amazon centaur", []),
        ("centaur amazon ogre", ["No leader"]),
        ("amazon centaur icarus ogre", ["No leader on the ground"]),
        ("amazon centaur icarus griffin", []),
        ("amazon centaur man" + " ogre" * 5, ["Too few leaders"]),
        ("man ogre", ["Nothing here can hit a flier"]),
        ("man man harpy harpy", ["Weak against fliers"]),
        ("man chimera amazon", []),
        ("man centaur amazon goblin", ["A lone Goblin"]),
        ("man amazon hippogriff", ["Nobody can ride the Hippogriff"]),
    ],
)
def test_warnings(kinds, headlines):
    assert list(warnings(kinds)) == headlines


def test_an_empty_army_gets_no_counsel():
    assert army_advice([], TABLES) == []


def test_warnings_come_before_good_news():
    assert [(each.headline, each.warns) for each in army_advice(army("man ogre"), TABLES)] == [
        ("Nothing here can hit a flier", True),
        ("Well led", False),
    ]


def test_the_cheapest_cures_count_the_half_point_that_the_army_has():
    assert warnings("man")["Nothing here can hit a flier"].endswith("3 Amazons (4½) or a Dragon (6) would fix it.")
    assert "5 Harpies (5)" in warnings("man harpy")["Nothing here can hit a flier"]


def without(*kinds):
    return replace(TABLES, creatures={kind: each for kind, each in TABLES.creatures.items() if kind not in kinds})


def test_one_amazon_is_told_whom_she_cannot_destroy_and_is_enough_where_there_is_no_such_flier():
    assert warnings("amazon")["Weak against fliers"].startswith(
        "1 unit can hit an enemy in the air, but no roll would destroy a Dragon, a Roc or a Griffin there."
    )
    assert warnings("amazon", without("roc", "dragon", "griffin", "pegasus", "hippogriff")) == {}


def test_tables_without_fliers_need_no_archers():
    grounded = replace(TABLES, creatures={kind: each for kind, each in TABLES.creatures.items() if not each.fly})
    assert warnings("man ogre", grounded) == {}
