"""The computer as a player of a war, and a random player to measure it against."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from mythfire.ai.campaign.advisers import Counsel, advise
from mythfire.battle.model.orders import Resign
from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.campaign.rules.legal_orders import legal_orders
from mythfire.campaign.rules.referee import WarStep

RANDOM = "random"


class WarAgent(Protocol):
    def decide(self, position: WarPosition, should_stop: Callable[[], bool] = lambda: False) -> WarOrder:
        """A legal order for `position.side`, in a war that is not over and waits for no battle."""


def make_war_player(level: Seat | str, seed: int) -> WarAgent:
    """`seed` varies the player's choices. It has nothing to do with the dice."""
    return _RandomWarPlayer(seed) if level == RANDOM else _AdvisedPlayer(Seat(level), seed)


class _AdvisedPlayer:
    """It keeps the rest of a council's or a winter's advice for as long as the war goes as that expects."""

    def __init__(self, level: Seat, seed: int) -> None:
        self._level, self._seed = level, seed
        self._plan: tuple[WarPosition, tuple[Counsel, ...]] | None = None

    def decide(self, position: WarPosition, should_stop: Callable[[], bool] = lambda: False) -> WarOrder:
        position, plan = seen_by(position, position.side), self._plan
        counsels = plan[1] if plan and plan[0] == position else advise(position, self._level, self._seed, should_stop)
        self._plan = None
        if counsels[1:] and not should_stop():
            step = referee.play(position, counsels[0].order, lambda faces: 1)
            self._plan = (step.position, counsels[1:]) if isinstance(step, WarStep) else None
        return counsels[0].order


class _RandomWarPlayer:
    """It draws a kind of order, and then one of that kind. It never resigns."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def decide(self, position: WarPosition, should_stop: Callable[[], bool] = lambda: False) -> WarOrder:
        kinds: dict[type, list[WarOrder]] = {}
        for order in legal_orders(seen_by(position, position.side)):
            if not isinstance(order, Resign):
                kinds.setdefault(type(order), []).append(order)
        return self._chance.choice(self._chance.choice(list(kinds.values())))
