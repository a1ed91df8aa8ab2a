"""Fire: a jet that sweeps the hexes in its line, and leaves them burning."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from mythfire.art import props
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.animation.effects.effect import (
    Brush,
    Pose,
    Sounds,
    VisualEffect,
    heading,
    hump,
    scatter,
    share,
    up,
)
from mythfire.ui.board.animation.effects.melee import AttackEffect
from mythfire.ui.sound import Cue

_COATS = (("#5c1710", 1.14), ("#d2401e", 1.0), ("#f59a2b", 0.74), ("#ffe9a8", 0.42))
"""From the outline inward. All tongues get one coat before any gets the next, so that they merge into one flame."""
_PROFILE = (
    *((-0.3 * math.cos(angle), 0.3 * math.sin(angle)) for angle in (0, 0.5, 1.05, 1.6)),
    *((0.15, 0.275), (0.3, 0.21), (0.45, 0.135), (0.6, 0.075), (0.75, 0.032), (0.92, 0)),
)
"""Along a tongue, and its half width there."""
_INHALE, _BREATH = 0.2, 0.5
_TONGUES = 26
_TONGUE_LIFE = 0.34
_BLAZE = (
    (-0.38, 0.22, 0.36),
    (0.38, 0.22, 0.4),
    (-0.26, 0.33, 0.42),
    (0.25, 0.34, 0.36),
    (-0.09, 0.39, 0.3),
    (0.09, 0.39, 0.35),
)
"""Where each tongue of a burning hex stands, and its size. They keep low, so that the counter can still be read."""


class _Tongue(NamedTuple):
    at: Vector2
    way: Vector2
    size: float
    phase: float


@dataclass(frozen=True)
class Breath(AttackEffect):
    behind: Hex | None
    """The hex beyond the target, if the fire reaches it."""

    @property
    def sounds(self) -> Sounds:
        return ((self.start + _INHALE / 2, Cue.FIRE),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        return {self.attacker.id: self.thrust(brush, now, 0.13, 0.06, _BREATH - 0.1)}

    def draw(self, brush: Brush, now: float) -> None:
        far = brush.at(self.target) if self.behind is None else brush.center_of(self.behind)
        way = heading(brush.at(self.attacker), far)
        mouth = brush.at(self.attacker) + way * 0.36
        _draw_flames(brush, list(_jet(mouth, far + way * 0.15, now - self.start - _INHALE)))


@dataclass(frozen=True)
class Blaze(VisualEffect):
    place: Hex
    start: float
    end: float

    def draw_under(self, brush: Brush, now: float) -> None:
        brush.stamp(props.FIRELIGHT, brush.center_of(self.place), 1.7, opacity=self._strength(now))

    def draw(self, brush: Brush, now: float) -> None:
        if not (strength := self._strength(now)):
            return
        center, tongues = brush.center_of(self.place), []
        for n, (x, y, size) in enumerate(_BLAZE):
            phase = 13 * now + 7 * scatter(n + self.place)
            flicker = strength * (1 + 0.16 * math.sin(1.3 * phase))
            tongues.append(_Tongue(center + Vector2(x, y), up(1).rotate(24 * x), size * flicker, phase))
        for n, x in enumerate((-0.45, 0.44)):
            risen = (1.8 * now + 0.45 * n) % 1
            ember = center + Vector2(x + 0.04 * math.sin(9 * now + n), 0.1 - 0.65 * risen)
            tongues.append(_Tongue(ember, up(1), 0.2 * strength * (1 - risen), 13 * now))
        _draw_flames(brush, tongues)

    def _strength(self, now: float) -> float:
        return min(share(now, self.start, 0.18), 1 - share(now, self.end - 0.3, 0.3))


def _jet(mouth: Vector2, end: Vector2, now: float) -> Iterator[_Tongue]:
    way, span = heading(mouth, end), end - mouth
    girth = 0.45 + 0.14 * min(2, span.length())
    for n in range(_TONGUES):
        age = share(now, _BREATH * n / _TONGUES, _TONGUE_LIFE)
        if 0 < age < 1:
            stray = (n * 0.618 % 1) * 2 - 1
            at = mouth + span * age**0.85 + way.rotate(90) * stray * 0.36 * girth * age
            size = girth * (0.3 + 0.85 * age) * min(1, hump(age) * 2.2 + (age < 0.5))
            yield _Tongue(at, way.rotate(38 * stray * age), size, 16 * now + n)


def _draw_flames(brush: Brush, tongues: Sequence[_Tongue]) -> None:
    if outlines := [(tongue, _outline(tongue)) for tongue in tongues if tongue.size > 0.03]:
        brush.polygons(
            [
                (color, [tongue.at + point * (tongue.size * scale) for point in outline])
                for color, scale in _COATS
                for tongue, outline in outlines
            ]
        )


def _outline(tongue: _Tongue) -> list[Vector2]:
    across = tongue.way.rotate(90)
    spine = [
        (tongue.way * along + across * 0.17 * max(0, along) * math.sin(5 * along - tongue.phase), across * width)
        for along, width in _PROFILE
    ]
    return [middle + side for middle, side in spine] + [middle - side for middle, side in spine[-2:0:-1]]
