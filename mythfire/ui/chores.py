"""Slow work that is done in what is left of each frame."""

import time

from mythfire.ui.kit.canvas import Chore

_WORKING_SECONDS = 0.013
"""Of a frame. The rest is in hand for a chore that overruns."""
_SHORTEST_CHORE = 0.002
_FULL_FRAMES_BORNE = 8
_PAUSE_SECONDS = 0.12


class Chores:
    def __init__(self) -> None:
        self.waiting: list[Chore] = []
        """The most pressing first."""
        self._full_frames = 0
        self._pause = 0.0

    def put_off(self) -> None:
        """While the wheel turns, whatever is painted for one zoom is thrown away at the next."""
        self._pause = _PAUSE_SECONDS

    def work(self, frame_started: float, since_last: float) -> None:
        self._pause -= since_last
        if self._pause > 0:
            return
        spare = frame_started + _WORKING_SECONDS - time.perf_counter()
        self._full_frames = 0 if spare >= _SHORTEST_CHORE else self._full_frames + 1
        if self.waiting and not self._full_frames:
            self.waiting[0](spare)
        elif self.waiting and self._full_frames > _FULL_FRAMES_BORNE:
            # A machine that never has time to spare must get its chores done all the same.
            self.waiting[0](_WORKING_SECONDS / 2)
