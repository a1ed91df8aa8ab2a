"""Slow work that is done in what is left of each frame."""

import time

from mythfire.ui.kit.canvas import Chore

_WORKING_SECONDS = 0.013
"""Of a frame. The rest is in hand for a chore that overruns."""
_SHORTEST_CHORE = 0.002
_FULL_FRAMES_BORNE = 8


class Chores:
    def __init__(self) -> None:
        self.waiting: list[Chore] = []
        """The most pressing first."""
        self._full_frames = 0

    def work(self, frame_started: float) -> None:
        spare = frame_started + _WORKING_SECONDS - time.perf_counter()
        self._full_frames = 0 if spare >= _SHORTEST_CHORE else self._full_frames + 1
        if self.waiting and not self._full_frames:
            self.waiting[0](spare)
        elif self.waiting and self._full_frames > _FULL_FRAMES_BORNE:
            # A machine that never has time to spare must get its chores done all the same.
            self.waiting[0](_WORKING_SECONDS / 2)
