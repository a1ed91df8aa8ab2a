"""Decisions that the computer would have made better, judged by what could be known at the time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from mythfire.ai.battle.players import Agent, make_adviser
from mythfire.ai.battle.win_probability import WinEstimate, for_side
from mythfire.analysis.review.expected_value import ChanceEstimator, after_orders, try_orders
from mythfire.analysis.review.swings import Activity, ChanceSwing
from mythfire.battle.model.orders import Attack, End, Enter, Exit, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.leadership import may_move
from mythfire.battle.rules.victory.score import losses
from mythfire.common.words import whole_percent

_HOPELESS = 0.01
_NOTICEABLE = 0.02

_UNITS_TRIED = 10
"""The costliest, each as the one whose move was wrong."""

_ENOUGH = 0.6
"""If changing one unit's move wins back this share of what a whole new plan does, that is the better lesson."""

_Going = Move | Enter | Exit


class Grade(Enum):
    """With the least that it costs of the chance to win, in percentage points."""

    BLUNDER = 20
    MISTAKE = 10
    SLIP = 5

    @property
    def label(self) -> str:
        return self.name.capitalize()


class CourseOfAction(NamedTuple):
    """Some orders, and what their side could expect of them by the end of the enemy's next turn."""

    orders: tuple[Order, ...]
    chance: float
    destroys: float
    loses: float


@dataclass(frozen=True)
class Mistake:
    at: int
    """The place where both courses begin."""
    position: Position = field(compare=False, repr=False)
    played: CourseOfAction
    better: CourseOfAction
    then: tuple[Order, ...] = ()
    """The player's own later moves, which follow in both courses."""

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def side(self) -> Side:
        return self.position.chooser

    def only_in(self, course: CourseOfAction) -> list[Order]:
        return [order for order in course.orders if (order in self.played.orders) != (order in self.better.orders)]

    @property
    def unit(self) -> str | None:
        """The one whose move or retreat is in question, if there is just one."""
        orders = (*self.only_in(self.played), *self.only_in(self.better))
        units = {order.unit for order in orders if isinstance(order, _Going | Retreat)}
        return units.pop() if len(units) == 1 and units <= self.position.forces.by_id.keys() else None

    @property
    def cost(self) -> int:
        return whole_percent(self.better.chance) - whole_percent(self.played.chance)

    @property
    def grade(self) -> Grade:
        return next(grade for grade in Grade if self.cost >= grade.value)


def mistake_in(estimator: ChanceEstimator, record: Record, part: ChanceSwing) -> Mistake | None:
    last = record.steps[part.end - 1].order
    before, expected = (for_side(part.side, west) for west in (part.before, part.after - part.dice))
    if part.activity in (Activity.BUYING, Activity.QUITTING) or before < _HOPELESS:
        return None
    if part.activity is Activity.MOVEMENT:
        return _Movement(estimator, record, part).mistake() if isinstance(last, End) else None
    # An order that gave nothing away is no mistake, though the computer would have made another attack first.
    if before - expected < _NOTICEABLE:
        return None
    position = record.position_after(part.start)
    orders = replace(last, rolls=()) if isinstance(last, Attack) else last, _advice(estimator, position)[0]
    if orders[0] == orders[1]:
        return None
    played, better = (_course(position, [each], estimator.order(position, each)) for each in orders)
    return _if_costly(Mistake(part.start, position, played, better))


