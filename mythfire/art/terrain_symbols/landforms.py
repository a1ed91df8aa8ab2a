"""Rocks, hills, peaks and waves."""

from mythfire.art.svg import disc, fill, stroke
from mythfire.art.terrain_symbols.symbol import Symbol, oval

_HILL_INK = "#70502b"
_ROCK_INK = "#594e40"
_PEAK_INK = "#2f2b2e"


def _hill(skyline: str, shade: str, hatching: str) -> Symbol:
    return Symbol(
        fill(skyline + "Q0 4 -22 0Z", "#e4ca92")
        + fill(shade, "#b58e56")
        + stroke(skyline, _HILL_INK, 1.3)
        + stroke(hatching, _HILL_INK, 0.8, 0.8),
        half_width=21,
        height=16,
    )


HILLS = (
    _hill(
        "M-22 0C-14 -4 -10 -16 0 -16C9 -16 13 -4 22 0",
        "M0 -16C9 -16 13 -4 22 0Q13 1.8 4 2Q8 -9 0 -16Z",
        "M6 -12.5l-1 4M9.5 -9.5l-1.5 6M13 -5.5l-1.2 4.5M-9 -6l-2 3",
    ),
    _hill(
        "M-22 0C-16 -4 -13 -15 -5 -15C1 -15 3 -10 7 -10C14 -10 16 -3 22 0",
        "M-5 -15C1 -15 3 -10 7 -10C14 -10 16 -3 22 0Q11 2 0 2Q3 -8 -5 -15Z",
        "M2 -9.5l-0.5 4M6.5 -7.5l-1.2 6M11 -7l-1.2 6M15 -3.5l-0.8 3M-12 -5l-1.6 3",
    ),
)


def _peak(skyline: str, snow: str, shade: str, crevices: str) -> Symbol:
    return Symbol(
        fill(skyline + "L19 3L4 5L-16 3Z", "#b3ab9e")
        + fill(snow, "#fbf8ef")
        + fill(shade, "#2a2c38", 0.52)
        + stroke(crevices, _PEAK_INK, 0.9, 0.65)
        + stroke(skyline, _PEAK_INK, 1.5),
        half_width=28,
        height=50,
        depth=2,
    )


PEAKS = (
    _peak(
        "M-32 0L-25 -13L-20 -16L-13 -30L-9 -33L0 -50L7 -38L11 -35L16 -23L21 -21L32 0",
        "M-13 -30L-9 -33L0 -50L7 -38L11 -35L14 -28L9 -31L6 -25L1 -31L-3 -26L-6 -31Z",
        "M0 -50L7 -38L11 -35L16 -23L21 -21L32 0L19 3L4 5L8 -10L0 -20L4 -30L-1 -39Z",
        "M-20 -16L-17 -9L-20 -3M-9 -22L-7 -15L-11 -7M16 -23L14 -15L19 -6M0 -11L-2 -3",
    ),
    _peak(
        "M-32 0L-23 -18L-19 -20L-12 -37L-5 -48L2 -37L6 -32L12 -38L19 -22L24 -17L32 0",
        "M-15 -30L-12 -37L-5 -48L2 -37L6 -32L12 -38L16 -29L11 -30L7 -25L1 -29L-3 -24L-8 -32Z",
        "M-5 -48L2 -37L6 -32L10 -24L12 -38L19 -22L24 -17L32 0L19 3L4 5L-1 -8L2 -17L-5 -27L-3 -36Z",
        "M-19 -20L-16 -12L-20 -4M-10 -22L-8 -13L-11 -5M10 -24L13 -14L10 -5M22 -12L21 -4",
    ),
)


def _boulder(outline: str, shade: str, half_width: float, height: float) -> Symbol:
    return Symbol(
        oval(2, 0.5, half_width + 2, 2.2, _ROCK_INK, 0.28)
        + fill(outline, "#ddd4bf")
        + fill(shade, "#9c907b")
        + stroke(outline, _ROCK_INK, 1),
        half_width,
        height,
    )


BOULDERS = (
    _boulder("M-8 0L-7 -5L-2 -9L4 -8L8 -3L8 0L1 1Z", "M4 -8L8 -3L8 0L1 1L0.5 -4Z", 8, 9),
    _boulder(
        "M-10 0L-8 -7L-3 -10L2 -6L3 0ZM3 0L4 -4L8 -5L11 -2L10 1Z",
        "M-3 -10L2 -6L3 0H-3L-2 -5ZM8 -5L11 -2L10 1L7 0.5Z",
        10,
        10,
    ),
    _boulder("M-8 0L-6 -4L3 -6L7 -3L8 0Z", "M3 -6L7 -3L8 0H1L2 -3Z", 8, 6),
)
GRAVEL = Symbol(
    "".join(disc(x, y, radius, _ROCK_INK, 0.7) for x, y, radius in ((-4, -1, 1.2), (1, -4, 0.8), (4, 0, 1)))
    + stroke("M-9 3L-3 4L1 2.5L8 4", _ROCK_INK, 0.7, 0.5),
    half_width=7,
    height=5,
)
WAVE = Symbol(stroke("M-10 -1q2.5 0.5 5 -2.5q5 5 10 0q2.5 3 5 2.5", "#dcecea", 1.2, 0.8), 10, 4)
