"""The gods' answer. It is one stroke under a slowly darkened sky: nothing flashes or flickers."""

from dataclasses import dataclass

from pygame import Vector2

from mythfire.rules.units import Unit
from mythfire.ui.kit.theme import GOLD, INK
from mythfire.ui.scene.effects import bursts, shapes
from mythfire.ui.scene.effects.brush import Brush
from mythfire.ui.scene.effects.effect import Effect, Sounds, eased, share, slowing, up
from mythfire.ui.sound import Cue

_GATHERING, _DESCENT, _AFTERGLOW, _CLEARING = 0.45, 0.07, 0.4, 0.3
_DARKEST = 0.72
_CLOUD = Vector2(0.25, -2.15)
_BOLT = [
    Vector2(point) for point in ((0.3, -2.05), (-0.14, -1.3), (0.26, -1.36), (-0.13, -0.62), (0.17, -0.67), (0, 0))
]
_FORKS = (
    [Vector2(point) for point in ((0.05, -2), (-0.5, -1.55), (-0.34, -1.5), (-0.72, -0.95))],
    [Vector2(point) for point in ((0.55, -2), (0.82, -1.55), (0.64, -1.5), (0.85, -1.05))],
)
_COATS = ((INK, 1.0, 0.03), (GOLD, 1.0, 0), ("#fffbe8", 0.5, 0))
"""Each with its share of the width, and what it adds to that."""


@dataclass(frozen=True)
class Lightning(Effect):
    unit: Unit
    strikes: float

    @property
    def sounds(self) -> Sounds:
        return ((self.strikes - _DESCENT, Cue.THUNDER),)

    def draw_under(self, brush: Brush, now: float) -> None:
        if storm := self._storm(now):
            brush.dim(1 - (1 - _DARKEST) * storm)
        if 0 < (part := share(now, self.strikes, _AFTERGLOW + _CLEARING)) < 1:
            brush.stamp(shapes.RADIANCE, brush.at(self.unit), 2.4, opacity=1 - part)
            brush.ring(brush.at(self.unit), 0.4 + 0.8 * slowing(part), 0.09 * (1 - part), GOLD)

    def draw(self, brush: Brush, now: float) -> None:
        at, storm = brush.at(self.unit), self._storm(now)
        # Near the top of the view the cloud hangs lower, so that it is still seen.
        squat = max(0.5, min(1, (at.y - brush.ui.clip.top / brush.hex_height - 0.5) / -_CLOUD.y))
        reached, faded = share(now, self.strikes - _DESCENT, _DESCENT), share(now, self.strikes, _AFTERGLOW)
        if reached > 0 and faded < 1:
            for line, width in (*((fork, 0.06) for fork in _FORKS), (_BOLT, 0.17)):
                shown = [Vector2(x, y * squat) for x, y in line[: max(2, round(reached * len(line)))]]
                _draw_bolt(brush, at, shown, width * (1 - faded**3))
        cloud = at + Vector2(_CLOUD.x, _CLOUD.y * squat) + up(0.25 * (1 - storm))
        brush.stamp(shapes.CLOUD, cloud, 2.1, opacity=storm)
        bursts.spark(brush, at, 0.36, share(now, self.strikes, _AFTERGLOW))

    def _storm(self, now: float) -> float:
        gathered = share(now, self.strikes - _DESCENT - _GATHERING, _GATHERING)
        return eased(min(gathered, 1 - share(now, self.strikes + _AFTERGLOW, _CLEARING)))


def _draw_bolt(brush: Brush, origin: Vector2, line: list[Vector2], width: float) -> None:
    """It tapers to its last point."""
    for color, part, edge in _COATS:
        left, right = [], []
        for n, point in enumerate(line):
            half = width * part * (1 - n / (len(line) - 1)) ** 0.7 + edge
            side = Vector2(half, 0.45 * half)
            left.append(point - side)
            right.append(point + side)
        brush.polygon(left + right[::-1], color, origin)
