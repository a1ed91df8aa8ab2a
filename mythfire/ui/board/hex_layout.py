"""Where hexes lie in pixels, before panning: hex 0000 has its center at the origin."""

import math
from typing import NamedTuple

import pygame

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Axial, axial, nearest_axial
from mythfire.ui.kit.layout import Point

_ROOT3 = math.sqrt(3)
_COLUMN_PITCH = 1.5 / _ROOT3
_CORNERS = [(math.cos(angle), math.sin(angle)) for angle in (math.radians(240 + 60 * n) for n in range(6))]


class HexLayout(NamedTuple):
    height: float
    """Pixels from a hex's top side to its bottom side."""

    @property
    def radius(self) -> float:
        return self.height / _ROOT3

    def center(self, point: Axial) -> Point:
        q, r = point
        return self.height * _COLUMN_PITCH * q, self.height * (r + q / 2)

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
