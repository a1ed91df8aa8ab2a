"""Slow work that is done in what is left of each frame."""

import time

from mythfire.ui.kit.canvas import FrameTask

_WORKING_SECONDS = 0.013
"""Of a frame. The rest is in hand for a task that overruns."""
_HURRIED_SECONDS = 0.04
"""Of a frame that need not be smooth. A click is still answered sooner than the eye can tell."""
_SHORTEST_TASK = 0.002
_FULL_FRAMES_BORNE = 8
_PAUSE_SECONDS = 0.12
_LULL_SECONDS = 0.15


class FrameTasks:
    def __init__(self) -> None:
        self.waiting: list[FrameTask] = []
        """The most pressing first."""
        self._full_frames = 0
        self._pause = self._still_for = 0.0
        self._is_hurried = False

    def put_off(self) -> None:
        """While the wheel turns, whatever is painted for one zoom is thrown away at the next."""
        self._pause, self._is_hurried = _PAUSE_SECONDS, False

    def hurry(self) -> None:
        """Until none is left. A new screen had better be sharp soon than open smoothly."""
        self._is_hurried = True

    def stop_hurrying(self) -> None:
        self._is_hurried = False

    def work(self, frame_started: float, since_last: float, *, is_still: bool) -> None:
        """`is_still` if the frame had no input and no animation."""
        self._pause -= since_last
        self._still_for = self._still_for + since_last if is_still else 0
        self._is_hurried &= bool(self.waiting)
        if self._pause > 0:
            return
        working = _HURRIED_SECONDS if self._is_hurried or self._still_for > _LULL_SECONDS else _WORKING_SECONDS
        spare = frame_started + working - time.perf_counter()
        self._full_frames = 0 if spare >= _SHORTEST_TASK else self._full_frames + 1
        if self.waiting and not self._full_frames:
            self.waiting[0](spare)
        elif self.waiting and self._full_frames > _FULL_FRAMES_BORNE:
            # A machine that never has time to spare must get its tasks done all the same.
            self.waiting[0](_WORKING_SECONDS / 2)
