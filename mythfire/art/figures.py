"""The creatures' figures as SVG, in each side's colors. The drawings are in `assets/figures`."""

import re
from functools import cache
from xml.etree import ElementTree

from mythfire.art import svg
from mythfire.art.palette import LIVERY, Livery
from mythfire.battle.model.sides import Side
from mythfire.common.shipped import ASSETS

BUST_HEIGHT = 68
_FOLDER = ASSETS / "figures"
_WREATH = "_wreath"
_DRAWN_IN = LIVERY[Side.WEST]


def has_figure(kind: str) -> bool:
    return kind in _drawn_kinds()


def figure_svg(kind: str, side: Side, *, bust: bool = False) -> str:
    """In a box from 0 to 100. A kind that nobody has drawn gets an empty wreath.

    A bust is a drawing of its own for small counters: one bold shape, which keeps to the middle 68 of the box's height.
    """
    livery = LIVERY[side]
    colors = dict(zip(_paints(_DRAWN_IN), _paints(livery), strict=True))
    if not has_figure(kind):
        shapes = svg.placed(_shapes(_WREATH), 14, 14, 0.72) if bust else _shapes(_WREATH)
    else:
        shapes = svg.placed(_shapes(f"busts/{kind}"), y=(100 - BUST_HEIGHT) / 2) if bust else _shapes(kind)
    body = re.sub("#[0-9a-f]{6}", lambda found: colors.get(found[0], found[0]), shapes)
    return svg.mirrored(body, 100) if side is Side.EAST else body


def _paints(livery: Livery) -> tuple[str, ...]:
    return livery.figure, livery.ground, livery.accent, livery.edge


@cache
def _drawn_kinds() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg")) - {_WREATH}


@cache
def _shapes(name: str) -> str:
    root = ElementTree.parse(_FOLDER / f"{name}.svg").getroot()
    for part in root.iter():
        part.tag = part.tag.rpartition("}")[2]
    return "".join(ElementTree.tostring(part, "unicode") for part in root if part.tag != "title")
