"""The way in: a player of any level, the adviser behind the hint, and the answer to a truce."""

from collections.abc import Callable
from typing import Protocol

from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Ending, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.victory.endings import end_on_points

LEVELS = ("easy", "normal", "hard")


class Agent(Protocol):
    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        """A legal order for `position.chooser`, in a battle that is not over.

        Once `should_stop()` is true it soon returns, with an order that is legal but may be poor.
        """


def make_player(level: str, seed: int) -> Agent:
    """`seed` breaks the player's ties. It has nothing to do with the dice."""
    # A battle between two people must not wait for the planners to load.
    from mythfire.ai.battle.computer_player import ComputerPlayer

    return ComputerPlayer(level, seed)


def accepts_truce(position: Position, side: Side) -> bool:
    outcome = end_on_points(position, Ending.TRUCE).position.outcome
    return outcome is not None and outcome.winner is side


def make_adviser() -> Agent:
    """Behind both the hint and the review, so that the one never blames what the other suggests.

    It is quick enough not to be waited for, and one position always gets the same plan.
    """
    return make_player("normal", seed=0)
