"""The computer at each of its levels, and which planner it asks in each phase."""

from collections.abc import Callable
from random import Random

from mythfire.ai.battle.attack_allocation import best_attack
from mythfire.ai.battle.movement.errands import next_errand
from mythfire.ai.battle.movement.planning import Effort, plan_movement
from mythfire.ai.battle.replacements import next_purchase
from mythfire.ai.battle.retreats import best_retreat
from mythfire.ai.battle.weights import HASTY, SHREWD
from mythfire.battle.model.orders import End, Order
from mythfire.battle.model.position import Phase, Position

_EFFORTS = {
    "easy": Effort(HASTY, lapses=0.55),
    "normal": Effort(climbs=1, tries=8),
    "hard": Effort(SHREWD, drafts=8, climbs=6, tries=50, rollouts=36),
}


class ComputerPlayer:
    def __init__(self, level: str, seed: int) -> None:
        self._effort, self._seed = _EFFORTS[level], seed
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
        return self._planned_order(position) or next_errand(position) or self._think(position, should_stop)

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
