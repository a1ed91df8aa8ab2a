"""The computer's players and their levels: a position in, an order out. Also the adviser, and the answer to a truce."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from mythfire.ai.battle.attack_allocation import best_attack
from mythfire.ai.battle.movement.plan_orders import next_rally
from mythfire.ai.battle.movement.planning import Effort, plan_movement
from mythfire.ai.battle.replacements import next_purchase
from mythfire.ai.battle.retreats import best_retreat
from mythfire.ai.battle.weights import HASTY, SHREWD
from mythfire.battle.model.orders import End, Order
from mythfire.battle.model.position import Ending, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.victory import end_on_points

LEVELS = ("easy", "normal", "hard")

_EFFORTS = {
    "easy": Effort(HASTY, lapses=0.3),
    "normal": Effort(drafts=2, climbs=1, tries=20),
    "hard": Effort(SHREWD, drafts=8, climbs=6, tries=50, rollouts=36),
}


class Agent(Protocol):
    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        """A legal order for `position.chooser`, in a battle that is not over.

        Once `should_stop()` is true it soon returns, with an order that is legal but may be poor.
        """


def make_player(level: str, seed: int) -> Agent:
    """`seed` breaks the player's ties. It has nothing to do with the dice."""
    return ComputerPlayer(_EFFORTS[level], seed)


class ComputerPlayer:
    def __init__(self, effort: Effort, seed: int) -> None:
        self._effort, self._seed = effort, seed
        self._planned: list[tuple[Position, Order]] = []
        """The movement phase that was last thought out: each position to come, with its order."""

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        if position.pending:
            return best_retreat(position)
        if position.phase is Phase.COMBAT:
            attack = best_attack(position, self._effort.weights)
            return attack.order if attack else End()
        if position.phase is Phase.REPLACEMENT:
            return next_purchase(position, self._chance(position))
        return self._planned_order(position) or next_rally(position) or self._think(position, should_stop)

    def _planned_order(self, position: Position) -> Order | None:
        return next((order for expected, order in self._planned if _is_same(expected, position)), None)

    def _think(self, position: Position, should_stop: Callable[[], bool]) -> Order:
        planned: list[tuple[Position, Order]] = []
        for order, after in plan_movement(position, self._effort, self._chance(position), should_stop):
            planned.append((position, order))
            position = after
        planned.append((position, End()))
        self._planned = [] if should_stop() else planned
        return planned[0][1]

    def _chance(self, position: Position) -> Random:
        """Drawn from the position, so that asking for a hint changes nothing that comes after."""
        return Random(f"{self._seed} {position.turn} {position.side} {position.forces}")


def _is_same(first: Position, second: Position) -> bool:
    if first.done != second.done or first._replace(setup=second.setup) != second:
        return False
    return first.board is second.board and first.setup.tables is second.setup.tables


def accepts_truce(position: Position, side: Side) -> bool:
    outcome = end_on_points(position, Ending.TRUCE).position.outcome
    return outcome is not None and outcome.winner is side


def make_adviser() -> Agent:
    """Behind both the hint and the review, so that the one never blames what the other suggests.

    It is quick enough not to be waited for, and one position always gets the same plan.
    """
    return make_player("normal", seed=0)
