"""A lesson being played. It is judged after every order, and never saved."""

from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.lessons import judging
from mythfire.lessons.conditions import PUPIL
from mythfire.lessons.lesson import Lesson
from mythfire.play.seats import Seats
from mythfire.play.session import Session


class LessonSeats(Seats):
    """The pupil has one side, and the lesson gives all the other orders."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def is_person(self, record: Record, side: Side) -> bool:
        return side is PUPIL

    def forced_order(self, record: Record) -> Order | None:
        return judging.lessons_own_order(self._lesson, record)

    def waits_for_computer(self, record: Record) -> bool:
        return False


class LessonInPlay:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        record = judging.start_lesson(lesson)
        self._opening = len(record.steps)
        self.session = Session(record, LessonSeats(lesson), fixed_orders=self._opening)
        self._judged: Position = record.position
        self._status = judging.lesson_status(lesson, record)
        self._last_way: tuple[Order, ...] = ()

    @property
    def status(self) -> judging.LessonStatus:
        if self._judged is not self.session.position:
            if isinstance(self._status, judging.InProgress):
                self._last_way = self._status.way
            self._judged, self._status = self.session.position, judging.lesson_status(self.lesson, self.session.record)
        return self._status

    @property
    def obstacle(self) -> Refusal | None:
        """What the rules now say against the way to the goal that was last open."""
        return judging.obstacle(self.lesson, self.session.record, self._last_way)

    def take_back(self) -> None:
        """Unlike undo this crosses a die, which will then fall the same way again."""
        self.session.rewind(max(self._opening, self.session.place_if_undone))

    def start_again(self) -> None:
        self.session.rewind(self._opening)
