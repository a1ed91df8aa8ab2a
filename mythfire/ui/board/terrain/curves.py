"""Smooth curves along the links of a road or a river."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import copysign

from pygame import Vector2

from mythfire.art import svg
from mythfire.geometry.hexes import Axial
from mythfire.geometry.tile_joining import Link, neighbors_by
from mythfire.ui.board.terrain.map_units import center
from mythfire.ui.board.terrain.noise import wobble

SAMPLES = 12
"""The straight steps that stand for one curve."""

_EASING = 0.2
"""How far a bend gives way toward its neighbors, which takes the zigzag out of a course across the grain."""
_SHARP_TURN = 110
"""The neighbors of a hex where the course doubles back are nearer to each other than this."""


@dataclass(frozen=True)
class Curve:
    """A quadratic Bézier curve through one hex."""

    start: Vector2
    control: Vector2
    end: Vector2
    source: Axial
    """The neighbor that it comes from."""
    goal: Axial | None = None
    """The neighbor that it goes on to, unless it ends in this hex."""

    @property
    def path(self) -> str:
        return "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*self.start, *self.control, *self.end)

    def at(self, share: float) -> Vector2:
        return self.start.lerp(self.control, share).lerp(self.control.lerp(self.end, share), share)

    def beside(self, share: float, offset: float) -> Vector2:
        heading = (self.control - self.start).lerp(self.end - self.control, share)
        return self.at(share) + heading.normalize().rotate(90) * offset

    def alongside(self, offset: float, start: float, end: float, steps: int = 4) -> list[Vector2]:
        """A line that keeps its distance from the curve, between two shares of the way."""
        return [self.beside(start + (end - start) * step / steps, offset) for step in range(steps + 1)]

    @cached_property
    def points(self) -> list[Vector2]:
        return [self.at(step / SAMPLES) for step in range(SAMPLES + 1)]


def through(points: Iterable[Vector2], *, closed: bool = False) -> str:
    """Path data."""
    return svg.outline(((x, y) for x, y in points), closed=closed)


class CurveNetwork:
    """All the roads, or all the rivers.

    Each hex has a knot near its center. Curves meet halfway between knots, heading straight for them, so a
    course has no kinks although each hex is drawn by itself. `wander` says how far a knot is moved at
    random; a hex for which it is zero keeps its knot at the very center.
    """

    def __init__(self, links: Iterable[Link], terrain: Mapping[Axial, str], wander: Callable[[Axial], float]) -> None:
        self.neighbors = neighbors_by(links)
        self._terrain = terrain
        self._wander = wander
        self._knots: dict[Axial, Vector2] = {}
        self._curves: dict[Axial, list[Curve]] = {}

    def curves(self, point: Axial) -> list[Curve]:
        if point not in self.neighbors:
            return []
        if point not in self._curves:
            self._curves[point] = self._curves_through(point)
        return self._curves[point]

    def _curves_through(self, point: Axial) -> list[Curve]:
        knot = self._knot(point)
        doors = {near: knot.lerp(self._knot(near), 0.5) for near in self.neighbors[point]}
        if point not in self._terrain:
            return [Curve(door, door.lerp(knot, 0.5), knot, near) for near, door in doors.items()]
        if len(doors) == 1:
            near, door = doors.popitem()
            curl = (knot - door).normalize().rotate(copysign(75, wobble("curl", point)))
            tip = knot + curl * self._wander(point)
            return [Curve(door, door.lerp(knot, 0.7), tip, near)]
        # The straightest way through is the main one, and the others join it.
        source, goal = max(combinations(doors, 2), key=lambda ends: round(center(ends[0]).distance_to(center(ends[1]))))
        main = Curve(doors.pop(source), knot, doors.pop(goal), source, goal)
        branches = (Curve(door, door.lerp(knot, 0.6), main.at(0.5), near) for near, door in doors.items())
        return [main, *branches]

    def _knot(self, point: Axial) -> Vector2:
        if point not in self._knots:
            knot = center(point)
            if point in self._terrain and (wander := self._wander(point)):
                ends = [center(near) for near in self.neighbors[point]]
                if len(ends) == 2 and ends[0].distance_to(ends[1]) > _SHARP_TURN:
                    knot = knot.lerp(ends[0].lerp(ends[1], 0.5), _EASING)
                knot += Vector2(wander, 0).rotate(180 * wobble("knot", point))
            self._knots[point] = knot
        return self._knots[point]
