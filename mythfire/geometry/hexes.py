"""Hex names (B2) and the geometry of flat-topped hexes."""

from collections.abc import Iterator
from functools import cache
from typing import NewType

Hex = NewType("Hex", int)
"""A hex by its name CCRR, read as a number: hex 0712 is 712."""

Axial = tuple[int, int]
"""Column and slanted row. Unlike a name, it can be added, turned, and lie off the board."""

COMPASS = ("N", "NE", "SE", "S", "SW", "NW")
STEPS: tuple[Axial, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""One step toward each point of COMPASS."""

NAMEABLE = 100
"""Two digits name this many columns, and as many rows."""


def hex_name(place: Hex) -> str:
    return f"{place:04d}"


def parse_hex(text: str) -> Hex | None:
    """The hex that `text` names, with or without its leading zeros."""
    return Hex(int(text)) if text.isascii() and text.isdigit() and len(text) <= 4 else None


def column_of(place: Hex) -> int:
    return place // NAMEABLE


@cache
def axial(place: Hex) -> Axial:
    column, row = divmod(place, NAMEABLE)
    return column, row - column // 2


def row_of(point: Axial) -> int:
    return point[1] + point[0] // 2


def hex_at(point: Axial) -> Hex | None:
    """The hex at a point, if a name reaches that far."""
    column, row = point[0], row_of(point)
    return Hex(column * NAMEABLE + row) if 0 <= column < NAMEABLE and 0 <= row < NAMEABLE else None


def plus(point: Axial, offset: Axial, times: int = 1) -> Axial:
    return point[0] + offset[0] * times, point[1] + offset[1] * times


def minus(point: Axial, other: Axial) -> Axial:
    return point[0] - other[0], point[1] - other[1]


def dot(first: Axial, second: Axial) -> float:
    """The dot product of two offsets as they lie on the page, where a step has length 1."""
    return first[0] * second[0] + first[1] * second[1] + (first[0] * second[1] + first[1] * second[0]) / 2


def squared_distance(first: Axial, second: Axial) -> int:
    """By a ruler, which tells apart hexes that are equally many steps away."""
    across, down = first[0] - second[0], first[1] - second[1]
    return across * across + across * down + down * down


def around(point: Axial) -> list[Axial]:
    """The six neighbors, in COMPASS order."""
    return [plus(point, step) for step in STEPS]


def turned(point: Axial, sixths: int) -> Axial:
    """`point` turned clockwise about the origin."""
    q, r = point
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r


def distance(first: Hex, second: Hex) -> int:
    (q1, r1), (q2, r2) = axial(first), axial(second)
    across, down = q1 - q2, r1 - r2
    return (abs(across) + abs(down) + abs(across + down)) // 2


def nearest_axial(q: float, r: float) -> Axial:
    """The hex that holds a fractional point."""
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    error_q, error_r, error_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if error_q > error_r and error_q > error_s:
        return -whole_r - whole_s, whole_r
    if error_r > error_s:
        return whole_q, -whole_q - whole_s
    return whole_q, whole_r


def line_between(start: Axial, end: Axial) -> Iterator[Axial]:
    """Step by step, with both ends."""
    across, down = minus(end, start)
    length = (abs(across) + abs(down) + abs(across + down)) // 2
    yield start
    for step in range(1, length + 1):
        yield nearest_axial(start[0] + across * step / length, start[1] + down * step / length)


def beyond(origin: Hex, target: Hex) -> Hex | None:
    """The next hex on the line from `origin` through `target`."""
    (q1, r1), (q2, r2) = axial(origin), axial(target)
    length = distance(origin, target)
    return hex_at(nearest_axial(q2 + (q2 - q1) / length, r2 + (r2 - r1) / length))
