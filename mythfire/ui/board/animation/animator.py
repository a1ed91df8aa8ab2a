"""Animating orders, with the camera on them and their sounds in time."""

import math
from collections.abc import Collection, Sequence

from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.ui.board.animation.queue import AnimationQueue
from mythfire.ui.board.camera import Camera
from mythfire.ui.sound import Cue, Speaker

_FASTEST_HEARD = 2.5
"""At a greater pace the sounds would be one clatter."""
_SECONDS_BETWEEN_SUMMARIES = 0.5
_MOST_TELLING = (Cue.DEATH, Cue.THUNDER, Cue.RALLY, Cue.FALTER, Cue.STANDARD, Cue.DEPARTURE)


class Animator:
    """A pace is how many times faster than normal things play. At 0 nothing is animated."""

    def __init__(self, animations: AnimationQueue, camera: Camera, speaker: Speaker) -> None:
        self._animations, self._camera, self._speaker = animations, camera, speaker
        self._waits_for_camera = False
        self._closing_cue: Cue | None = None
        self._quiet_for = math.inf

    def show(self, before: Position, steps: Sequence[PlayedOrder], pace: float, people: Collection[Side] = ()) -> None:
        """`people` are the sides that someone at the screen is playing."""
        self._animations.show(before, steps)
        if hexes := self._animations.hexes:
            self._camera.follow(hexes)
        self._waits_for_camera = self._camera.is_gliding
        self._closing_cue = _closing_cue(before, steps[-1].position, people, is_watched=0 < pace <= _FASTEST_HEARD)
        if not pace:
            self._sum_up(self._animations.advance(math.inf))

    def update(self, seconds: float, pace: float) -> bool:
        """True if anything moved."""
        was_moving = self._animations.current is not None or self._camera.is_gliding
        self._quiet_for += seconds
        self._camera.advance(seconds, pace)
        self._waits_for_camera &= self._camera.is_gliding
        if not pace:
            self._animations.skip()
        elif not self._waits_for_camera:
            for cue in dict.fromkeys(self._animations.advance(seconds * pace)):
                if pace <= _FASTEST_HEARD:
                    self._speaker.play(cue)
        if self._closing_cue and not self._animations.current:
            self._speaker.play(self._closing_cue)
            self._closing_cue = None
        return was_moving

    def skip(self) -> None:
        """To the end of what is playing."""
        if self._animations.current:
            self._speaker.hush()
        self._animations.skip()

    def cut(self) -> None:
        """Away to another moment."""
        self.skip()
        self._closing_cue = None

    def _sum_up(self, cues: Sequence[Cue]) -> None:
        """One sound for a whole order, and none for those that come hard on its heels."""
        if cues and self._quiet_for >= _SECONDS_BETWEEN_SUMMARIES:
            self._quiet_for = 0
            self._speaker.play(next((cue for cue in _MOST_TELLING if cue in cues), cues[0]))


def _closing_cue(before: Position, after: Position, people: Collection[Side], *, is_watched: bool) -> Cue | None:
    if after.outcome:
        return Cue.VICTORY if after.outcome.winner in (people or tuple(Side)) else Cue.LAMENT
    is_new_turn = after.phase is Phase.MOVEMENT and (after.turn, after.side) != (before.turn, before.side)
    return Cue.TURN if is_new_turn and (is_watched or after.side in people) else None
