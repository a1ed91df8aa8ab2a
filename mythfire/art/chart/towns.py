"""Towns and open country. West's are square, East's are round below like its shields, and a neutral's are pointed."""

from functools import cache
from typing import NamedTuple

from mythfire.art import svg
from mythfire.art.chart.ornaments import ring
from mythfire.art.palette import DANGER, GOLD, INK, IVORY, LIVERY, Livery
from mythfire.art.terrain_symbols.symbol import inked, oval
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Works

NEUTRAL = Livery("#a39d8c", INK, IVORY, IVORY, "#48443a", "#c9c4b4")
HIGHEST_WALLS = 3
"""Higher ones are drawn like these."""


class _Masonry(NamedTuple):
    light: str
    face: str
    shade: str
    foot: str
    """Path data from the right end of the wall's foot to its left."""


_MASONRY = {
    Side.WEST: _Masonry("#f3ab70", "#dc8549", "#b0602c", "V12.5H-12"),
    Side.EAST: _Masonry("#5ea0cf", "#2a70a4", "#194c75", "V5C12 16.5 -12 16.5 -12 5"),
    None: _Masonry("#dcd7c7", "#b5af9d", "#8a8473", "V8L0 14L-12 8"),
}
_DOTS = {
    Side.WEST: "M-4.8 -4.8H4.8V4.8H-4.8Z",
    Side.EAST: "M-5 -5H5V0.5C5 7.5 -5 7.5 -5 0.5Z",
    None: "M0 -6.2L6.2 0L0 6.2L-6.2 0Z",
}
_MARBLE, _TILES, _PORCH = "#fdf7e6", "#b9613f", "#5d4c38"
_SENTRY = svg.disc(0, 0, 3.5, IVORY) + inked(ring(2.7), "#3d7a4a", INK, 0.8) + svg.disc(0, 0, 0.9, IVORY)
_MOST_SENTRIES = 3
_METALS = {Works.MAJOR: GOLD, Works.MINOR: "#e4e6e4", Works.PUBLIC: "#c9a878"}


def livery_of(side: Side | None) -> Livery:
    return LIVERY[side] if side else NEUTRAL


def outline_of(side: Side | None) -> str:
    """Path data of a holder's shape, about 10 wide."""
    return _DOTS[side]


@cache
def open_country(holder: Side | None) -> str:
    shape = _DOTS[holder]
    return svg.stroke(shape, IVORY, 3.6, 0.85) + inked(shape, _MASONRY[holder].face, INK, 1.2)


@cache
def fortress(holder: Side | None, walls: int, *, is_capital: bool) -> str:
    """Within 15 of the origin. The higher its walls, the more towers it has, and the taller."""
    stone, top = _MASONRY[holder], 3.5 - 1.3 * walls
    wall = f"M-12 {top}{_battlements(-12, 24, 5 if walls else 0)}{stone.foot}Z"
    body = oval(2, 11, 14, 4.5, INK, 0.28) + svg.stroke(wall, IVORY, 3.2, 0.7)
    if walls < 2:
        body += _house(-7.5, top + 1) + _house(7.5, top + 1)
    body += svg.placed(_temple(GOLD if is_capital else _MARBLE), y=top - 0.6, scale=1.12 if is_capital else 0.92)
    body += inked(wall, stone.face, INK, 1.1) + svg.stroke(f"M-10.5 {top + 2.6}H10.5", stone.light, 0.9)
    body += inked("M-2.6 12.3V8.6A2.6 2.6 0 0 1 2.6 8.6V12.3Z", INK, stone.light, 0.7)
    foot = 12.5 if holder is Side.WEST else 9.5
    if walls >= HIGHEST_WALLS:
        body += _tower(-5.6, 0, 12.5, 4.4, stone) + _tower(5.6, 0, 12.5, 4.4, stone)
    if walls:
        body += "".join(_tower(x, 0.5 - 3.4 * walls, foot, 6, stone) for x in (-11, 11))
    return body


