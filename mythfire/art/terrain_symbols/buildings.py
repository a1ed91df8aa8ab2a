"""Houses, temples and fortifications."""

from functools import cache

from mythfire.art.svg import fill, outline, stroke
from mythfire.art.terrain_symbols.symbol import Symbol, inked, oval

_INK = "#4f3c28"
_SUNLIT = "#fbf4e0"
_SHADED = "#d6c7a4"
_TILES = "#b9613f"
_THATCH = "#cba653"
_STONE = "#94856b"
_DARK_STONE = "#6f624e"
_WALL_HEIGHT = 7


def _house(roof: str) -> Symbol:
    return Symbol(
        fill("M-8 0H10L14 2.5H-5Z", _INK, 0.25)
        + inked("M-9 0V-8L-4.5 -13L0 -8V0Z", _SUNLIT, _INK)
        + inked("M0 0V-8H9V0Z", _SHADED, _INK)
        + inked("M-4.5 -13H5.5L10.5 -7H0.5Z", roof, _INK)
        + fill("M-6 0V-5H-3V0ZM3.5 -2.5V-5H6V-2.5Z", _INK),
        half_width=10,
        height=13,
    )


COTTAGE = _house(_THATCH)
HOUSES = (
    _house(_TILES),
    Symbol(
        fill("M-7 0H8L12 2.5H-4Z", _INK, 0.25)
        + inked("M-8 0V-11H3V0Z", _SUNLIT, _INK)
        + inked("M3 0V-11H8V0Z", _SHADED, _INK)
        + inked("M-9.5 -10.5L-5 -16H4L9.5 -10.5Z", "#c9764d", _INK)
        + fill("M-4 0V-4.5H-1V0ZM-6 -6.5V-8.5H-4V-6.5ZM-1 -6.5V-8.5H1V-6.5Z", _INK),
        half_width=9,
        height=16,
    ),
)
FIELD = Symbol(
    inked("M-12 0L-7 -10H12L7 0Z", "#d9bf6c", "#93793c", 0.8)
    + stroke("M-7.5 -1.5l3.5 -7M-3.5 -1.5l3.5 -7M0.5 -1.5l3.5 -7M4.5 -1.5l3.5 -7", "#93793c", 0.8),
    half_width=11,
    height=10,
)
TEMPLE = Symbol(
    fill("M-14 1H16L20 3.5H-11Z", _INK, 0.25)
    + fill("M-12 -2V-14H12V-2Z", "#6d5b42")
    + "".join(inked(f"M{x - 1.6} -3V-14h3.2V-3Z", _SUNLIT, _INK, 0.6) for x in (-11, -5.5, 0, 5.5, 11))
    + inked("M-16 1V-1H16V1ZM-14 -1V-3H14V-1ZM-14 -13.5V-16H14V-13.5Z", _SUNLIT, _INK, 0.7)
    + inked("M-15.5 -16L0 -23.5L15.5 -16Z", _SUNLIT, _INK, 0.8)
    + fill("M-8.5 -17.3L0 -21.4L8.5 -17.3Z", _TILES),
    half_width=15,
    height=23,
)
TOWER = Symbol(
    oval(2.5, 1.5, 7, 2.6, _INK, 0.3)
    + fill("M-5 1V-15H5V1Q0 4 -5 1Z", "#cbbea1")
    + fill("M1.5 2.4V-15H5V1Z", _DARK_STONE)
    + stroke("M-5 -12V1Q0 4 5 1V-12", _INK, 1.1)
    + inked("M-6 -11.5V-17H-3.4V-15H-1.3V-17H1.3V-15H3.4V-17H6V-11.5Z", "#e8dec6", _INK, 1)
    + stroke("M-1 -8V-5", _INK, 1.3),
    half_width=6,
    height=17,
)


@cache
def wall(across: float, down: float) -> Symbol:
    """A stretch of wall that reaches this far from its middle, and as far the other way."""
    top = [(-across, -down - _WALL_HEIGHT), (across, down - _WALL_HEIGHT)]
    foot = [(across, down), (-across, -down)]
    walk = outline(top, closed=False)
    return Symbol(
        stroke(outline(((x + 1.5, y + 1.5) for x, y in foot), closed=False), _INK, 4, 0.25)
        + inked(outline(top + foot), _DARK_STONE if across * down < 0 else _STONE, _INK, 1.2)
        + stroke(walk, _INK, 4.8)
        + stroke(walk, "#ddd1b5", 2.4)
        + stroke(walk, _DARK_STONE, 1, dashes=(1.2, 3.4)),
        half_width=abs(across),
        height=abs(down) + _WALL_HEIGHT,
        depth=abs(down),
    )
