"""Trees, reeds and grass."""

from mythfire.art.svg import disc, fill, stroke
from mythfire.art.terrain_symbols.symbol import Symbol, inked, oval

_INK = "#33452f"
_BARK = "#4a3a26"
_SHADOW = "#3f5230"
_ROUND_CROWN = ((-5, -8, 4.8), (5, -8, 4.8), (-2.5, -13, 5), (3, -13, 4.6), (0, -8, 5))
_TALL_CROWN = ((-4.6, -8, 4.4), (4.8, -8.6, 4.4), (-3.4, -12.4, 4), (0.8, -15, 4.6), (0, -9, 5))


def _oak(crown: tuple[tuple[float, float, float], ...], shade: str, leaves: str, light: str) -> Symbol:
    return Symbol(
        oval(3, 0.4, 9, 2.8, _SHADOW, 0.32)
        + stroke("M0 1V-5", _BARK, 1.9)
        + "".join(disc(x, y, radius + 0.9, _INK) for x, y, radius in crown)
        + "".join(disc(x, y, radius, shade) for x, y, radius in crown)
        + "".join(disc(x - 0.7, y - 1, radius - 1.2, leaves) for x, y, radius in crown)
        + stroke("M-5.4 -12.4q1 -3.4 4.4 -3.6M-8 -8.4q0.3 -1.6 1.6 -2", light, 1.2)
        + stroke("M0.5 -9.5q3 1 4.5 -1.5M-4.5 -7.5q1.5 1.5 3.5 0.8", shade, 0.9),
        half_width=10,
        height=19,
    )


OAKS = (
    _oak(_ROUND_CROWN, "#5c7a48", "#7f9d5b", "#bfcf8f"),
    _oak(_TALL_CROWN, "#66824a", "#8ea862", "#cbd799"),
    _oak(_ROUND_CROWN, "#527044", "#6f8f55", "#aec385"),
)
CYPRESS = Symbol(
    oval(4, 0.4, 7, 2, _SHADOW, 0.32)
    + stroke("M0 1V-4", _BARK, 1.4)
    + inked("M0 -25C5 -15 6.5 -3 0 -2.5C-6.5 -3 -5 -15 0 -25Z", "#4c6a48", _INK)
    + fill("M0 -25C5 -15 6.5 -3 0 -2.5Q3 -11 0 -25Z", _INK, 0.5)
    + stroke("M-0.9 -18Q-3 -11 -2.2 -6", "#86a170", 1),
    half_width=6,
    height=25,
)
SCRUB = Symbol(
    oval(1.5, 0.3, 6, 1.6, _SHADOW, 0.25)
    + inked("M-5 0Q-7 -4 -3 -4.5Q-1 -8 2 -5Q7 -5 5 0Z", "#8f9460", "#565a36", 0.8),
    half_width=6,
    height=7,
)


def _reeds(blades: str, cattails: str) -> Symbol:
    puddle = oval(1, 1.2, 12, 3.2, "#7fabb0") + oval(0.5, 1.6, 10, 2.2, "#a4c8c8")
    return Symbol(puddle + stroke(blades, "#3f5a41", 1.1) + stroke(cattails, "#654425", 2.3), 11, 15)


REEDS = (
    _reeds("M0 1V-12M-2 1Q-3 -6 -7 -9M2 1Q3 -6 7 -10M-1 1L-3.5 -11", "M0 -11V-15"),
    _reeds("M-2 1L-3 -10M2 1L3.5 -12M-4 1Q-5 -4 -9 -6M4 1Q5 -4 9 -6M0 1V-8", "M-3 -9l-0.3 -3.5M3.4 -11l0.5 -4"),
)
SEDGE = Symbol(stroke("M0 0V-7M-2 0Q-2.5 -4 -5 -5.5M2 0Q2.5 -4 5 -6", "#5b7f5c", 1), 5, 7)
GRASSES = (
    Symbol(stroke("M0 0V-5M-2 0L-4.5 -3.5M2 0L4.5 -4", "#8f9160", 1, 0.75), 5, 5),
    Symbol(stroke("M-1 0L-2 -4.5M1.2 0L2.6 -3.6M5 0.5H8", "#9a9562", 1, 0.7), 5, 5),
)
