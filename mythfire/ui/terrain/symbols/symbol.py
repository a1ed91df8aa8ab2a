"""What a symbol is, and the pen strokes that all of them share."""

from dataclasses import dataclass
from math import ceil

import pygame

from mythfire.ui import svg

_OVERHANG = 7
"""Room for outlines and shadows, in map units."""


@dataclass(frozen=True)
class Symbol:
    """SVG in map units, standing on the origin."""

    body: str
    half_width: float
    height: float
    depth: float = 0
    """How far it reaches below the origin."""

    def sprite(self, scale: float) -> tuple[pygame.Surface, tuple[int, int]]:
        """The symbol at `scale` pixels to a map unit, and the pixel of it that is the origin."""
        side, above, below = (ceil((reach + _OVERHANG) * scale) for reach in (self.half_width, self.height, self.depth))
        image = svg.rasterize(svg.placed(self.body, side, above, scale), (2 * side, above + below))
        return image, (side, above)


@dataclass(frozen=True)
class Stamp:
    """A symbol in its place, measured from the center of its hex."""

    symbol: Symbol
    x: float
    y: float
    scale: float = 1


def inked(path: str, color: str, ink: str, width: float = 0.9) -> str:
    return svg.fill(path, color) + svg.stroke(path, ink, width)


def oval(x: float, y: float, across: float, down: float, color: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{color}" fill-opacity="{opacity}"/>'
