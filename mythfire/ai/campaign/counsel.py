"""An order with its reason, and what sets the levels of advice apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import WarOrder
from mythfire.common.words import percent

_Thing = TypeVar("_Thing")


class Counsel(NamedTuple):
    order: WarOrder
    reason: str


def often(chance: float) -> str:
    return f"{percent(chance)} of the time"


@dataclass(frozen=True)
class WarLevel:
    whim: float
    """How far it misjudges each choice's worth: the spread of a factor's logarithm."""
    oversight: float
    """The chance that it fails to think of a goal, a size of party, a city or a recruit."""
    goals: int
    """How many goals it looks at for a march."""
    ways: int
    """From how many places it thinks of sending each party, by land and again by sea."""
    patience: float
    """It looks at a goal whose worth at first glance, so many times over, would beat its best march."""
    wariness: float
    """How much of the enemy's next blows, and of its sway, it allows for."""

    def noticed(self, things: Iterable[_Thing], chance: Random) -> list[_Thing]:
        return [thing for thing in things if chance.random() >= self.oversight]

    def misjudged(self, worth: float, chance: Random) -> float:
        return worth * chance.lognormvariate(0, self.whim)


WAR_LEVELS = {
    Seat.EASY: WarLevel(whim=0.8, oversight=0.68, goals=3, ways=1, patience=1, wariness=0),
    Seat.NORMAL: WarLevel(whim=0.3, oversight=0.4, goals=6, ways=1, patience=1.5, wariness=1),
    Seat.HARD: WarLevel(whim=0.05, oversight=0, goals=20, ways=3, patience=4, wariness=1),
}
