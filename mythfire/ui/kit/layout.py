"""Cutting rectangles into smaller ones."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from pygame import FRect

from mythfire.ui.kit.theme import GAP

Point = tuple[float, float]


class Column:
    """Hands out rows of a rectangle, from its top or its bottom."""

    def __init__(self, area: FRect) -> None:
        self.left, self.width = area.left, area.width
        self.top, self.bottom = area.top, area.bottom
        self.filled_to = area.top
        """The bottom of the last row taken from the top."""

    @property
    def rest(self) -> FRect:
        return FRect(self.left, self.top, self.width, max(0, self.bottom - self.top))

    def take(self, height: float, gap: float = GAP) -> FRect:
        row = FRect(self.left, self.top, self.width, height)
        self.filled_to = self.top + height
        self.top += height + gap
        return row

    def take_bottom(self, height: float, gap: float = GAP) -> FRect:
        self.bottom -= height + gap
        return FRect(self.left, self.bottom + gap, self.width, height)

    def skip(self, height: float) -> None:
        self.top += height


def inset(area: FRect, across: float, down: float | None = None) -> FRect:
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def split(area: FRect, shares: int | Sequence[float], gap: float = GAP) -> list[FRect]:
    """Side by side: so many equal parts, or one for each share."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (area.width - gap * (len(weights) - 1)) / sum(weights)
    parts, left = [], area.left
    for weight in weights:
        parts.append(FRect(left, area.top, unit * weight, area.height))
        left += unit * weight + gap
    return parts


def cut_left(area: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The left part and the rest."""
    rest = FRect(area.left + width + gap, area.top, area.width - width - gap, area.height)
    return FRect(area.left, area.top, width, area.height), rest


def cut_right(area: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The rest and the right part."""
    return cut_left(area, area.width - width - gap, gap)


def centered(center: tuple[float, float], width: float, height: float) -> FRect:
    return FRect(center[0] - width / 2, center[1] - height / 2, width, height)


def grid(column: Column, count: int, across: int, height: float, gap: float = GAP) -> list[FRect]:
    """So many cells, taken from the column row by row."""
    rows = (split(column.take(height, gap), across, gap) for _ in range(-(-count // across)))
    return [cell for row in rows for cell in row][:count]


def spanning(first: Point, second: Point) -> FRect:
    box = FRect(first, (second[0] - first[0], second[1] - first[1]))
    box.normalize()
    return box


def places_in(room: FRect, size: Point, near: Point) -> Iterator[FRect]:
    """All over `room`, the nearest to a point first."""
    xs = [room.centerx + (room.width - size[0]) * step / 6 for step in range(-3, 4)]
    ys = [room.centery + (room.height - size[1]) * step / 12 for step in range(-6, 7)]
    return (centered(at, *size) for at in sorted(product(xs, ys), key=lambda at: math.dist(at, near)))


def clearest(places: Iterable[FRect], *avoid: Sequence[FRect]) -> FRect:
    """The first of those places that cover the fewest of each list in turn."""
    tried = []
    for place in places:
        if not any(covered := [len(place.collidelistall(each)) for each in avoid]):
            return place
        tried.append((covered, place))
    return min(tried, key=lambda each: each[0])[1]
