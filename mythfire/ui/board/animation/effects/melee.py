"""Blows struck hand to hand. They come before the die, and so are the same whatever it will show."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Vector2

from mythfire.art import props
from mythfire.art.palette import LEADERSHIP
from mythfire.battle.model.units import Unit
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import (
    Brush,
    Pose,
    Sounds,
    VisualEffect,
    eased,
    heading,
    hump,
    scatter,
    share,
    shudder,
    slowing,
    up,
)
from mythfire.ui.sound import Cue

_WIND_UP, _THRUST, _RETURN = 0.17, 0.08, 0.3
_BETWEEN_BITES = 0.085
_MOST_BITES = 5
_SWEEP_DEGREES = 80


@dataclass(frozen=True)
class AttackEffect(VisualEffect):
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
class Lunge(AttackEffect):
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
            particles.spark(brush, target + aside - way * 0.26, 0.58, share(now, hit, 0.26))


class Fear(AttackEffect):
    """Fear goes ahead of the blow."""

    def draw_under(self, brush: Brush, now: float) -> None:
        for delay in (0, 0.18):
            if 0 < (part := share(now, self.start + delay, 0.5)) < 1:
                brush.ring(brush.at(self.attacker), 0.4 + 0.5 * slowing(part), 0.07 * (1 - part), LEADERSHIP)

    def draw(self, brush: Brush, now: float) -> None:
        part = share(now, self.start, 0.8)
        at = brush.at(self.attacker).lerp(brush.at(self.target), 0.6 * slowing(part)) + up(0.3 + 0.45 * slowing(part))
        brush.stamp(props.TRAGIC_MASK, at, 0.45 + 0.4 * slowing(part), opacity=1.2 * hump(part))


def _slash(brush: Brush, pivot: Vector2, way: Vector2, hand: int, part: float) -> None:
    if 0 < part < 1:
        degrees = way.as_polar()[1] + hand * _SWEEP_DEGREES * (slowing(part) - 0.65)
        brush.stamp(props.SLASH, pivot, 1.25, degrees, 1.8 * hump(part))


_SWOOP, _CLIMB, _FALL, _HOMEWARD = 0.3, 0.4, 0.22, 0.4
_HEIGHT = 0.6
_GRIP = 0.66
"""From the flier's center down to its prey's."""


@dataclass(frozen=True)
class Snatch(AttackEffect):
    """A flier that picks its prey by size seizes it, and holds it aloft until the die shows."""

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
        particles.dust(brush, brush.at(self.target) + up(-0.25), 0.7, share(now, self.lets_go + _FALL, 0.42))

    def draw(self, brush: Brush, now: float) -> None:
        pose = self._flier(brush, now)
        flier = brush.at(self.attacker) + pose.shift + up(pose.lift)
        reach = min(share(now, self.start + _SWOOP / 2, _SWOOP / 2), 1 - share(now, self.lets_go, 0.15))
        for hand in (-1, 1):
            brush.stamp(props.TALON, flier + Vector2(0.16 * hand, 0.32 + 0.1 * reach), 0.34 * reach, -12 * hand)
        if 0 < (part := share(now, self.start + _SWOOP, 0.9)) < 1:
            for n, side in enumerate((-1, 1, -0.7)):
                sway = shudder(part + 0.1 * scatter(n), 1.5)
                at = brush.at(self.target) + Vector2(side * (0.45 + 0.3 * part) + 0.1 * sway, 0.7 * part - 0.9 + n / 4)
                brush.stamp(props.FEATHER, at, 0.3, 40 * sway + 20 * side, 2 * hump(part))

    def _height(self, now: float) -> float:
        return _HEIGHT * eased(share(now, self.start + _SWOOP, _CLIMB))

    def _flier(self, brush: Brush, now: float) -> Pose:
        swooped = eased(share(now, self.start, _SWOOP))
        away = swooped * (1 - eased(share(now, self.lets_go + 0.05, _HOMEWARD)))
        lift = (_GRIP + self._height(now)) * away + 0.25 * hump(swooped)
        return Pose((brush.at(self.target) - brush.at(self.attacker)) * away, lift, layer=3)
