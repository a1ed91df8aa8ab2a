"""Where hexes lie in pixels, before panning: hex 0000 has its center at the origin."""

import math
from dataclasses import dataclass

import pygame

from mythfire.rules.board import Board
from mythfire.rules.hexes import Axial, around, axial, nearest_axial

Point = tuple[float, float]

_ROOT3 = math.sqrt(3)
_CORNERS = [(math.cos(angle), math.sin(angle)) for angle in (math.radians(240 + 60 * n) for n in range(6))]


@dataclass(frozen=True)
class HexLayout:
    height: float
    """Pixels from a hex's top side to its bottom side."""

    @property
    def radius(self) -> float:
        return self.height / _ROOT3

    def center(self, point: Axial) -> Point:
        q, r = point
        return 1.5 * self.radius * q, self.height * (r + q / 2)

    def corners(self, point: Axial, scale: float = 1) -> list[Point]:
        """Clockwise from the top left, so that side n, toward COMPASS[n], starts at corner n."""
        x, y = self.center(point)
        reach = self.radius * scale
        return [(x + dx * reach, y + dy * reach) for dx, dy in _CORNERS]

    def point_at(self, pixel: Point) -> Axial:
        q = pixel[0] / (1.5 * self.radius)
        return nearest_axial(q, pixel[1] / self.height - q / 2)

    def bounds(self, board: Board) -> pygame.FRect:
        xs, ys = zip(*(self.center(axial(place)) for place in board.hexes), strict=True)
        centers = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return centers.inflate(2 * self.radius, self.height)

    def outlines(self, region: frozenset[Axial] | set[Axial]) -> list[list[Point]]:
        """The closed loops of corners that bound a region, holes included."""
        sides = {(point, n) for point in region for n, near in enumerate(around(point)) if near not in region}
        loops = []
        for side in sorted(sides):
            loop = []
            while side in sides:
                sides.remove(side)
                point, n = side
                loop.append(self.corners(point)[n])
                ahead = around(point)[(n + 1) % 6]
                side = (ahead, (n - 1) % 6) if ahead in region else (point, (n + 1) % 6)
            if loop:
                loops.append(loop)
        return loops
