from fractions import Fraction

import pytest

from mythfire.ai.army.matchups import matchups
from tests.ai.army.armies import TABLES


@pytest.mark.parametrize(
    ("kind", "other", "kills", "killed", "note"),
    [
        ("ogre", "man", Fraction(5, 6), 0, ""),
        ("hero", "man", Fraction(27, 36), 0, ""),
        ("hero", "hero", Fraction(1, 6), Fraction(1, 6), ""),
        ("hydra", "ogre", Fraction(2, 6), Fraction(1, 6), ""),
        ("hydra", "man", Fraction(1, 6), 0, ""),
        ("chimera", "man", Fraction(4, 6), 0, ""),
        ("cyclops", "dragon", Fraction(1, 6), Fraction(1, 6), ""),
        ("goblin", "man", None, Fraction(1, 6), "Goblin needs a partner"),
        ("man", "roc", None, None, "Man cannot hit fliers; Roc cannot take that size"),
        ("unicorn", "amazon", None, 0, "Unicorn will not attack"),
    ],
)
def test_one_attack_each_way(kind, other, kills, killed, note):
    found = {each.other.kind: each[1:] for each in matchups(TABLES.creatures[kind], TABLES)}
    assert found[other] == (kills, killed, note)
