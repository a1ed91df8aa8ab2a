"""The parts that all effects share."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pygame import Vector2

from mythfire.ui.scene.effects.brush import Brush
from mythfire.ui.sound import Cue

Sounds = tuple[tuple[float, Cue], ...]


class Pose(NamedTuple):
    """How a counter differs from lying at rest. A rider goes with its mount."""

    shift: Vector2 = Vector2()
    lift: float = 0
    opacity: float = 1
    layer: int = 0
    """The higher lies over the lower."""

    def plus(self, other: "Pose") -> "Pose":
        opacity, layer = self.opacity * other.opacity, max(self.layer, other.layer)
        return Pose(self.shift + other.shift, self.lift + other.lift, opacity, layer)


class Effect:
    """It keeps no state, so any moment of it can be drawn at any zoom."""

    @property
    def sounds(self) -> Sounds:
        return ()

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        """By the ids of the units."""
        return {}

    def draw_under(self, brush: Brush, now: float) -> None:
        """On the ground, beneath the counters."""

    def draw(self, brush: Brush, now: float) -> None:
        """Over the counters."""


def share(now: float, start: float, seconds: float) -> float:
    """How much of a span of time has gone by, from 0 to 1."""
    return max(0, min(1, (now - start) / seconds))


def eased(part: float) -> float:
    return (3 - 2 * part) * part**2


def slowing(part: float) -> float:
    return 1 - (1 - part) ** 3


def hump(part: float) -> float:
    """From 0 up to 1 and back, as a thrown thing goes."""
    return 4 * part * (1 - part)


def shudder(part: float, swings: float = 3) -> float:
    return math.sin(part * swings * math.tau) * (1 - part)


def scatter(n: int) -> float:
    """From 0 to 1: it looks like chance, and is the same in every frame."""
    return (math.sin(n * 12.9898 + 1) * 43758.5453) % 1


def up(height: float) -> Vector2:
    return Vector2(0, -height)


def heading(start: Vector2, end: Vector2) -> Vector2:
    return (end - start).normalize() if start != end else Vector2(1, 0)
