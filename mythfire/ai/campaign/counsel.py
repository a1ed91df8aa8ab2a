"""An order with its reason, and what sets the levels of advice apart."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import WarOrder


class Counsel(NamedTuple):
    order: WarOrder
    reason: str


@dataclass(frozen=True)
class WarLevel:
    whim: float
    """How far it misjudges each choice's worth: the spread of a factor's logarithm."""
    goals: int
    """How many goals it looks at for a march."""
    wariness: float
    """How much of the enemy's next blows, and of its sway, it allows for."""
    foresight: int
    """For how many of its best marches it works out what can follow."""

    def misjudged(self, worth: float, chance: Random) -> float:
        return worth * chance.lognormvariate(0, self.whim)


WAR_LEVELS = {
    Seat.EASY: WarLevel(whim=0.9, goals=4, wariness=0, foresight=0),
    Seat.NORMAL: WarLevel(whim=0.25, goals=8, wariness=1, foresight=0),
    Seat.HARD: WarLevel(whim=0.08, goals=16, wariness=1, foresight=4),
}
