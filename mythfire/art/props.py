"""The props, flat and outlined like the figures. Each lies within 50 of the origin, and points to the right."""

from math import cos, pi, sin

from mythfire.art import svg
from mythfire.art.palette import DANGER, GOLD, INK, IVORY, LEADERSHIP


def inked(path: str, color: str, width: float = 3, ink: str = INK) -> str:
    return svg.stroke(path, ink, 2 * width) + svg.fill(path, color)


def _haze(color: str, opacity: float) -> str:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{color}" stop-opacity="{opacity * left}"/>'
        for at, left in ((0, 1), (0.45, 0.7), (0.75, 0.2), (1, 0))
    )
    gradient = f'<radialGradient id="haze" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">{stops}</radialGradient>'
    return f'<defs>{gradient}</defs><circle r="50" fill="url(#haze)"/>'


def _star(points: int, reaches: tuple[float, ...], waist: float) -> str:
    radii = [radius for n in range(points) for radius in (reaches[n % len(reaches)], waist)]
    corners = ((radius * cos(pi * n / points), radius * sin(pi * n / points)) for n, radius in enumerate(radii))
    return svg.outline((x, y) for x, y in corners)


_SHAFT = "M-43 0H30"
_HEAD = "M47 0L27 -7.5L30.5 0L27 7.5Z"
_FLETCHING = "M-22 0L-30 -7.5H-46L-40 0L-46 7.5H-30Z"
ARROW = (
    svg.stroke(_SHAFT, INK, 6.4)
    + inked(_FLETCHING, DANGER, 1.7)
    + svg.stroke(_SHAFT, IVORY, 2.8)
    + inked(_HEAD, GOLD, 1.7)
)
ARROW_SHADOW = svg.fill("M47 0L27 -6V-2H-25L-30 -6H-46L-40 0L-46 6H-30L-25 2H27V6Z", INK, 0.28)

_ROCK = "M-42 -8L-30 -31L-4 -42L24 -35L42 -12L39 17L20 38L-12 41L-35 24Z"
BOULDER = (
    inked(_ROCK, "#9a8f7e", 4)
    + svg.fill("M-42 -8L-30 -31L-4 -42L24 -35L14 -12L-14 -2Z", "#c9bfa8")
    + svg.fill("M42 -12L39 17L20 38L-12 41L-35 24L-4 24L22 11Z", "#6f6558")
    + svg.stroke("M24 -35L14 -12L22 11M14 -12L-14 -2L-26 -6M-14 -2L-4 24", INK, 2.6, 0.75)
)

_PUFF = "M-28 22A17 17 0 0 1 -31 -11A20 20 0 0 1 4 -23A17 17 0 0 1 31 -8A15.5 15.5 0 0 1 26 22A34 34 0 0 1 -28 22Z"
_DUST_EDGE = "#8a6f48"
DUST = inked(_PUFF, "#efe0bb", 2.6, _DUST_EDGE) + svg.stroke(
    "M-31 -11C-18 -14 -9 -4 -13 4C-16 9 -23 6 -21 1M31 -8C22 -10 14 -4 16 4", _DUST_EDGE, 2.6
)

_STORM = (
    "M-37 12A9.5 9.5 0 0 1 -36 -7A12 12 0 0 1 -17 -14A15.5 15.5 0 0 1 12 -16A12 12 0 0 1 32 -7A9.8 9.8 0 1 1 36 12"
    "A16 12 0 0 1 13 14A22 13 0 0 1 -14 14A16 12 0 0 1 -37 12Z"
)
_CURLS = (
    "M-36 -7C-27 -9 -21 -2 -24 3C-26 7 -32 5 -30 1M-17 -14C-7 -15 0 -7 -3 0C-5 6 -14 5 -13 -1C-12 -4 -8 -4 -8 -2"
    "M12 -16C8 -13 7 -8 9 -5M32 -7C24 -9 17 -3 19 3C21 8 28 6 26 1"
)
CLOUD = inked(_STORM, "#39435a", 1.3) + svg.stroke(_CURLS, GOLD, 1.3)

