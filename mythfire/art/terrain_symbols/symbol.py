"""What a symbol is, and the pen strokes that all of them share."""

from dataclasses import dataclass

from mythfire.art import svg


@dataclass(frozen=True)
class Symbol:
    """SVG in map units, standing on the origin."""

    body: str
    half_width: float
    height: float
    depth: float = 0
    """How far it reaches below the origin."""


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
