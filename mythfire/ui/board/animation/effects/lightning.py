"""The gods' answer. It is one stroke under a slowly darkened sky: nothing flashes or flickers."""

from dataclasses import dataclass

from pygame import Vector2

from mythfire.art import props
from mythfire.art.palette import GOLD
from mythfire.battle.model.units import Unit
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import Brush, Sounds, VisualEffect, eased, share, slowing, up
from mythfire.ui.sound import Cue

_GATHERING, _DESCENT, _AFTERGLOW, _CLEARING = 0.45, 0.07, 0.4, 0.3
_DARKEST = 0.72
_BOLT_LENGTH = 2.1


@dataclass(frozen=True)
class Lightning(VisualEffect):
    unit: Unit
    strikes: float

    @property
    def sounds(self) -> Sounds:
        return ((self.strikes - _DESCENT, Cue.THUNDER),)

    def draw_under(self, brush: Brush, now: float) -> None:
        if storm := self._storm(now):
            brush.dim(1 - (1 - _DARKEST) * storm)
        if 0 < (part := share(now, self.strikes, _AFTERGLOW + _CLEARING)) < 1:
            brush.stamp(props.RADIANCE, brush.at(self.unit), 2.4, opacity=1 - part)
            brush.ring(brush.at(self.unit), 0.4 + 0.8 * slowing(part), 0.09 * (1 - part), GOLD)

    def draw(self, brush: Brush, now: float) -> None:
        at, storm = brush.at(self.unit), self._storm(now)
        # Near the top of the view the bolt is shorter, so that its cloud is still seen.
        length = max(_BOLT_LENGTH / 2, min(_BOLT_LENGTH, at.y - brush.ui.clip.top / brush.hex_height - 0.5))
        sky = at + Vector2(0.03 * length, -0.96 * length)
        reached = share(now, self.strikes - _DESCENT, _DESCENT)
        faded = share(now, self.strikes, _AFTERGLOW)
        brush.stamp(props.BOLT, sky + up(-0.48 * length), length, opacity=reached - faded**3)
        brush.stamp(props.CLOUD, sky + Vector2(0.1, -0.05) + up(0.25 * (1 - storm)), length, opacity=storm)
        particles.spark(brush, at, 0.7, faded)

    def _storm(self, now: float) -> float:
        gathered = share(now, self.strikes - _DESCENT - _GATHERING, _GATHERING)
        return eased(min(gathered, 1 - share(now, self.strikes + _AFTERGLOW, _CLEARING)))
