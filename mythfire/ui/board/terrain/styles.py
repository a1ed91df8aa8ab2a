"""What each terrain looks like: its wash, and which symbols stand where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import pygame

from mythfire.art.terrain_symbols.buildings import COTTAGE, FIELD, HOUSES, TEMPLE
from mythfire.art.terrain_symbols.landforms import BOULDERS, GRAVEL, HILLS, PEAKS, WAVE
from mythfire.art.terrain_symbols.monuments import MONUMENTS, monument
from mythfire.art.terrain_symbols.plants import CYPRESS, GRASSES, OAKS, REEDS, SCRUB, SEDGE
from mythfire.art.terrain_symbols.symbol import Symbol
from mythfire.ui.board.terrain.color_ramps import BLANK, Ramp
from mythfire.ui.board.terrain.map_units import TerrainDetail
from mythfire.ui.board.terrain.noise import dice_for

WATERLINE = "#4f7b86"
SHALLOWS = "#a5cbcb"
WATER = "#86b7c0"
GLINT = "#eaf3ea"

Spots = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class SymbolGroup:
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
class TerrainStyle:
    wash: Ramp
    """By depth inside a patch of this terrain."""
    groups: Mapping[TerrainDetail, tuple[SymbolGroup, ...]] = field(default_factory=dict)
    """Where room is short, the earlier groups get it."""
    water: Ramp = BLANK
    """Like the wash, but laid over the rivers."""
    room: float = 54
    """How far toward the sides of the hex its symbols may be pushed by a road or river."""


def _wash(color: str) -> Ramp:
    """Watercolor dries darkest at its edge."""
    edge = pygame.Color(color).lerp("#3a3018", 0.17).hex[:7]
    return (0, edge + "00"), (1.6, edge + "f0"), (8, color + "f0"), (40, color + "e0")


def _by_zoom(
    near: tuple[SymbolGroup, ...], far: tuple[SymbolGroup, ...], *tiny: SymbolGroup
) -> dict[TerrainDetail, tuple[SymbolGroup, ...]]:
    return {TerrainDetail.NEAR: near, TerrainDetail.FAR: far, TerrainDetail.TINY: tiny}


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
    "clear": TerrainStyle(
        BLANK,
        _by_zoom(
            (SymbolGroup(GRASSES, 1, ((-18, -4), (20, 6), (-2, 28)), stray=11, chance=0.5),),
            (SymbolGroup(GRASSES, 1.8, ((0, 8),), stray=16, chance=0.3),),
        ),
    ),
    "rough": TerrainStyle(
        _wash("#cbbf9f"),
        _by_zoom(
            (
                SymbolGroup(BOULDERS, 1.15, ((-12, -18), (26, 0), (-28, 12), (8, 32)), stray=5),
                SymbolGroup((GRAVEL, GRAVEL, SCRUB), 1, ((16, -27), (0, 6), (-34, -8), (-16, 36), (30, 20))),
            ),
            (SymbolGroup(BOULDERS, 1.7, _THREE, stray=5),),
            SymbolGroup(BOULDERS[:1], 2.2, ((-15, -2), (15, 24))),
        ),
    ),
    "woods": TerrainStyle(
        _wash("#9db274"),
        _by_zoom(
            (SymbolGroup(_TREES, 1.12, _FOREST),),
            (SymbolGroup(_TREES, 1.8, ((1, -8), (-25, 16), (25, 16), (0, 39))),),
            SymbolGroup(OAKS, 3, ((0, 28),)),
        ),
    ),
    "hills": TerrainStyle(
        _wash("#d3b179"),
        _by_zoom(
            (SymbolGroup(HILLS, 1.15, ((5, -19), (-23, 5), (24, 12), (-4, 35))),),
            (SymbolGroup(HILLS, 1.55, ((-9, -4), (8, 28))),),
            SymbolGroup(HILLS[:1], 2.1, ((0, 16),)),
        ),
    ),
    "swamp": TerrainStyle(
        _wash("#a6bba0"),
        _by_zoom(
            (SymbolGroup(REEDS, 1.1, _SEVEN, stray=4),),
            (SymbolGroup(REEDS, 1.7, _THREE),),
            SymbolGroup(REEDS[:1], 3, ((0, 20),)),
        ),
    ),
    "river": TerrainStyle(
        _RIVERBANK,
        _by_zoom((SymbolGroup((SEDGE,), 1.1, _SEVEN[1:], stray=5, chance=0.6),), ()),
    ),
    "village": TerrainStyle(
        _wash("#e4cd92"),
        _by_zoom(
            (
                SymbolGroup((COTTAGE,), 1.25, ((-4, -12), (-24, 14), (22, 10)), stray=2),
                SymbolGroup((FIELD,), 1.2, ((2, 35),)),
                SymbolGroup(OAKS, 0.85, ((22, -18),)),
            ),
            (SymbolGroup((COTTAGE,), 1.8, ((-16, 0), (16, 26)), stray=1),),
            SymbolGroup((COTTAGE,), 2.8, ((0, 18),), stray=0, gives_way=False),
        ),
    ),
    "town": TerrainStyle(
        _wash("#dbb795"),
        _by_zoom(
            (
                SymbolGroup((TEMPLE,), 1.15, ((0, -10),), stray=0),
                SymbolGroup(HOUSES, 1.05, ((-31, -4), (31, -3), (-25, 19), (0, 15), (26, 20), (-12, 38), (13, 39)), 1),
            ),
            (
                SymbolGroup((TEMPLE,), 1.55, ((0, -3),), stray=0),
                SymbolGroup(HOUSES, 1.45, ((-27, 20), (27, 20), (0, 36)), 1),
            ),
            SymbolGroup((TEMPLE,), 2.4, ((0, 26),), stray=0, gives_way=False),
        ),
    ),
    "city": TerrainStyle(
        _wash("#b0836f"),
        _by_zoom(
            (
                SymbolGroup((TEMPLE,), 1.3, ((0, 9),), stray=0, gives_way=False),
                SymbolGroup(
                    HOUSES, 0.85, ((-13, -21), (13, -21), (-29, -1), (29, -1), (-18, 27), (0, 30), (18, 27)), 1
                ),
            ),
            (SymbolGroup((TEMPLE,), 1.6, ((0, 16),), stray=0, gives_way=False),),
            SymbolGroup((TEMPLE,), 1.6, ((0, 16),), stray=0, gives_way=False),
        ),
        room=40,
    ),
    "mountain": TerrainStyle(
        _wash("#968d81"),
        _by_zoom(
            (SymbolGroup(PEAKS, 1.15, ((0, 9),)), SymbolGroup(PEAKS, 0.75, ((-27, 20), (28, 22), (-1, 42)))),
            (SymbolGroup(PEAKS, 1.35, ((-6, 20),)), SymbolGroup(PEAKS, 0.85, ((17, 37),))),
            SymbolGroup(PEAKS, 1.5, ((0, 32),)),
        ),
        room=58,
    ),
    "lake": TerrainStyle(
        _LAKE_SHORE,
        _by_zoom(
            (SymbolGroup((WAVE,), 1, ((-9, -15), (13, 4), (-8, 21)), stray=5, chance=0.8),),
            (SymbolGroup((WAVE,), 1.8, ((0, 4),), stray=8),),
        ),
        water=_LAKE_WATER,
        room=34,
    ),
}


@cache
def style_of(name: str) -> TerrainStyle:
    return _LOOKS.get(name) or _invented_look(name)


def _invented_look(name: str) -> TerrainStyle:
    """For a terrain that a player's own tables add: a tint and an emblem that follow from its name."""
    dice = dice_for(name)
    hue = dice.uniform(0, 360)
    wash, face, ink = (pygame.Color.from_hsla(hue, 22, light, 100).hex[:7] for light in (68, 84, 27))
    emblem = (monument(dice.choice(MONUMENTS), face, ink),)
    near, far = SymbolGroup(emblem, 1.1, _SEVEN), SymbolGroup(emblem, 1.7, _THREE)
    return TerrainStyle(_wash(wash), _by_zoom((near,), (far,), SymbolGroup(emblem, 3.2, ((0, 24),), stray=0)))
