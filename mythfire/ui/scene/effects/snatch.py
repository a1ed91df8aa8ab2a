"""A flier that picks its prey by size seizes it, and holds it aloft until the die shows."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Vector2

from mythfire.ui.scene.effects import bursts, shapes
from mythfire.ui.scene.effects.blows import Strike
from mythfire.ui.scene.effects.brush import Brush
from mythfire.ui.scene.effects.effect import Pose, Sounds, eased, hump, scatter, share, shudder, up
from mythfire.ui.sound import Cue

_SWOOP, _CLIMB, _FALL, _HOMEWARD = 0.3, 0.4, 0.22, 0.4
_HEIGHT = 0.6
_GRIP = 0.66
"""From the flier's center down to its prey's."""


@dataclass(frozen=True)
class Snatch(Strike):
    lets_go: float

    @property
    def sounds(self) -> Sounds:
        return (self.start, Cue.WINGS), (self.lets_go + _FALL, Cue.TREAD)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        height, fallen = self._height(now), share(now, self.lets_go, _FALL)
        bounce = 0.07 * hump(share(now, self.lets_go + _FALL, 0.16))
        struggle = Vector2(0.05 * shudder(share(now, self.start + _SWOOP, self.lets_go - self.start - _SWOOP), 4), 0)
        prey = Pose(struggle, height * (1 - fallen**2) + bounce, layer=2)
        return {self.attacker.id: self._flier(brush, now), self.target.id: prey}

    def draw_under(self, brush: Brush, now: float) -> None:
        bursts.dust(brush, brush.at(self.target) + up(-0.25), 0.7, share(now, self.lets_go + _FALL, 0.42))

    def draw(self, brush: Brush, now: float) -> None:
        pose = self._flier(brush, now)
        flier = brush.at(self.attacker) + pose.shift + up(pose.lift)
        reach = min(share(now, self.start + _SWOOP / 2, _SWOOP / 2), 1 - share(now, self.lets_go, 0.15))
        for hand in (-1, 1):
            brush.stamp(shapes.TALON, flier + Vector2(0.16 * hand, 0.32 + 0.1 * reach), 0.34 * reach, -12 * hand)
        if 0 < (part := share(now, self.start + _SWOOP, 0.9)) < 1:
            for n, side in enumerate((-1, 1, -0.7)):
                sway = shudder(part + 0.1 * scatter(n), 1.5)
                at = brush.at(self.target) + Vector2(side * (0.45 + 0.3 * part) + 0.1 * sway, 0.7 * part - 0.9 + n / 4)
                brush.stamp(shapes.FEATHER, at, 0.3, 40 * sway + 20 * side, 2 * hump(part))

    def _height(self, now: float) -> float:
        return _HEIGHT * eased(share(now, self.start + _SWOOP, _CLIMB))

    def _flier(self, brush: Brush, now: float) -> Pose:
        swooped = eased(share(now, self.start, _SWOOP))
        away = swooped * (1 - eased(share(now, self.lets_go + 0.05, _HOMEWARD)))
        lift = (_GRIP + self._height(now)) * away + 0.25 * hump(swooped)
        return Pose((brush.at(self.target) - brush.at(self.attacker)) * away, lift, layer=3)
