"""Each side's chance to win: a logistic regression on a few signs, fitted on self-play."""

from collections.abc import Iterable, Mapping
from math import fsum, tanh
from typing import NamedTuple

from mythfire.ai.prospects.signs import read_signs
from mythfire.ai.prospects.stakes import settled, stakes_of
from mythfire.ai.prospects.weights import WEIGHTS
from mythfire.rules.position import Position
from mythfire.rules.sides import Side
from mythfire.rules.victory import losses

_DOUBT = 0.001
"""Only a battle that is over is certain."""


class Estimate(NamedTuple):
    west: float
    """West's chance to win, with a draw as half."""
    losses: Mapping[Side, float]
    """In points: those so far, and those expected of this combat phase and of the next side's turn."""

    def chance_of(self, side: Side) -> float:
        return for_side(side, self.west)

    @classmethod
    def average(cls, cases: Iterable[tuple["Estimate", float]]) -> "Estimate":
        """Each case comes with its probability."""
        weighed = list(cases)
        lost = {side: fsum(case.losses[side] * share for case, share in weighed) for side in Side}
        return cls(fsum(case.west * share for case, share in weighed), lost)


def for_side(side: Side, west: float) -> float:
    """A side's chance, from West's."""
    return west if side is Side.WEST else 1 - west


def estimate(position: Position) -> Estimate:
    position = settled(position)
    if outcome := position.outcome:
        west = float(outcome.winner is Side.WEST) if outcome.winner else 0.5
        return Estimate(west, {side: losses(position, side) for side in Side})
    stakes = stakes_of(position)
    log_odds = fsum(WEIGHTS[name] * sign for name, sign in read_signs(position, stakes)._asdict().items())
    chance = 0.5 + (0.5 - _DOUBT) * tanh(log_odds / 2)
    at_risk = {stakes.side: stakes.reply, stakes.side.enemy: stakes.attacks}
    return Estimate(for_side(stakes.side, chance), {side: losses(position, side) + at_risk[side] for side in Side})
