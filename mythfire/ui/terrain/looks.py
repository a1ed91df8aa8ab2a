"""What each terrain looks like: its wash, and which symbols stand where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import pygame

from mythfire.ui.terrain.chance import dice_for
from mythfire.ui.terrain.ramps import BLANK, Ramp
from mythfire.ui.terrain.symbols.buildings import COTTAGE, FIELD, HOUSES, TEMPLE
from mythfire.ui.terrain.symbols.landforms import BOULDERS, GRAVEL, HILLS, PEAKS, WAVE
from mythfire.ui.terrain.symbols.monuments import MONUMENTS, monument
from mythfire.ui.terrain.symbols.plants import CYPRESS, GRASSES, OAKS, REEDS, SCRUB, SEDGE
from mythfire.ui.terrain.symbols.symbol import Symbol
from mythfire.ui.terrain.units import Detail

WATERLINE = "#4f7b86"
SHALLOWS = "#a5cbcb"
WATER = "#86b7c0"
GLINT = "#eaf3ea"

Spots = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Group:
    """At each spot, measured from the center of the hex, stands one of the symbols."""

    symbols: tuple[Symbol, ...]
    scale: float
    spots: Spots
    stray: float = 3
    """How far a symbol may be from its spot."""
    chance: float = 1
    gives_way: bool = True
    """To roads and rivers. A city's temple does not: the roads lead to it."""


@dataclass(frozen=True)
class Look:
    wash: Ramp
    """By depth inside a patch of this terrain."""
    groups: Mapping[Detail, tuple[Group, ...]] = field(default_factory=dict)
    """Where room is short, the earlier groups get it."""
    water: Ramp = BLANK
    """Like the wash, but laid over the rivers."""
    room: float = 54
    """How far toward the sides of the hex its symbols may be pushed by a road or river."""


def _wash(color: str) -> Ramp:
    """Watercolor dries darkest at its edge."""
    edge = pygame.Color(color).lerp("#3a3018", 0.17).hex[:7]
    return (0, edge + "00"), (1.6, edge + "f0"), (8, color + "f0"), (40, color + "e0")


def _by_zoom(near: tuple[Group, ...], far: tuple[Group, ...], *tiny: Group) -> dict[Detail, tuple[Group, ...]]:
    return {Detail.NEAR: near, Detail.FAR: far, Detail.TINY: tiny}


_LAKE_SHORE: Ramp = (
    (0, "#cdb98400"),
    (1.2, "#cdb984"),
    (5.6, "#efe2b4"),
    (6, WATERLINE),
    (7.4, WATERLINE),
    (7.6, SHALLOWS),
)
_LAKE_WATER: Ramp = (
    (7.4, WATER + "00"),
    (7.6, "#99c3c7a0"),
    (12, WATER),
    (28, "#78abb8"),
    (50, "#6ca1b2"),
)
_RIVERBANK: Ramp = ((0, "#aec29f00"), (2, "#aec29fd0"), (8, "#c6d3add0"), (40, "#bad0b0e0"))

_SEVEN: Spots = ((0, 6), (-16, -19), (17, -18), (-32, 8), (31, 9), (-15, 34), (16, 35))
_THREE: Spots = ((1, -10), (-21, 22), (21, 24))
_FOREST: Spots = (
    *((-19, -22), (1, -26), (20, -21), (-36, 2), (-12, -2), (12, -1), (36, 3)),
    *((-26, 22), (0, 20), (26, 23), (-15, 42), (14, 43)),
)
_TREES = (*OAKS, *OAKS, CYPRESS, CYPRESS)

