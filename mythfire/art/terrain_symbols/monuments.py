"""Emblems in any color, for terrain that has no symbols of its own."""

from typing import NamedTuple

from mythfire.art.svg import fill, stroke
from mythfire.art.terrain_symbols.symbol import Symbol, oval


class Shape(NamedTuple):
    outline: str
    shade: str


MONUMENTS = (
    # An obelisk, a broken column, crystals, a dolmen and a stepped altar.
    Shape("M-4 0L-2.5 -13L0 -16L2.5 -13L4 0Z", "M0 -16L2.5 -13L4 0H0.5Z"),
    Shape("M-6 0V-2.5H-3.5V-15L-1 -12.5L1 -13.5L3.5 -10V-2.5H6V0Z", "M1 -13.5L3.5 -10V-2.5H6V0H1Z"),
    Shape("M-4 0L-8 -9L-3 -6L0 -16L3.5 -7L8 -10L4 0Z", "M0 -16L3.5 -7L8 -10L4 0H0Z"),
    Shape("M-6 0V-8H-8L-7 -12H7L8 -8H6V0H2.5V-8H-2.5V0Z", "M4 -12H7L8 -8H6V0H2.5V-8Z"),
    Shape("M-8 0V-4H-5.5V-8H-3V-12H3V-8H5.5V-4H8V0Z", "M1 -12H3V-8H5.5V-4H8V0H3Z"),
)


def monument(shape: Shape, face: str, ink: str) -> Symbol:
    return Symbol(
        oval(2.5, 0.4, 8, 2, ink, 0.28)
        + fill(shape.outline, face)
        + fill(shape.shade, ink, 0.35)
        + stroke(shape.outline, ink, 1),
        half_width=8,
        height=16,
    )
