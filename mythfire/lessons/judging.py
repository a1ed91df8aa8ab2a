"""How a lesson stands.

A lesson lists no mistakes. After each order, a search looks for a way through the remaining tasks to the goal: its
first order is the hint, and if there is none, the pupil has gone astray.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from mythfire.battle.model.orders import End, Order
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import is_idle, phase_orders
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.lessons.conditions import PUPIL, Condition
from mythfire.lessons.lesson import Lesson, Prompt

MOST_ORDERS_TRIED = 5000


@dataclass(frozen=True)
class InProgress:
    task: Prompt
    way: tuple[Order, ...]
    """To the goal. Empty if the search gave up."""


@dataclass(frozen=True)
class Failed:
    task: Prompt
    """The one that can no longer be done."""


@dataclass(frozen=True)
class Passed:
    pass


LessonStatus = InProgress | Failed | Passed


def start_lesson(lesson: Lesson) -> Record:
    record = Record(lesson.setup)
    for order in lesson.opening:
        record.play(order)
    _play_lessons_own_orders(lesson, record)
    return record


def lessons_own_order(lesson: Lesson, record: Record) -> Order | None:
    """The next, if it is not the pupil's to choose. The enemy only stands, or retreats by its first way out."""
    if _is_over(position := record.position):
        return None
    if position.chooser is not PUPIL:
        return next(phase_orders(position)) if position.pending else End()
    return End() if position.phase is Phase.MOVEMENT and is_idle(position) and _task(lesson, record) else None


def lesson_status(lesson: Lesson, record: Record) -> LessonStatus:
    if (task := _task(lesson, record)) is None:
        return Passed()
    search = _Search(lesson)
    with suppress(_GaveUpError):
        way = search.way_from(record)
        return Failed(search.farthest) if way is None else InProgress(task, way)
    return InProgress(task, ())


def obstacle(lesson: Lesson, record: Record, way: Iterable[Order]) -> Refusal | None:
    """What the rules now say against a way that was open before the last order."""
    trial = record.copy()
    for order in way:
        if isinstance(refusal := trial.play(order), Refusal):
            # T2 would say only that the moment for the order is gone.
            return None if refusal.rule == "T2" else refusal
        _play_lessons_own_orders(lesson, trial)
    return None


def _play_lessons_own_orders(lesson: Lesson, record: Record) -> None:
    while order := lessons_own_order(lesson, record):
        record.play(order)


def _task(lesson: Lesson, record: Record) -> Prompt | None:
    """The first that is not done, or None once the goal is met."""
    if not _unmet(lesson.goal.until, record.steps):
        return None
    return next(task for task in lesson.tasks if _unmet(task.until, record.steps))


def _unmet(conditions: Iterable[Condition], steps: Sequence[PlayedOrder]) -> list[Condition]:
    return [condition for condition in conditions if not any(map(condition.is_met_by, steps))]


def _is_over(position: Position) -> bool:
    """A lesson lasts until the pupil's first combat phase has ended or, if the battle has goals, to its end."""
    if position.setup.goals:
        return bool(position.outcome)
    has_had_a_turn = position.turn > 1 or (position.first is PUPIL and position.side is not PUPIL)
    return bool(position.outcome) or has_had_a_turn or position.phase is Phase.REPLACEMENT


class _GaveUpError(Exception):
    pass


class _Search:
    """Depth first, through the orders that each meet a condition of the task then at hand."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._tried = lesson, 0
        self.farthest = lesson.tasks[0]

    def way_from(self, record: Record) -> tuple[Order, ...] | None:
        if (task := _task(self._lesson, record)) is None:
            return ()
        self.farthest = max(self.farthest, task, key=self._lesson.tasks.index)
        for order, after in self._orders_that_advance(task, record):
            if (rest := self.way_from(after)) is not None:
                return order, *rest
        return None

    def _orders_that_advance(self, task: Prompt, record: Record) -> Iterator[tuple[Order, Record]]:
        if _is_over(record.position):
            return
        wanted = _unmet(task.until, record.steps)
        for order in chain(task.answers, [End()], phase_orders(record.position)):
            self._tried += 1
            if self._tried > MOST_ORDERS_TRIED:
                raise _GaveUpError
            after = record.copy()
            if isinstance(after.play(order), PlayedOrder):
                _play_lessons_own_orders(self._lesson, after)
                if _unmet(wanted, after.steps[len(record.steps) :]) != wanted:
                    yield order, after