class _Movement:
    """One movement phase. Rallies from its first move on are left out of every course, since they take dice."""

    def __init__(self, estimator: ChanceEstimator, record: Record, part: ChanceSwing) -> None:
        self._estimator, self._record, self._part = estimator, record, part
        orders = {at: record.steps[at].order for at in range(part.start, part.end)}
        self._first = next(at for at, order in orders.items() if not isinstance(order, Rally))
        self._start = position = record.position_after(self._first)
        self._moves: dict[int, _Going] = {}
        for at, order in orders.items():
            if isinstance(order, _Going) and (moved := try_orders(position, [order])):
                self._moves[at], position = order, moved
        # Nobody is blamed for what a rally mended, nor for a rally's failing.
        ends = {position.forces: position, (real := record.position_after(part.end - 1)).forces: real}
        courses = [self._weighed(list(self._moves.values()), end) for end in ends.values()]
        self._played = max(courses, key=lambda course: course.chance)

    def mistake(self) -> Mistake | None:
        if whole_percent(self._played.chance) > 100 - Grade.SLIP.value:
            return None
        plan = _advice(self._estimator, self._start)
        better = self._weighed(plan, after_orders(self._start, plan))
        if not (whole := _if_costly(Mistake(self._first, self._start, self._played, better))):
            return None
        hinted = _HintedOrders(self._record, range(self._first, self._part.end), self._estimator.should_stop)
        moved_as_hinted = {move.unit for at, move in self._moves.items() if hinted.are_most and at in hinted}
        units = [unit for unit in self._start.forces.of(self._start.side) if unit.id not in moved_as_hinted]
        units.sort(key=lambda unit: -unit.creature.cost)
        repairs = [repair for unit in units[:_UNITS_TRIED] for repair in self._repairs(unit.id)]
        repairs.sort(key=lambda repair: -repair.cost)
        best = next((repair for repair in repairs if _if_costly(repair) and repair.at not in hinted), None)
        if best and (hinted.are_most or best.cost >= _ENOUGH * whole.cost):
            return best
        if not hinted.are_most:
            return whole
        # Hints make the best of an own move, so it may be wrong only as a plan. Two sound plans can differ by a slip.
        own = next((at for at in self._moves if at not in hinted), None)
        return self._from(own, whole) if own is not None and whole.cost >= Grade.MISTAKE.value else None

    def _from(self, at: int, whole: Mistake) -> Mistake | None:
        """Without the moves before that place, if both courses begin with them."""
        shared, played, better = at - whole.at, whole.played, whole.better
        if better.orders[:shared] != tuple(step.order for step in self._record.steps[whole.at : at]):
            return None
        played, better = (each._replace(orders=each.orders[shared:]) for each in (played, better))
        return Mistake(at, self._record.position_after(at), played, better)

    def _repairs(self, unit: str) -> Iterator[Mistake]:
        """The phase as it was played, but for one unit, which goes where the computer would have it."""
        own = {at: move for at, move in self._moves.items() if move.unit == unit}
        others = {at: move for at, move in self._moves.items() if at not in own}
        rest_moved = try_orders(self._start, others.values())
        if rest_moved is None or rest_moved.outcome or not (own or may_move(self._start, self._start.forces[unit])):
            return
        everyone_else = frozenset(rest_moved.forces.by_id) - {unit}
        alone = rest_moved.done._replace(moved=everyone_else, rallied=frozenset([unit]))
        advice = _advice(self._estimator, rest_moved._replace(done=alone)) if unit in rest_moved.forces else []
        instead = [order for order in advice if isinstance(order, _Going) and order.unit == unit]
        if instead == list(own.values()):
            return
        # A unit that stood still has to set out before its leader does.
        for at in own or [self._part.end - 1, *reversed(others)]:
            then = tuple(move for place, move in others.items() if place >= at)
            earlier = [move for place, move in others.items() if place < at]
            end = try_orders(self._start, [*earlier, *instead, *then])
            if end and try_orders(position := self._record.position_after(at), [*instead, *then]):
                played = self._played._replace(orders=tuple(own.values()))
                yield Mistake(at, position, played, self._weighed(instead, end), then)
                return

    def _weighed(self, moves: Sequence[Order], end: Position) -> CourseOfAction:
        return _course(
            self._start, moves, self._estimator.position(end) if end.outcome else self._estimator.order(end, End())
        )


def _advice(estimator: ChanceEstimator, position: Position) -> list[Order]:
    """The computer's next order; or in a movement phase all its moves, without a rally."""
    adviser = make_adviser()
    if position.phase is not Phase.MOVEMENT:
        return [adviser.decide(position, estimator.should_stop)]
    position = position._replace(done=position.done._replace(rally_rolled=frozenset(position.forces.by_id)))
    moves: list[Order] = []
    while not position.outcome and isinstance(order := adviser.decide(position, estimator.should_stop), _Going):
        moves.append(order)
        position = after_orders(position, [order])
    return moves


def _course(start: Position, orders: Sequence[Order], expected: WinEstimate) -> CourseOfAction:
    side = start.chooser
    destroys, loses = (expected.losses[each] - losses(start, each) for each in (side.enemy, side))
    return CourseOfAction(tuple(orders), expected.chance_of(side), max(0, destroys), max(0, loses))


def _if_costly(mistake: Mistake) -> Mistake | None:
    return mistake if mistake.cost >= Grade.SLIP.value else None


_FRESH_PLANS = 240
"""Counted in units on the board. Each order that was no hint takes a new plan to recognize the next."""


class _HintedOrders:
    """Which orders of one movement phase were what the lamp would have shown. Nothing records whether it was asked."""

    def __init__(self, record: Record, places: range, should_stop: Callable[[], bool]) -> None:
        self._record, self._should_stop = record, should_stop
        self._places, self._verdicts = places, dict[int, bool]()
        adviser, plans = make_adviser(), max(2, _FRESH_PLANS // len(record.position_after(places.start).forces.by_id))
        for at in places:
            self._verdicts[at] = self._agrees(adviser, at)
            if not (plans := plans - (not self._verdicts[at])):
                break

    def __contains__(self, at: int) -> bool:
        if at not in self._verdicts:
            self._verdicts[at] = self._agrees(make_adviser(), at)
        return self._verdicts[at]

    @property
    def are_most(self) -> bool:
        """Whether the plan was the adviser's rather than the player's, to the end of the phase."""
        decided = [at for at in self._places if not isinstance(self._record.steps[at].order, Rally)]
        return 2 * sum(self._verdicts.get(at, False) for at in decided) > len(decided) and decided[-1] in self

    def _agrees(self, adviser: Agent, at: int) -> bool:
        order = self._record.steps[at].order
        unrolled = replace(order, rolls=()) if isinstance(order, Rally) else order
        return adviser.decide(self._record.position_after(at), self._should_stop) == unrolled
