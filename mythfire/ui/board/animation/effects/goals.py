"""A unit that leaves the board, a standard that is raised over a place, and the wreath for a goal that scores."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Vector2

from mythfire.art import emblems, props
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import Brush, Pose, Sounds, VisualEffect, hump, share, slowing, up
from mythfire.ui.kit.labels import pill
from mythfire.ui.sound import Cue

DEPARTURE_SECONDS = 0.45
GOAL_SECONDS = 1.1
_SMALLEST = 56
"""In layout units, so that it is seen from afar."""


@dataclass(frozen=True)
class Departure(VisualEffect):
    unit: Unit
    way: tuple[float, float]
    """None of it for a rider whose mount carries it off."""

    @property
    def sounds(self) -> Sounds:
        return ((0, Cue.DEPARTURE),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        part = share(now, 0, DEPARTURE_SECONDS)
        return {self.unit.id: Pose(Vector2(self.way) * 1.3 * part**2, opacity=1 - part**2, layer=1)}

    def draw_under(self, brush: Brush, now: float) -> None:
        if not self.unit.flying:
            particles.dust(brush, brush.at(self.unit) + up(-0.22), 0.62, share(now, 0.1, DEPARTURE_SECONDS - 0.1))


@dataclass(frozen=True)
class StandardRaised(VisualEffect):
    place: Hex
    side: Side

    @property
    def sounds(self) -> Sounds:
        return ((0, Cue.STANDARD),)

    def draw_under(self, brush: Brush, now: float) -> None:
        brush.stamp(props.RADIANCE, brush.center_of(self.place), 3, opacity=hump(share(now, 0, GOAL_SECONDS)))

    def draw(self, brush: Brush, now: float) -> None:
        size, risen = _size(brush), slowing(share(now, 0, 0.4))
        at = brush.center_of(self.place) + up(size * 0.35 * risen)
        brush.stamp(emblems.standard(self.side), at, size * (0.5 + 0.5 * risen), opacity=_opacity(now))


@dataclass(frozen=True)
class Laurels(VisualEffect):
    place: Hex
    side: Side
    words: str

    @property
    def sounds(self) -> Sounds:
        return ((0.25, Cue.SCORE),)

    def draw(self, brush: Brush, now: float) -> None:
        if now < 0.25:
            return
        size, risen = _size(brush), slowing(share(now, 0.25, 0.6))
        at, colors = brush.center_of(self.place) + up(size * (0.8 + 0.45 * risen)), emblems.colors_of(self.side)
        brush.stamp(emblems.WREATH, at, size * (0.7 + 0.3 * risen), opacity=_opacity(now))
        x, y = at * brush.hex_height
        pill(brush.ui, self.words, (x, y), colors.ground, colors.figure, colors.figure)


def _size(brush: Brush) -> float:
    return max(1.1, _SMALLEST / brush.hex_height)


def _opacity(now: float) -> float:
    return min(share(now, 0, 0.1), 1 - share(now, GOAL_SECONDS - 0.15, 0.15))
