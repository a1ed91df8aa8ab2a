"""What only adorns a chart: mountains, the compass rose and the border."""

from mythfire.art import svg
from mythfire.art.palette import IVORY
from mythfire.art.terrain_symbols.symbol import Symbol, inked

_MOUNTAIN_INK = "#5f4426"
_ROSE_INK, _ROSE_RED = "#27495a", "#b9613f"
BORDER_GROUND, BORDER_LINE = "#221d16", "#b3975a"


def _mountain(skyline: str, shade: str, crevices: str) -> Symbol:
    return Symbol(
        svg.fill(skyline + "Q0 6 -28 0Z", "#ecd9a8")
        + svg.fill(shade, "#a98250")
        + svg.stroke(crevices, _MOUNTAIN_INK, 1.1, 0.7)
        + svg.stroke(skyline, _MOUNTAIN_INK, 1.8),
        half_width=28,
        height=38,
    )


MOUNTAINS = (
    _mountain(
        "M-28 0L-18 -13L-13 -16L0 -38L8 -25L12 -23L28 0",
        "M0 -38L8 -25L12 -23L28 0L6 3L8 -8L0 -16L3 -25Z",
        "M-13 -16L-11 -8L-14 -3M12 -23L13 -12L17 -5",
    ),
    _mountain(
        "M-28 0L-17 -16L-6 -35L3 -21L10 -27L19 -11L28 0",
        "M-6 -35L3 -21L8 -13L10 -27L19 -11L28 0L2 3L-3 -8L0 -15L-6 -23Z",
        "M-17 -16L-14 -9L-17 -3M8 -13L11 -4",
    ),
)


def _ray(reach: float, width: float, degrees: float, dark: str = _ROSE_INK) -> str:
    halves = inked(f"M0 0L{-width} {-width}L0 {-reach}Z", IVORY, _ROSE_INK, 0.7)
    return svg.placed(halves + inked(f"M0 0L{width} {-width}L0 {-reach}Z", dark, _ROSE_INK, 0.7), degrees=degrees)


def ring(radius: float) -> str:
    """Path data, clockwise from the top."""
    return f"M0 {-radius}A{radius} {radius} 0 0 1 0 {radius}A{radius} {radius} 0 0 1 0 {-radius}Z"


COMPASS_ROSE = (
    svg.disc(0, 0, 33, IVORY, 0.3)
    + svg.stroke(ring(33) + ring(28.5), _ROSE_INK, 0.8)
    + "".join(svg.placed(svg.stroke("M0 -29V-32.5", _ROSE_INK, 0.7), degrees=turn * 11.25) for turn in range(32))
    + "".join(_ray(22, 2.6, 22.5 + 45 * turn) for turn in range(8))
    + "".join(_ray(31, 4.4, 45 + 90 * turn) for turn in range(4))
    + "".join(_ray(42, 6, 90 * turn) for turn in (1, 2, 3))
    + _ray(49, 6, 0, _ROSE_RED)
    + svg.disc(0, 0, 3.2, _ROSE_INK)
    + svg.disc(0, 0, 1.8, IVORY)
)
