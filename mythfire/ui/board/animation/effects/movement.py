"""How a unit carries itself: on the march, on arriving, and as it rallies or fails to."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Vector2

from mythfire.art import props
from mythfire.battle.model.tables import Size
from mythfire.battle.model.units import Unit
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import (
    Brush,
    Pose,
    Sounds,
    VisualEffect,
    hump,
    share,
    shudder,
    slowing,
    up,
)
from mythfire.ui.sound import Cue

_GALLOPS_FROM = 6
"""Hexes a turn, on the ground."""
_STRIDE_SECONDS = {Cue.STEPS: 0.125, Cue.TREAD: 0.21, Cue.HOOVES: 0.2}
_DROP = 0.16
ARRIVAL_SECONDS = 0.45


@dataclass(frozen=True)
class Walking(VisualEffect):
    unit: Unit
    seconds: float

    @property
    def _cue(self) -> Cue:
        creature = self.unit.creature
        if self.unit.flying:
            return Cue.WINGS
        if creature.carries or creature.walk >= _GALLOPS_FROM:
            return Cue.HOOVES
        return Cue.TREAD if creature.size is Size.LARGE else Cue.STEPS

    @property
    def sounds(self) -> Sounds:
        return ((0, self._cue),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        part = share(now, 0, self.seconds)
        if self.unit.flying:
            return {self.unit.id: Pose(lift=0.45 * self.seconds * hump(part))}
        strides = max(1, round(self.seconds / _STRIDE_SECONDS[self._cue]))
        return {self.unit.id: Pose(lift=0.06 * abs(math.sin(math.pi * strides * part)))}


@dataclass(frozen=True)
class ArrivalEffect(VisualEffect):
    unit: Unit

    @property
    def sounds(self) -> Sounds:
        return ((_DROP, Cue.ARRIVAL),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        part = share(now, 0, _DROP)
        return {self.unit.id: Pose(lift=0.5 * (1 - part**2), opacity=min(1, 2 * part), layer=1)}

    def draw_under(self, brush: Brush, now: float) -> None:
        if not self.unit.flying:
            particles.dust(brush, brush.at(self.unit) + up(-0.22), 0.62, share(now, _DROP, ARRIVAL_SECONDS - _DROP))


@dataclass(frozen=True)
class RallySuccess(VisualEffect):
    unit: Unit
    start: float

    @property
    def sounds(self) -> Sounds:
        return ((self.start, Cue.RALLY),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        return {self.unit.id: Pose(lift=0.2 * hump(share(now, self.start, 0.3)))}

    def draw_under(self, brush: Brush, now: float) -> None:
        part = share(now, self.start, 0.55)
        brush.stamp(props.RADIANCE, brush.at(self.unit), 1.9, opacity=hump(part))
        brush.stamp(props.SUNBURST, brush.at(self.unit), 1 + 0.75 * slowing(part), opacity=2 * hump(part))


@dataclass(frozen=True)
class RallyFailure(VisualEffect):
    unit: Unit
    start: float

    @property
    def sounds(self) -> Sounds:
        return ((self.start, Cue.FALTER),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        return {self.unit.id: Pose(Vector2(0.09 * shudder(share(now, self.start, 0.5), 2.5), 0))}
