"""An order with its reason, and what sets the levels of advice apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import WarOrder

_Thing = TypeVar("_Thing")


class Counsel(NamedTuple):
    order: WarOrder
    reason: str


@dataclass(frozen=True)
class WarLevel:
    whim: float
    """How far it misjudges each choice's worth: the spread of a factor's logarithm."""
    oversight: float
    """The chance that it fails to think of a goal, a size of party, a city or a recruit."""
    goals: int
    """How many goals it looks at for a march."""
    patience: float
    """It looks at a goal whose worth at first glance, so many times over, would beat its best march."""
    wariness: float
    """How much of the enemy's next blows, and of its sway, it allows for."""
    foresight: int
    """For how many of its best marches it works out what can follow."""

    def noticed(self, things: Iterable[_Thing], chance: Random) -> list[_Thing]:
        return [thing for thing in things if chance.random() >= self.oversight]

    def misjudged(self, worth: float, chance: Random) -> float:
        return worth * chance.lognormvariate(0, self.whim)


WAR_LEVELS = {
    Seat.EASY: WarLevel(whim=0.8, oversight=0.5, goals=3, patience=1, wariness=0, foresight=0),
    Seat.NORMAL: WarLevel(whim=0.25, oversight=0.1, goals=6, patience=1.5, wariness=1, foresight=0),
    Seat.HARD: WarLevel(whim=0.05, oversight=0, goals=14, patience=3, wariness=1, foresight=3),
}