_LOOKS = {
    "clear": Look(
        BLANK,
        _by_zoom(
            (Group(GRASSES, 1, ((-18, -4), (20, 6), (-2, 28)), stray=11, chance=0.5),),
            (Group(GRASSES, 1.8, ((0, 8),), stray=16, chance=0.3),),
        ),
    ),
    "rough": Look(
        _wash("#cbbf9f"),
        _by_zoom(
            (
                Group(BOULDERS, 1.15, ((-12, -18), (26, 0), (-28, 12), (8, 32)), stray=5),
                Group((GRAVEL, GRAVEL, SCRUB), 1, ((16, -27), (0, 6), (-34, -8), (-16, 36), (30, 20))),
            ),
            (Group(BOULDERS, 1.7, _THREE, stray=5),),
            Group(BOULDERS[:1], 2.2, ((-15, -2), (15, 24))),
        ),
    ),
    "woods": Look(
        _wash("#9db274"),
        _by_zoom(
            (Group(_TREES, 1.12, _FOREST),),
            (Group(_TREES, 1.8, ((1, -8), (-25, 16), (25, 16), (0, 39))),),
            Group(OAKS, 3, ((0, 28),)),
        ),
    ),
    "hills": Look(
        _wash("#d3b179"),
        _by_zoom(
            (Group(HILLS, 1.15, ((5, -19), (-23, 5), (24, 12), (-4, 35))),),
            (Group(HILLS, 1.55, ((-9, -4), (8, 28))),),
            Group(HILLS[:1], 2.1, ((0, 16),)),
        ),
    ),
    "swamp": Look(
        _wash("#a6bba0"),
        _by_zoom(
            (Group(REEDS, 1.1, _SEVEN, stray=4),),
            (Group(REEDS, 1.7, _THREE),),
            Group(REEDS[:1], 3, ((0, 20),)),
        ),
    ),
    "river": Look(
        _RIVERBANK,
        _by_zoom((Group((SEDGE,), 1.1, _SEVEN[1:], stray=5, chance=0.6),), ()),
    ),
    "village": Look(
        _wash("#e4cd92"),
        _by_zoom(
            (
                Group((COTTAGE,), 1.25, ((-4, -12), (-24, 14), (22, 10)), stray=2),
                Group((FIELD,), 1.2, ((2, 35),)),
                Group(OAKS, 0.85, ((22, -18),)),
            ),
            (Group((COTTAGE,), 1.8, ((-16, 0), (16, 26)), stray=1),),
            Group((COTTAGE,), 2.8, ((0, 18),), stray=0, gives_way=False),
        ),
    ),
    "town": Look(
        _wash("#dbb795"),
        _by_zoom(
            (
                Group((TEMPLE,), 1.15, ((0, -10),), stray=0),
                Group(HOUSES, 1.05, ((-31, -4), (31, -3), (-25, 19), (0, 15), (26, 20), (-12, 38), (13, 39)), 1),
            ),
            (Group((TEMPLE,), 1.55, ((0, -3),), stray=0), Group(HOUSES, 1.45, ((-27, 20), (27, 20), (0, 36)), 1)),
            Group((TEMPLE,), 2.4, ((0, 26),), stray=0, gives_way=False),
        ),
    ),
    "city": Look(
        _wash("#b0836f"),
        _by_zoom(
            (
                Group((TEMPLE,), 1.3, ((0, 9),), stray=0, gives_way=False),
                Group(HOUSES, 0.85, ((-13, -21), (13, -21), (-29, -1), (29, -1), (-18, 27), (0, 30), (18, 27)), 1),
            ),
            (Group((TEMPLE,), 1.6, ((0, 16),), stray=0, gives_way=False),),
            Group((TEMPLE,), 1.6, ((0, 16),), stray=0, gives_way=False),
        ),
        room=40,
    ),
    "mountain": Look(
        _wash("#968d81"),
        _by_zoom(
            (Group(PEAKS, 1.15, ((0, 9),)), Group(PEAKS, 0.75, ((-27, 20), (28, 22), (-1, 42)))),
            (Group(PEAKS, 1.35, ((-6, 20),)), Group(PEAKS, 0.85, ((17, 37),))),
            Group(PEAKS, 1.5, ((0, 32),)),
        ),
        room=58,
    ),
    "lake": Look(
        _LAKE_SHORE,
        _by_zoom(
            (Group((WAVE,), 1, ((-9, -15), (13, 4), (-8, 21)), stray=5, chance=0.8),),
            (Group((WAVE,), 1.8, ((0, 4),), stray=8),),
        ),
        water=_LAKE_WATER,
        room=34,
    ),
}


@cache
def look_of(name: str) -> Look:
    return _LOOKS.get(name) or _invented_look(name)


def _invented_look(name: str) -> Look:
    """For a terrain that a player's own tables add: a tint and an emblem that follow from its name."""
    dice = dice_for(name)
    hue = dice.uniform(0, 360)
    wash, face, ink = (pygame.Color.from_hsla(hue, 22, light, 100).hex[:7] for light in (68, 84, 27))
    emblem = (monument(dice.choice(MONUMENTS), face, ink),)
    near, far = Group(emblem, 1.1, _SEVEN), Group(emblem, 1.7, _THREE)
    return Look(_wash(wash), _by_zoom((near,), (far,), Group(emblem, 3.2, ((0, 24),), stray=0)))