FEATHER = inked("M44 0C24 -17 -12 -18 -30 0C-12 16 24 15 44 0Z", IVORY, 3) + svg.stroke("M-46 2Q-10 -2 26 0", INK, 3)

_TALON = "M-5 -40L-6 -14C-22 -10 -34 4 -27 28C-24 12 -16 4 -7 1C-9 14 -7 28 2 40C2 26 3 12 7 1C16 4 24 12 27 28"
TALON = inked(_TALON + "C34 4 22 -10 6 -14L5 -40Z", GOLD, 4)

_SKULL = "M0 -38C22 -38 33 -23 33 -6C33 7 27 14 19 17V32Q0 40 -19 32V17C-27 14 -33 7 -33 -6C-33 -23 -22 -38 0 -38Z"
SKULL = (
    inked(_SKULL, IVORY, 4.5)
    + svg.fill("M-24 -8Q-14 -13 -5 -5Q-5 7 -15 7Q-25 6 -24 -8ZM24 -8Q14 -13 5 -5Q5 7 15 7Q25 6 24 -8Z", INK)
    + svg.fill("M0 7L-5 18H5Z", INK)
    + svg.stroke("M-9 26V35M0 27V36M9 26V35", INK, 3)
)

_MASK = "M-30 -36C-20 -44 20 -44 30 -36C34 -10 28 14 19 30C8 49 -8 49 -19 30C-28 14 -34 -10 -30 -36Z"
_HALF_GRIMACE = svg.fill("M6 -15C13 -17 20 -12 23 -4C15 -2 7 -6 6 -15Z", INK) + svg.stroke(
    "M4 -27C10 -20 19 -20 25 -13M3 -14L6 3L0 5M12 5Q19 12 18 21", INK, 2.2
)
TRAGIC_MASK = (
    inked(_MASK, "#e6dcf0", 2.4)
    + svg.fill("M-30 -36C-20 -44 20 -44 30 -36L31 -28C18 -36 -18 -36 -31 -28Z", LEADERSHIP)
    + svg.fill("M0 12C9 12 14 22 13 33C6 27 -6 27 -13 33C-14 22 -9 12 0 12Z", INK)
    + _HALF_GRIMACE
    + svg.mirrored(_HALF_GRIMACE, 0)
)

SPARK = inked(_star(8, (46, 31, 41, 28, 44), 15), GOLD, 2.4) + svg.fill(_star(8, (31, 20, 27, 18, 29), 9.5), IVORY)
_CUTS = "M24 -41C43 -20 47 12 32 37C40 10 38 -16 24 -41ZM16 -31C31 -15 34 8 24 27C29 7 27 -13 16 -31Z"
SLASH = svg.stroke(_CUTS, INK, 2, 0.75) + svg.fill(_CUTS, "#fffbe8")
SUNBURST = "".join(
    svg.placed(inked(f"M22 0L{tip - 6} -2.6Q{tip + 4} 0 {tip - 6} 2.6Z", GOLD, 0.8), degrees=22.5 * n)
    for n, tip in enumerate((49, 42) * 8)
)

_BOLT = "M1 -48H18L6 -22L16 -24L2 6L10 4L-3 48L0 15L-9 17L1 -12L-10 -10Z"
_BOLT_CORE = "M5 -48H13.5L0.5 -18L10 -20L-3.5 10.5L5.5 8.3L1.8 23L2.6 12L-5 13.6L5.5 -16L-5.5 -13.8Z"
_FORKS = "M-5 -47H-12L-24 -27L-18 -28L-29 -6L-10 -33L-16 -32ZM20 -44H26L33 -30L28 -30.5L34 -13L21 -35L26 -34.5Z"
BOLT = inked(_FORKS, GOLD, 0.9) + inked(_BOLT, GOLD, 1.2) + svg.fill(_BOLT_CORE, "#fffbe8")

SHADOW = f'<g transform="scale(1 0.6)">{_haze("#160e06", 0.5)}</g>'
FIRELIGHT = _haze("#f07a22", 0.6)
RADIANCE = _haze("#fff0b8", 0.9)
