"""Playing a record back: jumps are at once, and steps forward are animated."""

from collections.abc import Callable

from mythfire.battle.model.events import Event, Rallied, Rolled
from mythfire.battle.model.orders import End
from mythfire.ui.board.animation.animator import Animator
from mythfire.ui.board.animation.queue import AnimationQueue
from mythfire.ui.board.camera import Camera
from mythfire.ui.parts.playback.cursor import RecordCursor, StepSize
from mythfire.ui.sound import Speaker

SPEEDS = (0.5, 1, 2, 4, 8)
_REST_SECONDS = 0.35


class Playback:
    def __init__(self, cursor: RecordCursor, camera: Camera, speaker: Speaker) -> None:
        self.cursor, self.animations = cursor, AnimationQueue()
        self._animator = Animator(self.animations, camera, speaker)
        self._is_animated = True
        self._dice_to_come: list[Event] = []
        """The cursor moves on only when they have shown, so that no panel tells of them before."""
        self.is_playing = False
        self.speed: float = 1
        self._stop_at = cursor.end
        self._rest = 0.0
        self.seconds_to_read: Callable[[int], float] = lambda at: 0
        """How long playing waits at a place, whatever the speed."""
        self._reading = -1, 0.0
        """The place last come to, and what is left of that wait."""

    def go_to(self, at: int) -> None:
        self.cursor.at, self.is_playing = max(0, min(self.cursor.end, at)), False
        self._dice_to_come = []
        self._animator.cut()

    def step(self, step_size: StepSize, way: int) -> None:
        self._animator.skip()
        self._catch_up()
        if step_size is StepSize.ORDER and way > 0 and self.cursor.at < self.cursor.end:
            self.is_playing = False
            self._show_next()
        else:
            self.go_to(self.cursor.next_stop(step_size, way))

    def play_or_pause(self) -> None:
        self._reading = self.cursor.at, 0
        if not self.is_playing and self.cursor.at >= self.cursor.end:
            self.go_to(0)
        self.is_playing, self._rest, self._stop_at = not self.is_playing, 0, self.cursor.end

    def play_between(self, start: int, end: int) -> None:
        self.go_to(start)
        self.is_playing, self._rest, self._stop_at = True, 0, end

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def update(self, seconds: float, *, is_animated: bool) -> bool:
        """True while anything is going on."""
        self._is_animated = is_animated
        is_resting = self.is_playing and not self.animations.current
        was_busy = self._animator.update(seconds, self._pace) or self.is_playing
        self._catch_up()
        if is_resting and not self._is_reading(seconds):
            self._rest -= seconds * self.speed * (1 if is_animated else 0.4)
            if self._rest <= 0 and self.cursor.at >= self._stop_at:
                self.is_playing = False
            elif self._rest <= 0:
                self._show_next()
        return was_busy

    def _is_reading(self, seconds: float) -> bool:
        at, left = self._reading
        if at != self.cursor.at:
            at, left = self.cursor.at, self.seconds_to_read(self.cursor.at)
        self._reading = at, left - seconds
        return left > 0 and at < self._stop_at

    @property
    def _pace(self) -> float:
        return self.speed if self._is_animated else 0

    def _show_next(self) -> None:
        cursor = self.cursor
        step = cursor.record.steps[cursor.at]
        self._animator.show(cursor.position, [step], self._pace)
        self._dice_to_come = [event for event in step.events if isinstance(event, Rolled | Rallied)]
        if not self._dice_to_come:
            cursor.at += 1
        self._catch_up()
        self._rest = _REST_SECONDS / (3 if isinstance(step.order, End) else 1)

    def _catch_up(self) -> None:
        if self._dice_to_come and not any(map(self.animations.is_unseen, self._dice_to_come)):
            self._dice_to_come = []
            self.cursor.at += 1
