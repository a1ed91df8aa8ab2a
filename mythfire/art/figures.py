"""The creatures' figures as SVG, in each side's colors. The drawings are in `assets/figures`."""

import re
from functools import cache
from xml.etree import ElementTree

from mythfire.art import svg
from mythfire.art.palette import LIVERY, Livery
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Picture
from mythfire.common.shipped import ASSETS

BUST_HEIGHT = 68
PICTURE_BUST_HEIGHT = 72
_COLORED = ("fill", "stroke", "stop-color")
_BLACK = "#000000"
_FOLDER = ASSETS / "figures"
_WREATH = "_wreath"
_DRAWN_IN = LIVERY[Side.WEST]


def has_figure(kind: str) -> bool:
    return kind in _drawn_kinds()


def figure_svg(kind: str, side: Side, *, bust: bool = False) -> str:
    """In a box from 0 to 100. A kind that nobody has drawn gets an empty wreath.

    A bust is a drawing of its own for small counters: one bold shape, which keeps to the middle 68 of the box's height.
    """
    if not has_figure(kind):
        shapes = svg.placed(_shapes(_WREATH), 14, 14, 0.72) if bust else _shapes(_WREATH)
    else:
        shapes = svg.placed(_shapes(f"busts/{kind}"), y=(100 - BUST_HEIGHT) / 2) if bust else _shapes(kind)
    return _for_side(shapes, side)


def picture_svg(picture: Picture, side: Side, *, bust: bool = False) -> str:
    """A creature's own SVG, fitted into the same box. One of a single color is painted in the side's."""
    root = _without_namespace(ElementTree.fromstring(picture.content))
    painted = [(part, key) for part in root.iter() for key in _COLORED if part.get(key, "none") != "none"]
    is_silhouette = len({_spelled_out(part.attrib[key]) for part, key in painted} | _unsaid_fill(root)) == 1
    for part, key in painted:
        part.set(key, _DRAWN_IN.figure if is_silhouette else part.attrib[key])
    left, top, width, height = map(float, root.attrib["viewBox"].split())
    scale = min(100 / width, (PICTURE_BUST_HEIGHT if bust else 100) / height)
    placing = f"translate(50 50) scale({scale:.8f}) translate({-left - width / 2:.4f} {-top - height / 2:.4f})"
    fill = _DRAWN_IN.figure if is_silhouette else _BLACK
    return _for_side(f'<g fill="{fill}" transform="{placing}">{ElementTree.tostring(root[0], "unicode")}</g>', side)


def _spelled_out(color: str) -> str:
    color = color.strip().lower()
    if color in ("black", "currentcolor"):
        return _BLACK
    return "#" + "".join(2 * digit for digit in color[1:]) if re.fullmatch("#[0-9a-f]{3}", color) else color


def _unsaid_fill(part: ElementTree.Element) -> set[str]:
    """Black, if some shape is given no fill."""
    if "fill" in part.attrib or part.tag in ("defs", "line", "stop"):
        return set()
    return set().union(*map(_unsaid_fill, part)) if len(part) or part.tag == "g" else {_BLACK}


def _for_side(shapes: str, side: Side) -> str:
    colors = dict(zip(_paints(_DRAWN_IN), _paints(LIVERY[side]), strict=True))
    body = re.sub("#[0-9a-fA-F]{6}", lambda found: colors.get(found[0].lower(), found[0]), shapes)
    return svg.mirrored(body, 100) if side is Side.EAST else body


def _paints(livery: Livery) -> tuple[str, ...]:
    return livery.figure, livery.ground, livery.accent, livery.edge


@cache
def _drawn_kinds() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg")) - {_WREATH}


@cache
def _shapes(name: str) -> str:
    root = _without_namespace(ElementTree.parse(_FOLDER / f"{name}.svg").getroot())
    return "".join(ElementTree.tostring(part, "unicode") for part in root if part.tag != "title")


def _without_namespace(root: ElementTree.Element) -> ElementTree.Element:
    for part in root.iter():
        part.tag = part.tag.rpartition("}")[2]
    return root