def _battlements(left: float, width: float, merlons: int) -> str:
    if not merlons:
        return f"H{left + width}"
    step = width / (2 * merlons - 1)
    return f"v-1.6h{step}" + f"v1.6h{step}v-1.6h{step}" * (merlons - 1)


def _tower(x: float, top: float, foot: float, width: float, stone: _Masonry) -> str:
    shape = f"M{x - width / 2} {top}{_battlements(x - width / 2, width, 2)}V{foot}h{-width}Z"
    return (
        svg.fill(shape, stone.light)
        + svg.fill(f"M{x + width / 8} {top}H{x + width / 2}V{foot}H{x + width / 8}Z", stone.shade)
        + svg.stroke(shape, INK, 1)
        + svg.stroke(f"M{x - 0.4} {top + 2.6}v1.8", INK, 1)
    )


def _house(x: float, foot: float) -> str:
    house = inked("M-3.2 0V-5H3.2V0Z", _MARBLE, INK, 0.7) + inked("M-4 -4.6L-2 -7.6H2L4 -4.6Z", _TILES, INK, 0.7)
    return svg.placed(house, x, foot)


def _temple(marble: str) -> str:
    return (
        inked("M-6.2 2V-7H6.2V2Z", _PORCH, INK, 0.9)
        + svg.fill("".join(f"M{x - 1} 2V-7h2V2Z" for x in (-5, -1.7, 1.7, 5)), marble)
        + inked("M-7.6 -6.4V-7.8L0 -12L7.6 -7.8V-6.4Z", marble, INK, 0.9)
    )


@cache
def works_emblem(works: Works, guard: int, *, is_sabotaged: bool) -> str:
    """A pick on a plate of 6 in radius: gold if major, silver if minor. Each guard is a shield at its foot."""
    pick = svg.stroke("M0 -3.4V4.2", INK, 1.3) + svg.fill("M-4.4 -0.8Q0 -6.6 4.4 -0.8Q0 -3.4 -4.4 -0.8Z", INK)
    body = inked(ring(6), DANGER if is_sabotaged else _METALS[works], INK, 1)
    body += (
        svg.stroke("M-2.6 -2.6L2.6 2.6M2.6 -2.6L-2.6 2.6", IVORY, 1.6) if is_sabotaged else svg.placed(pick, degrees=35)
    )
    sentries = range(min(guard, _MOST_SENTRIES))
    return body + "".join(svg.placed(_SENTRY, 5.2 * (index - (len(sentries) - 1) / 2), 6) for index in sentries)


@cache
def tribute_coin(*, is_in_rebellion: bool) -> str:
    """Of 4 in radius."""
    coin = inked(ring(3.8), GOLD, INK, 0.9) + svg.stroke(ring(1.9), "#8a6418", 0.8)
    return coin + (
        svg.stroke("M-4 4L4 -4", IVORY, 3) + svg.stroke("M-4 4L4 -4", DANGER, 1.8) if is_in_rebellion else ""
    )


_BILLOWS = ((0, -5, 3), (2, -9.5, 4), (6, -14, 5), (12, -17.5, 5.4), (7, -20, 4), (17.5, -20.5, 3.8))
_FLAME = "M0 3C-6 2 -5.5 -3 -3.5 -6C-3 -4 -2 -3.6 -1.6 -3.6C-2 -7 0 -9 1.4 -10.5C1.4 -6.5 5 -5 5 -1.4C5 1.6 2.6 3 0 3Z"
SMOKE = (
    "".join(svg.disc(x, y, radius + 0.8, INK) for x, y, radius in _BILLOWS)
    + "".join(svg.disc(x, y, radius, "#57514d") for x, y, radius in _BILLOWS)
    + "".join(svg.disc(x - 0.9, y - 1, radius * 0.62, "#857e77") for x, y, radius in _BILLOWS)
    + inked(_FLAME, "#e8581f", INK, 0.8)
    + svg.placed(svg.fill(_FLAME, "#ffd65e"), y=1, scale=0.5)
)
"""Rises from the origin."""
