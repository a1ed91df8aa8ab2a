"""A player without a plan: the bottom rung of the ladder."""

from collections.abc import Callable, Sequence
from random import Random

from mythfire.rules.options import actions, movement_orders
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
        return self._chance.choice(self._orders(position) or [End()])

    def _orders(self, position: Position) -> Sequence[Order]:
        if position.unsettled or position.phase is Phase.REPLACEMENT:
            return list(actions(position))
        units = position.forces.of(position.side)
        self._chance.shuffle(units)
        if position.phase is Phase.MOVEMENT:
            return next(filter(None, (movement_orders(position, unit) for unit in units)), [])
        attacks: dict[str, list[Attack]] = {}
        for order in actions(position):
            if isinstance(order, Attack):
                for attacker in order.attackers:
                    attacks.setdefault(attacker.unit, []).append(order)
        return next((attacks[unit.id] for unit in units if unit.id in attacks), [])
