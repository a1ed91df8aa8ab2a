"""What a position is worth, and what an order is worth before its dice are rolled."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import prod
from random import Random

from mythfire.ai.prospects import Estimate, estimate
from mythfire.ai.prospects.stakes import settled
from mythfire.rules import referee
from mythfire.rules.combat import plan_attack
from mythfire.rules.dice import FACES
from mythfire.rules.forecast import face_ways
from mythfire.rules.leadership import RALLY_CHANCE, RALLY_FACES
from mythfire.rules.memo import Memo
from mythfire.rules.orders import Attack, Order, Rally
from mythfire.rules.position import Position
from mythfire.rules.refusal import Refusal
from mythfire.rules.rolls import Roll

MOST_THROWS = 216
"""Fire among many units can end in more ways than this. So many are then drawn, by their chances."""

_KEPT = 256
"""An attack's real outcome is also one of its throws, and most retreats lead where they were expected to."""

_Dice = tuple[int, ...]


class Judge:
    def __init__(self, pause: Callable[[], None]) -> None:
        """`pause` is called every few milliseconds of work. It may wait, or raise to call the work off."""
        self.pause = pause
        self._known: Memo[object, Estimate] = Memo(most=_KEPT)

    def should_stop(self) -> bool:
        """For a computer player, whose thinking is called off by `pause` raising."""
        self.pause()
        return False

    def position(self, position: Position) -> Estimate:
        self.pause()
        position = settled(position)
        # One battle has one set-up, which is slow to compare.
        key = position[1:]
        return self._known.get(key) or self._known.keep(key, estimate(position))

    def order(self, position: Position, order: Order) -> Estimate:
        """The average over all that a legal order's dice could show. Any dice written into it are ignored."""
        return Estimate.average(
            (self.position(after(position, [thrown])), chance) for thrown, chance in throws(position, order)
        )


def attempt(position: Position, orders: Iterable[Order]) -> Position | None:
    """None if one of the orders is refused. Those that take dice must bring them."""
    for order in orders:
        played = referee.play(position, order, _no_dice)
        if isinstance(played, Refusal):
            return None
        position = played.position
    return position


def after(position: Position, orders: Iterable[Order]) -> Position:
    """For orders that are known to be legal."""
    reached = attempt(position, orders)
    if reached is None:
        raise AssertionError("The review gave an order that the rules refuse.")
    return reached


def _no_dice(count: int) -> _Dice:
    if count:
        raise AssertionError("The review never rolls.")
    return ()


def throws(position: Position, order: Order, most: int = MOST_THROWS) -> Iterator[tuple[Order, float]]:
    """The order once for each different thing that its dice could do, with the chance of that."""
    if isinstance(order, Rally) and not order.prayer:
        yield replace(order, rolls=(min(RALLY_FACES),)), float(RALLY_CHANCE)
        yield replace(order, rolls=(min(set(FACES) - set(RALLY_FACES)),)), float(1 - RALLY_CHANCE)
    elif isinstance(order, Attack) and not isinstance(plan := plan_attack(position, order), Refusal):
        rolls = [_results(roll) for index, roll in enumerate(plan.rolls) if index not in plan.named]
        for throw, chance in _together(rolls, most):
            yield replace(order, rolls=tuple(die for dice in throw for die in dice)), chance
    else:
        yield order, 1


def _results(roll: Roll) -> dict[_Dice, float]:
    """One throw stands for all the faces that do the same harm."""
    ways, lowest = face_ways(roll), dict[object, int]()
    chances: dict[_Dice, float] = {}
    for face in FACES:
        harms = tuple((effect.unit.id, effect.harm) for effect in roll.effects(face) if effect.harm)
        dice = (lowest.setdefault(harms, face),) * roll.keep.dice
        chances[dice] = chances.get(dice, 0) + ways[face] / ways.total()
    return chances


def _together(rolls: list[dict[_Dice, float]], most: int) -> Iterator[tuple[tuple[_Dice, ...], float]]:
    if prod(map(len, rolls)) <= most:
        for throw in product(*rolls):
            yield throw, prod(roll[dice] for roll, dice in zip(rolls, throw, strict=True))
        return
    chance = Random(0)
    drawn = [chance.choices(list(roll), list(roll.values()), k=most) for roll in rolls]
    for throw, times in Counter(zip(*drawn, strict=True)).items():
        yield throw, times / most
