"""A player without a plan: the bottom rung of the ladder."""

from collections.abc import Callable, Sequence
from itertools import filterfalse
from random import Random

from mythfire.battle.model.orders import Attack, End, Order
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.rules.legal_orders import comings_and_goings, full_attacks, movement_orders, phase_orders

_ENDS_EARLY = 0.05
"""The chance, before each order, that it ends the phase with something left to do."""


class RandomPlayer:
    """Picks a unit that can act, then one of its legal orders. Whoever can enter or leave the board does so first."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        if not position.pending and self._chance.random() < _ENDS_EARLY:
            return End()
        if position.phase is Phase.MOVEMENT:
            return self._move(position)
        orders = self._other_orders(position)
        return orders[self._index(len(orders))] if orders else End()

    def _move(self, position: Position) -> Order:
        forces, setup = position.forces, position.setup
        if (setup.goals or setup.arrivals) and (passages := list(comings_and_goings(position))):
            return passages[self._index(len(passages))]
        waiting = list(filterfalse(position.done.moved.__contains__, forces.index(position.side).everyone))
        while waiting:
            orders = movement_orders(position, forces[waiting.pop(self._index(len(waiting)))])
            if count := len(orders):
                return orders[self._index(count)]
        return End()

    def _other_orders(self, position: Position) -> Sequence[Order]:
        if position.pending or position.phase is Phase.REPLACEMENT:
            return list(phase_orders(position))
        attacks: dict[str, list[Attack]] = {}
        for order in full_attacks(position):
            for attacker in order.attackers:
                attacks.setdefault(attacker.unit, []).append(order)
        return self._chance.choice(list(attacks.values())) if attacks else []

    def _index(self, count: int) -> int:
        """At random. `Random.randrange` takes several times as long."""
        return int(self._chance.random() * count)
