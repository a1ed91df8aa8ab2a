"""Playing a reel: jumps are at once, and steps forward are animated."""

from mythfire.files.settings import Settings
from mythfire.rules.orders import End
from mythfire.ui.board.camera import Camera
from mythfire.ui.replay.reel import Reel, Stride
from mythfire.ui.scene.director import Director
from mythfire.ui.scene.stage import Stage
from mythfire.ui.sound import Speaker

SPEEDS = (0.5, 1, 2, 4, 8)
_REST_SECONDS = 0.35


class Projector:
    def __init__(self, reel: Reel, camera: Camera | None = None, speaker: Speaker | None = None) -> None:
        self.reel, self.stage = reel, Stage()
        camera, speaker = camera or Camera(reel.record.setup.board), speaker or Speaker(lambda: Settings(sound="off"))
        self._director = Director(self.stage, camera, speaker)
        self._is_animated = True
        self.is_playing = False
        self.speed: float = 1
        self.stop_at = reel.end
        self._rest = 0.0

    def go_to(self, at: int) -> None:
        self.reel.at, self.is_playing = max(0, min(self.reel.end, at)), False
        self._director.cut()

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
        self._is_animated = is_animated
        is_resting = self.is_playing and not self.stage.beat
        was_busy = self._director.update(seconds, self._pace) or self.is_playing
        if is_resting:
            self._rest -= seconds * self.speed * (1 if is_animated else 0.4)
            if self._rest <= 0 and self.reel.at >= self.stop_at:
                self.is_playing, self.stop_at = False, self.reel.end
            elif self._rest <= 0:
                self._show_next()
        return was_busy

    @property
    def _pace(self) -> float:
        return self.speed if self._is_animated else 0

    def _show_next(self) -> None:
        reel = self.reel
        step = reel.record.steps[reel.at]
        self._director.show(reel.position, [step], self._pace)
        reel.at += 1
        self._rest = _REST_SECONDS / (3 if isinstance(step.order, End) else 1)
