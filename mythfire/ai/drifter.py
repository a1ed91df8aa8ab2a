"""A player without a plan: the bottom rung of the ladder."""

from collections.abc import Callable, Sequence, Sized
from random import Random

from mythfire.rules.options import actions, full_attacks, movement_orders
from mythfire.rules.orders import Attack, End, Order
from mythfire.rules.position import Phase, Position

_ENDS_EARLY = 0.05
"""The chance, before each order, that it ends the phase with something left to do."""


class Drifter:
    """Picks a unit that can act, then one of its legal orders."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        if not position.unsettled and self._chance.random() < _ENDS_EARLY:
            return End()
        orders = self._orders(position)
        return orders[self._one_of(orders)] if orders else End()

    def _orders(self, position: Position) -> Sequence[Order]:
        if position.phase is Phase.MOVEMENT:
            return self._moves(position)
        if position.unsettled or position.phase is Phase.REPLACEMENT:
            return list(actions(position))
        attacks: dict[str, list[Attack]] = {}
        for order in full_attacks(position):
            for attacker in order.attackers:
                attacks.setdefault(attacker.unit, []).append(order)
        return self._chance.choice(list(attacks.values())) if attacks else []

    def _moves(self, position: Position) -> Sequence[Order]:
        side, moved = position.side, position.done.moved
        units = [unit for unit in position.forces if unit.side is side and unit.id not in moved]
        while units:
            if orders := movement_orders(position, units.pop(self._one_of(units))):
                return orders
        return []

    def _one_of(self, choices: Sized) -> int:
        """Several times as quick as `Random.choice`."""
        return int(self._chance.random() * len(choices))
