"""What a position is worth, and what an order is worth before its dice are rolled."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import prod
from random import Random

from mythfire.ai.battle.win_probability import WinEstimate, at_next_decision, win_estimate
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Attack, Order, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import Roll
from mythfire.battle.rules import referee
from mythfire.battle.rules.combat import check_attack
from mythfire.battle.rules.forecast import face_ways
from mythfire.battle.rules.leadership import RALLY_CHANCE, RALLY_FACES
from mythfire.common.bounded_cache import BoundedCache

MOST_THROWS = 216
"""Fire among many units can end in more ways than this. So many are then drawn, by their chances."""

_KEPT = 256
"""An attack's real outcome is also one of its throws, and most retreats lead where they were expected to."""

_Throw = tuple[int, ...]


class ChanceEstimator:
    def __init__(self, pause: Callable[[], None]) -> None:
        """`pause` is called every few milliseconds of work. It may wait, or raise to call the work off."""
        self.pause = pause
        self._known: BoundedCache[object, WinEstimate] = BoundedCache(most=_KEPT)

    def should_stop(self) -> bool:
        """For a computer player, whose thinking is called off by `pause` raising."""
        self.pause()
        return False

    def position(self, position: Position) -> WinEstimate:
        self.pause()
        position = at_next_decision(position)
        # One battle has one set-up, which is slow to compare.
        key = position[1:]
        return self._known.get(key) or self._known.keep(key, win_estimate(position))

    def order(self, position: Position, order: Order) -> WinEstimate:
        """The average over all that a legal order's dice could show. Any dice written into it are ignored."""
        return WinEstimate.average(
            (self.position(after_orders(position, [thrown])), chance)
            for thrown, chance in dice_outcomes(position, order)
        )


def try_orders(position: Position, orders: Iterable[Order]) -> Position | None:
    """None if one of the orders is refused. Those that take dice must bring them."""
    for order in orders:
        played = referee.play(position, order, _no_dice)
        if isinstance(played, Refusal):
            return None
        position = played.position
    return position


def after_orders(position: Position, orders: Iterable[Order]) -> Position:
    """For orders that are known to be legal."""
    reached = try_orders(position, orders)
    if reached is None:
        raise AssertionError("The review gave an order that the rules refuse.")
    return reached


def _no_dice(count: int) -> _Throw:
    if count:
        raise AssertionError("The review never rolls.")
    return ()


def dice_outcomes(position: Position, order: Order, most: int = MOST_THROWS) -> Iterator[tuple[Order, float]]:
    """The order once for each different thing that its dice could do, with the chance of that."""
    if isinstance(order, Rally) and not order.prayer:
        yield replace(order, rolls=(min(RALLY_FACES),)), float(RALLY_CHANCE)
        yield replace(order, rolls=(min(set(FACES) - set(RALLY_FACES)),)), float(1 - RALLY_CHANCE)
    elif isinstance(order, Attack) and not isinstance(plan := check_attack(position, order), Refusal):
        rolls = [_results(roll) for index, roll in enumerate(plan.rolls) if index not in plan.named]
        for throw, chance in _together(rolls, most):
            yield replace(order, rolls=tuple(die for dice in throw for die in dice)), chance
    else:
        yield order, 1


def _results(roll: Roll) -> dict[_Throw, float]:
    """One throw stands for all the faces that do the same harm."""
    ways, lowest = face_ways(roll), dict[object, int]()
    chances: dict[_Throw, float] = {}
    for face in FACES:
        harms = tuple((effect.unit.id, effect.harm) for effect in roll.effects(face) if effect.harm)
        dice = (lowest.setdefault(harms, face),) * roll.keep.dice
        chances[dice] = chances.get(dice, 0) + ways[face] / ways.total()
    return chances


def _together(rolls: list[dict[_Throw, float]], most: int) -> Iterator[tuple[tuple[_Throw, ...], float]]:
    if prod(map(len, rolls)) <= most:
        for throw in product(*rolls):
            yield throw, prod(roll[dice] for roll, dice in zip(rolls, throw, strict=True))
        return
    chance = Random(0)
    drawn = [chance.choices(list(roll), list(roll.values()), k=most) for roll in rolls]
    for throw, times in Counter(zip(*drawn, strict=True)).items():
        yield throw, times / most
