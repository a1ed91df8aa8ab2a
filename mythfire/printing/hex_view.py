"""Where hexes lie on a page. Their shapes are drawn in map units, in which a hex is 100 high."""

import cmath
import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from mythfire.art import svg
from mythfire.geometry.hexes import Axial, around
from mythfire.printing.paper import Box
from mythfire.printing.pdf import Pdf

HEX_HEIGHT = 100
HEX_RADIUS = HEX_HEIGHT / math.sqrt(3)
ROOMY_HEX = 15
"""From this height on paper, in millimeters, a hex has room for words and small marks."""
CORNERS = [cmath.rect(HEX_RADIUS, math.radians(240 + 60 * corner)) for corner in range(6)]
"""Clockwise from the top left, so that side n, toward COMPASS[n], starts at corner n."""


def center(point: Axial) -> complex:
    column, row = point
    return complex(1.5 * HEX_RADIUS * column, HEX_HEIGHT * (row + column / 2))


def extent(points: Collection[Axial]) -> Box:
    xs, ys = [center(point).real for point in points], [center(point).imag for point in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-HEX_RADIUS, -HEX_HEIGHT / 2)


def path_through(spots: Iterable[complex], *, closed: bool = False) -> str:
    return svg.outline(((spot.real, spot.imag) for spot in spots), closed=closed)


HEXAGON = path_through(CORNERS, closed=True)


def outer_sides(point: Axial, region: Collection[Axial], inset: float = 0) -> str:
    """A hex's share of the line round a region, `inset` inside it. The shares of neighbors meet."""
    is_shared = [near in region for near in around(point)]
    share = inset / (HEX_HEIGHT / 2)

    def end(corner: int, next_side: int, far_corner: int) -> complex:
        toward = CORNERS[far_corner % 6] if is_shared[next_side % 6] else 0
        return CORNERS[corner % 6] * (1 - share) + toward * share

    sides = (side for side in range(6) if not is_shared[side])
    return "".join(path_through([end(side, side - 1, side - 1), end(side + 1, side + 1, side + 2)]) for side in sides)


class HexView(NamedTuple):
    pdf: Pdf
    origin: complex
    scale: float
    """Millimeters to a map unit."""
    points: Collection[Axial]
    """The hexes in view."""

    @classmethod
    def fitted(cls, pdf: Pdf, points: Collection[Axial], box: Box, largest: float = math.inf) -> "HexView":
        """With these hexes in the middle of the box, each at most `largest` high."""
        hexes = extent(points)
        scale = min(box.width / hexes.width, box.height / hexes.height, largest / HEX_HEIGHT)
        return cls(pdf, box.center - hexes.center * scale, scale, points)

    @property
    def hex_height(self) -> float:
        return HEX_HEIGHT * self.scale

    def spot(self, point: Axial, offset: complex = 0) -> complex:
        return self.origin + (center(point) + offset) * self.scale

    def draw(self, shapes: str, point: Axial, offset: complex = 0, scale: float = 1, degrees: float = 0) -> None:
        self.pdf.draw(shapes, self.spot(point, offset), self.scale * scale, degrees)

    def outline(self, region: Collection[Axial], inset: float, *pens: tuple[str, float, tuple[float, ...]]) -> None:
        """Each pen is a color, a width and dashes. They are drawn one over another."""
        shares = [(point, outer_sides(point, region, inset)) for point in self.points if point in region]
        for color, width, dashes in pens:
            for point, path in shares:
                if path:
                    self.draw(svg.stroke(path, color, width, dashes=dashes), point)
