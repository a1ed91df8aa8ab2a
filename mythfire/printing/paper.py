"""The sizes of paper, and areas on it. Lengths are in millimeters, and a spot is a complex number: x + yj, y down."""

from enum import StrEnum
from typing import NamedTuple

INCH = 25.4
POINT = INCH / 72

_PRINTED_WIDTH, _PRINTED_HEIGHT = 186, 255
"""What leaves 12 mm all round on both papers. So the pages are the same on both, but for their margins."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center(self) -> complex:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> complex:
        """The spot at those shares of its width and height."""
        return complex(self.left + across * self.width, self.top + down * self.height)

    def holds(self, spot: complex) -> bool:
        return self.left <= spot.real <= self.right and self.top <= spot.imag <= self.bottom

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def split(self, shares: list[float], gap: float = 0) -> list["Box"]:
        """Side by side."""
        unit, left, boxes = (self.width - gap * (len(shares) - 1)) / sum(shares), self.left, []
        for share in shares:
            boxes.append(Box(left, self.top, share * unit, self.height))
            left += share * unit + gap
        return boxes


def box_around(center: complex, width: float, height: float) -> Box:
    return Box(center.real - width / 2, center.imag - height / 2, width, height)


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def label(self) -> str:
        return self.value.title()

    @property
    def size(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (8.5 * INCH, 11 * INCH)

    @property
    def printed_area(self) -> Box:
        return box_around(complex(*self.size) / 2, _PRINTED_WIDTH, _PRINTED_HEIGHT)
