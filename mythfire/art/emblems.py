"""The emblems of goals and arrivals. Like the props, each lies within 50 of the origin, and points to the right."""

from functools import cache

from mythfire.art import svg
from mythfire.art.palette import DANGER, GOLD, INK, IVORY, LIVERY, Livery
from mythfire.art.props import SKULL, inked
from mythfire.battle.model.sides import Side

_NOBODYS = Livery(IVORY, INK, GOLD, INK, INK, IVORY)


def colors_of(side: Side | None) -> Livery:
    """Ivory for what is nobody's, or open to both."""
    return LIVERY[side] if side else _NOBODYS


def _roundel(color: str, body: str) -> str:
    return svg.disc(0, 0, 49, INK) + svg.disc(0, 0, 44, IVORY) + svg.disc(0, 0, 38, color) + body


@cache
def standard(side: Side | None) -> str:
    """A swallow-tailed flag on a spear."""
    colors, pole = colors_of(side), "M-30 -34V43"
    cloth = "M-28 -33C-8 -41 14 -25 45 -33L30 -12L45 9C14 17 -8 1 -28 9Z"
    device = svg.disc(-3, -13, 10, colors.figure) + svg.disc(-3, -13, 6.5, colors.ground)
    spear = (
        svg.stroke(pole, INK, 10) + svg.stroke(pole, GOLD, 4.4) + inked("M-30 -47L-25 -37L-30 -32L-35 -37Z", GOLD, 2)
    )
    return inked(cloth, colors.ground) + device + svg.disc(-3, -13, 3, colors.figure) + spear


_ARROW = "M-42 -13H4V-33L45 0L4 33V13H-42L-32 0Z"


@cache
def way_out(side: Side | None) -> str:
    colors = colors_of(side)
    return svg.stroke(_ARROW, IVORY, 10) + inked(_ARROW, colors.ground, 2.5) + svg.stroke("M-20 0H24", colors.figure, 4)


@cache
def way_in(side: Side) -> str:
    chevrons = "M-28 -28L-4 0L-28 28M4 -28L28 0L4 28"
    return svg.stroke(chevrons, IVORY, 20) + svg.stroke(chevrons, LIVERY[side].ground, 12)


@cache
def hourglass(side: Side) -> str:
    glass = "M-17 -23H17C17 -8 4 -5 4 0C4 5 17 8 17 23H-17C-17 8 -4 5 -4 0C-4 -5 -17 -8 -17 -23Z"
    colors = LIVERY[side]
    return _roundel(
        colors.ground, svg.fill(glass, colors.figure) + svg.stroke("M-20 -24H20M-20 24H20", colors.figure, 6)
    )


_PIN = inked("M-20 40L0 60L20 40Z", IVORY, 4)
"""Says which of two counters in a file a roundel belongs to."""
QUARRY = _PIN + _roundel(DANGER, svg.placed(SKULL, y=1, scale=0.74))
FUGITIVE = _PIN + _roundel("#2f6b3f", svg.fill("M-27 -9H0V-25L30 0L0 25V9H-27Z", IVORY))

CROWN = (
    inked("M-36 40L-45 -18L-20 6L0 -32L20 6L45 -18L36 40Z", GOLD, 4.5)
    + svg.stroke("M-36 25H36", INK, 4)
    + svg.disc(0, 6, 7.5, DANGER)
)

_SWORD = (
    inked("M49 0L36 -7H-20V7H36Z", IVORY, 3.5)
    + svg.stroke("M-22 -15V15M-22 0H-42", INK, 15)
    + svg.stroke("M-22 -15V15M-22 0H-42", GOLD, 8)
)
CROSSED_SWORDS = svg.placed(_SWORD, degrees=-45) + svg.placed(_SWORD, degrees=-135)

_LEAF = "M0 0Q8 -7 19 0Q8 7 0 0Z"
_BOUGH = svg.stroke("M0 36A36 36 0 0 0 18 -31", INK, 2.6) + "".join(
    svg.placed(svg.placed(inked(_LEAF, GOLD, 1.1), y=36, degrees=lean), degrees=-degrees)
    for degrees in range(135, 0, -22)
    for lean in (22, -50)
)
WREATH = _BOUGH + svg.mirrored(_BOUGH, 0)
