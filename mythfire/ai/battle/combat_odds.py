"""The combat table as probabilities, quick enough to ask thousands of times a turn."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise, product
from math import inf

from mythfire.battle.model.dice import FACES, Keep
from mythfire.battle.model.tables import Result
from mythfire.battle.rules.odds import odds_of, shifted

CombatTable = tuple[tuple[int, tuple[Result, ...]], ...]

_KEEP_BY_EDGE = {-1: Keep.LOWER, 0: Keep.ONLY, 1: Keep.HIGHER}

_SLOPE = 0.3
"""How much of the next step in the odds a curve of death chances grants in advance, since a partner may be found."""


ResultChances = Mapping[Result, float]
"""Of the results that can come up."""


class CombatOdds:
    """An `edge` is 1 with a Hero among the attackers, -1 with one among the targets, and 0 with both or neither."""

    def __init__(self, table: CombatTable, cornering: float) -> None:
        self._columns, self._cornering = dict(table), cornering
        self._worst, self._best = min(self._columns), max(self._columns)
        self.chances = cache(self._chances)
        self.death_chances = cache(self._death_chances)
        self.added_chances = cache(self._added_chances)
        self.least_lethal = cache(self._least_lethal)

    def _chances(self, strength: int, defense: int, shift: int, cover: int, edge: int) -> ResultChances:
        if strength < 1:
            return {}
        column = self._columns[max(self._worst, min(self._best, shifted(odds_of(strength, defense), shift)))]
        keep = _KEEP_BY_EDGE[edge]
        faces = [keep.face(thrown) for thrown in product(FACES, repeat=keep.dice)]
        results = [column[max(FACES[0], min(FACES[-1], face + cover)) - 1] for face in faces]
        return {result: results.count(result) / len(results) for result in Result if result in results}

    def _death_chances(self, defense: int, shift: int, cover: int, edge: int) -> list[float]:
        """The chance of dying, by the half points of strength that attack. More than the last index adds nothing."""
        most = 2 * defense * (max(self._best - shift, 1) + 1)
        rolls = (self.chances(halves // 2, defense, shift, cover, edge) for halves in range(most + 1))
        chances = ((roll.get(Result.DX, 0), roll.get(Result.DR2, 0), roll.get(Result.DR1, 0)) for roll in rolls)
        curve = [kill + self._cornering * (far + near / 2) for kill, far, near in chances]
        steps = [0, *(halves for halves in range(1, most + 1) if curve[halves] > curve[halves - 1])]
        for low, high in pairwise(steps):
            for halves in range(low + 1, high):
                curve[halves] += _SLOPE * (curve[high] - curve[low]) * (halves - low) / (high - low)
        return curve

    def _added_chances(self, defense: int, shift: int, cover: int, edge: int, halves: int) -> list[float]:
        """What so many half points add to the chance of dying, by those that attack already."""
        curve = self.death_chances(defense, shift, cover, edge)
        return [curve[min(so_far + halves, len(curve) - 1)] - curve[so_far] for so_far in range(len(curve))]

    def _least_lethal(self, defense: int, shift: int, cover: int) -> float:
        """The fewest half points of strength with which some face destroys, and so a prayer does."""
        strengths = range(1, len(self.death_chances(defense, shift, cover, 0)) // 2 + 1)
        return next((2 * each for each in strengths if Result.DX in self.chances(each, defense, shift, cover, 0)), inf)
