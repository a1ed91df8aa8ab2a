from itertools import product

import pytest

from mythfire.ai.battle.retreats import best_retreat
from mythfire.analysis.summary import summarize
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.sides import Side
from tests.support import record


def test_over_every_throw_luck_comes_to_nothing_where_a_trap_hangs_on_another_roll():
    start = record("dragon 1109", "ogre 1110, man 1111, man 1910", terrain={"lake": ["1011", "1211"]}, orders=["end"])
    fortunes = []
    for first, second in product(FACES, repeat=2):
        battle = start.copy()
        battle.play(f"attack ogre1 with dragon1 rolls {first} {second}")
        while battle.position.pending:
            battle.play(best_retreat(battle.position))
        fortunes.append(summarize(battle).luck[Side.WEST].fortune)
    assert sum(fortunes) == pytest.approx(0)
    assert min(fortunes) < 0 < max(fortunes)
