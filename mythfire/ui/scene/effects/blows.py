"""Blows struck hand to hand. They come before the die, and so are the same whatever it will show."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Vector2

from mythfire.battle.model.units import Unit
from mythfire.ui.kit.theme import LEADERSHIP
from mythfire.ui.scene.effects import bursts, shapes
from mythfire.ui.scene.effects.brush import Brush
from mythfire.ui.scene.effects.effect import Effect, Pose, Sounds, eased, heading, hump, share, shudder, slowing, up
from mythfire.ui.sound import Cue

_WIND_UP, _THRUST, _RETURN = 0.17, 0.08, 0.3
_BETWEEN_BITES = 0.085
_MOST_BITES = 5
_SWEEP_DEGREES = 80


@dataclass(frozen=True)
class Strike(Effect):
    attacker: Unit
    target: Unit
    start: float

    def way(self, brush: Brush) -> Vector2:
        return heading(brush.at(self.attacker), brush.at(self.target))

    def thrust(self, brush: Brush, now: float, back: float, forth: float, held: float = 0) -> Pose:
        """The attacker draws back, drives forward, and returns."""
        drawn = eased(share(now, self.start, _WIND_UP))
        driven = share(now, self.start + _WIND_UP, _THRUST) ** 2
        returned = eased(share(now, self.start + _WIND_UP + _THRUST + held, _RETURN))
        return Pose(self.way(brush) * ((back + forth) * driven - back * drawn) * (1 - returned), layer=1)

    def jolt(self, brush: Brush, now: float, hit: float, force: float) -> Pose:
        """The target is knocked, and settles."""
        return Pose(self.way(brush) * force * shudder(share(now, hit, 0.3), 1.5))


@dataclass(frozen=True)
class Lunge(Strike):
    heads: int

    @property
    def hits(self) -> list[float]:
        return [self.start + _WIND_UP + _THRUST + n * _BETWEEN_BITES for n in range(min(self.heads, _MOST_BITES))]

    @property
    def sounds(self) -> Sounds:
        return tuple((hit, Cue.CLASH) for hit in self.hits[::2])

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        hits = self.hits
        knock = Pose()
        for hit in hits:
            knock = knock.plus(self.jolt(brush, now, hit, 0.13 / len(hits) ** 0.5))
        return {self.attacker.id: self.thrust(brush, now, 0.14, 0.36, hits[-1] - hits[0]), self.target.id: knock}

    def draw(self, brush: Brush, now: float) -> None:
        way, target = self.way(brush), brush.aim_at(self.target)
        for n, hit in enumerate(self.hits):
            aside = way.rotate(90) * 0.13 * ((n + 1) // 2) * (-1) ** n
            _slash(brush, target + aside - way * 0.42, way, (-1) ** n, share(now, hit - 0.06, 0.26))
            bursts.spark(brush, target + aside - way * 0.26, 0.58, share(now, hit, 0.26))


class Dread(Strike):
    """Fear goes ahead of the blow."""

    def draw_under(self, brush: Brush, now: float) -> None:
        for delay in (0, 0.18):
            if 0 < (part := share(now, self.start + delay, 0.5)) < 1:
                brush.ring(brush.at(self.attacker), 0.4 + 0.5 * slowing(part), 0.07 * (1 - part), LEADERSHIP)

    def draw(self, brush: Brush, now: float) -> None:
        part = share(now, self.start, 0.8)
        at = brush.at(self.attacker).lerp(brush.at(self.target), 0.6 * slowing(part)) + up(0.3 + 0.45 * slowing(part))
        brush.stamp(shapes.TRAGIC_MASK, at, 0.45 + 0.4 * slowing(part), opacity=1.2 * hump(part))


def _slash(brush: Brush, pivot: Vector2, way: Vector2, hand: int, part: float) -> None:
    if 0 < part < 1:
        degrees = way.as_polar()[1] + hand * _SWEEP_DEGREES * (slowing(part) - 0.65)
        brush.stamp(shapes.SLASH, pivot, 1.25, degrees, 1.8 * hump(part))
