"""The computer's players: a position in, an order out."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from mythfire.ai.reinforcing import next_purchase
from mythfire.ai.tactics.fighting import best_attack
from mythfire.ai.tactics.judgment import HASTY, SHREWD
from mythfire.ai.tactics.marching import next_rally
from mythfire.ai.tactics.planning import Effort, movement
from mythfire.ai.tactics.retreating import best_retreat
from mythfire.rules.orders import End, Order
from mythfire.rules.position import Phase, Position

LEVELS = ("easy", "normal", "hard")

_EFFORTS = {
    "easy": Effort(HASTY, lapses=0.3),
    "normal": Effort(drafts=2, climbs=1, tries=20),
    "hard": Effort(SHREWD, drafts=8, climbs=6, tries=50, rehearsals=36),
}


class Player(Protocol):
    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        """A legal order for `position.chooser`, in a battle that is not over.

        Once `should_stop()` is true it soon returns, with an order that is legal but may be poor.
        """


def make_player(level: str, seed: int) -> Player:
    """`seed` breaks the player's ties. It has nothing to do with the dice."""
    return Computer(_EFFORTS[level], seed)


class Computer:
    def __init__(self, effort: Effort, seed: int) -> None:
        self._effort, self._seed = effort, seed
        self._agenda: list[tuple[Position, Order]] = []
        """The movement phase that was last thought out: each position to come, with its order."""

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        if position.unsettled:
            return best_retreat(position)
        if position.phase is Phase.COMBAT:
            attack = best_attack(position, self._effort.judgment)
            return attack.order if attack else End()
        if position.phase is Phase.REPLACEMENT:
            return next_purchase(position, self._chance(position))
        return self._foreseen(position) or next_rally(position) or self._think(position, should_stop)

    def _foreseen(self, position: Position) -> Order | None:
        return next((order for expected, order in self._agenda if _is_same(expected, position)), None)

    def _think(self, position: Position, should_stop: Callable[[], bool]) -> Order:
        agenda: list[tuple[Position, Order]] = []
        for order, after in movement(position, self._effort, self._chance(position), should_stop):
            agenda.append((position, order))
            position = after
        agenda.append((position, End()))
        self._agenda = [] if should_stop() else agenda
        return agenda[0][1]

    def _chance(self, position: Position) -> Random:
        """Drawn from the position, so that asking for a hint changes nothing that comes after."""
        return Random(f"{self._seed} {position.turn} {position.side} {position.forces}")


def _is_same(first: Position, second: Position) -> bool:
    if first.done != second.done or first._replace(setup=second.setup) != second:
        return False
    return first.board is second.board and first.setup.tables is second.setup.tables
