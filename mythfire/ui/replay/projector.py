"""Playing a reel: jumps are at once, and steps forward are animated."""

from mythfire.rules.orders import End
from mythfire.ui.replay.reel import Reel, Stride
from mythfire.ui.scene.stage import Stage

SPEEDS = (0.5, 1, 2, 4, 8)
_REST_SECONDS = 0.35


class Projector:
    def __init__(self, reel: Reel) -> None:
        self.reel, self.stage = reel, Stage()
        self.is_playing = False
        self.speed: float = 1
        self.stop_at = reel.end
        self._rest = 0.0

    def go_to(self, at: int) -> None:
        self.reel.at, self.is_playing = max(0, min(self.reel.end, at)), False
        self.stage.skip()

    def step(self, stride: Stride, way: int) -> None:
        if stride is Stride.ORDER and way > 0 and self.reel.at < self.reel.end:
            self.is_playing = False
            self._show_next()
        else:
            self.go_to(self.reel.next_stop(stride, way))

    def play_or_pause(self) -> None:
        if not self.is_playing and self.reel.at >= self.reel.end:
            self.go_to(0)
        self.is_playing, self._rest = not self.is_playing, 0

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def update(self, seconds: float, *, is_animated: bool) -> bool:
        """True while anything is going on."""
        was_busy = self.is_playing or self.stage.beat is not None
        if self.stage.beat and is_animated:
            self.stage.advance(seconds * self.speed)
        elif self.is_playing:
            self._rest -= seconds * self.speed * (1 if is_animated else 0.4)
            if self._rest <= 0 and self.reel.at >= self.stop_at:
                self.is_playing, self.stop_at = False, self.reel.end
            elif self._rest <= 0:
                self._show_next()
        if not is_animated:
            self.stage.skip()
        return was_busy

    def _show_next(self) -> None:
        reel = self.reel
        step = reel.record.steps[reel.at]
        self.stage.show(reel.position, [step])
        reel.at += 1
        self._rest = _REST_SECONDS / (3 if isinstance(step.order, End) else 1)
