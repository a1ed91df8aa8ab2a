"""A lesson being played. It is judged after every order, and never saved."""

from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.lessons import judging
from mythfire.lessons.conditions import PUPIL
from mythfire.lessons.lesson import Lesson
from mythfire.ui.battle.session import Session


class LessonSession(Session):
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        super().__init__(judging.start_lesson(lesson), dice=None)
        self._opening = len(self.record.steps)
        self.standing = judging.lesson_status(lesson, self.record)
        self._last_way: tuple[Order, ...] = ()

    @property
    def obstacle(self) -> Refusal | None:
        return judging.obstacle(self.lesson, self.record, self._last_way)

    def computer_at(self, position: Position) -> Seat | None:
        """The lesson gives the enemy's orders, and undo steps over them as over the computer's."""
        return None if position.chooser is PUPIL else Seat.EASY

    def why_not_undo(self) -> str | None:
        return "There is nothing to undo." if len(self.record.steps) == self._opening else super().why_not_undo()

    def take_back(self) -> None:
        """Unlike undo this crosses a die, which will then fall the same way again."""
        self._go_back_to(len(self.record.steps) - self._orders_to_undo())

    def start_again(self) -> None:
        self._go_back_to(self._opening)

    def _go_back_to(self, orders: int) -> None:
        setup = self.record.setup
        self.record, self._undone = self.record.branch(orders, setup.seed, setup.title), []
        self._after_change()

    def _after_change(self) -> None:
        if isinstance(self.standing, judging.InProgress):
            self._last_way = self.standing.way
        self.standing = judging.lesson_status(self.lesson, self.record)

    def _play_on(self) -> None:
        judging.play_for_the_others(self.lesson, self.record)
