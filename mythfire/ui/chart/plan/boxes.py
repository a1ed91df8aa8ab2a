"""The room that a space's town, name, host and fleet take, in chart units from the space's middle."""

from pygame import FRect

from mythfire.campaign.model.theatre import Space, named
from mythfire.ui.kit.layout import Point, centered
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.theme import TextStyle, Typeface

LARGEST_NAME = 16
"""Names are set so large only where the chart is drawn small."""
NAME_HEIGHT = 0.8
"""Of its type's size."""
HOST_SIZE = (29, 29)
FLEET_SIZE = (38, 24)
BEARINGS = ("s", "n", "e", "w", "se", "sw", "ne", "nw")

_TOWN, _DOT, _DOT_WITH_WORKS = (30, 28), (14, 14), (24, 20)
_LONGEST_NAME = 16
_NAME_GAP = 1
_TUCK = 3
"""A box at a corner lies this much nearer, since a town's corners are empty."""


def town_box(space: Space) -> FRect:
    return centered((0, 0), *(_TOWN if space.is_fortress or space.group else _DOT_WITH_WORKS if space.works else _DOT))


def label_of(space: Space) -> str:
    name = named(space.name)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def name_box(space: Space, bearing: str, size: float = LARGEST_NAME) -> FRect:
    width = fonts.width_of(label_of(space), TextStyle(LARGEST_NAME, Typeface.DISPLAY)) * size / LARGEST_NAME
    box = FRect(0, 0, width, size * NAME_HEIGHT)
    town = town_box(space).inflate(2 * _NAME_GAP, 2 * _NAME_GAP)
    if len(bearing) == 1:
        return _beside(town, box, bearing)
    # It begins under or over the town, so that there is no doubt whose it is.
    box = _beside(town, box, bearing[0])
    box.left = -town.width / 4 if bearing[1] == "e" else town.width / 4 - width
    return box


def host_box(space: Space, bearing: str) -> FRect:
    town, box = town_box(space), FRect((0, 0), HOST_SIZE)
    if len(bearing) == 1:
        return _beside(town, box, bearing)
    box = _beside(town, box, bearing[1])
    box.centery = (town.height / 2 + _TUCK) * (1 if bearing[0] == "s" else -1)
    return box


def fleet_box(at: Point) -> FRect:
    return centered(at, *FLEET_SIZE)


def _beside(town: FRect, box: FRect, side: str) -> FRect:
    placed = {"n": {"midbottom": town.midtop}, "s": {"midtop": town.midbottom}}
    placed |= {"e": {"midleft": town.midright}, "w": {"midright": town.midleft}}
    return box.move_to(**placed[side])
