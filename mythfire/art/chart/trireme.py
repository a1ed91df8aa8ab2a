"""A trireme under sail, 38 wide and 26 high. West's heads east, and the others west."""

from functools import cache

from mythfire.art import svg
from mythfire.art.chart.towns import livery_of
from mythfire.art.palette import GOLD, INK, IVORY
from mythfire.art.terrain_symbols.symbol import inked
from mythfire.battle.model.sides import Side

SAIL_MIDDLE = (0, -5)
"""Where a number goes."""

_HULL = (
    "M-13.5 -6.5C-18.5 -6 -19.5 0 -16 4.5C-14 7.5 -11 9 -7 9H19.5V7.2L15.8 6C15.4 3 17.6 0 16.4 -3.6"
    "C15 -3.6 15.4 1 12 3.4H-9C-14 3.4 -17.4 -3 -13.5 -6.5Z"
)
_SAIL = "M-9.5 -12H9.5Q11.6 -5 9 1.8Q0 0.6 -9 1.8Q-7.6 -5 -9.5 -12Z"
_OARS = "".join(f"M{x} 7l-2.6 5.2" for x in (-7, -3.8, -0.6, 2.6, 5.8, 9))
_HULL_WOOD = "#33231a"


@cache
def trireme(side: Side | None, *, has_device: bool = False) -> str:
    """Its sail is left bare for a number, unless it has a device."""
    livery = livery_of(side)
    body = (
        svg.stroke("M-15 10.6q3 1.6 6 0t6 0t6 0t6 0t6 0t4 0", IVORY, 1.3, 0.9)
        + svg.stroke(_HULL + _SAIL, IVORY, 2.6, 0.8)
        + svg.stroke("M0 4V-13.6", INK, 1.3)
        + inked(_SAIL, livery.ground, INK, 0.9)
        + svg.stroke("M-10.6 -12H10.6", INK, 1.4)
        + inked(_HULL, _HULL_WOOD, INK, 0.7)
        + svg.stroke("M-11.5 5.2H10.5", livery.text, 1.3)
        + svg.stroke(_OARS, INK, 0.9)
        + svg.fill("M16 6.4L19.5 7.4V8.8H15.6Z", GOLD)
        + svg.disc(13.2, 5.4, 1.2, IVORY)
        + svg.disc(13.5, 5.4, 0.5, INK)
    )
    if has_device:
        rings = ((4, livery.figure), (2.8, livery.ground), (1.4, livery.figure))
        body += "".join(svg.disc(0.6, SAIL_MIDDLE[1], radius, color) for radius, color in rings)
    return body if side is Side.WEST else svg.mirrored(body, 0)
