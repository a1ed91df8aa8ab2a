"""The creatures' figures as SVG, in each side's colors. The drawings are in `assets/figures`."""

import re
from functools import cache
from xml.etree import ElementTree

from mythfire.art import svg
from mythfire.art.palette import LIVERY
from mythfire.battle.model.sides import Side
from mythfire.common.shipped import ASSETS

_FOLDER = ASSETS / "figures"
_WREATH = "_wreath"
_DRAWN_IN = LIVERY[Side.WEST]


def has_figure(kind: str) -> bool:
    return kind in _drawn_kinds()


def figure_svg(kind: str, side: Side, *, bust: bool = False) -> str:
    """In a box from 0 to 100. A kind that nobody has drawn gets an empty wreath."""
    livery = LIVERY[side]
    colors = {_DRAWN_IN.figure: livery.figure, _DRAWN_IN.ground: livery.ground, _DRAWN_IN.accent: livery.accent}
    shapes = _shapes(kind if has_figure(kind) else _WREATH, bust=bust)
    body = re.sub("#[0-9a-f]{6}", lambda found: colors.get(found[0], found[0]), shapes)
    return svg.mirrored(body, 100) if side is Side.EAST else body


@cache
def _drawn_kinds() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


@cache
def _shapes(name: str, *, bust: bool) -> str:
    root = ElementTree.parse(_FOLDER / f"{name}.svg").getroot()
    for parent in list(root.iter()):
        parent.tag = parent.tag.rpartition("}")[2]
        parent[:] = [part for part in parent if not (bust and part.get("class") == "detail")]
    body = "".join(ElementTree.tostring(part, "unicode") for part in root if part.tag != "title")
    if not bust:
        return body
    left, top, size = map(float, root.attrib["data-bust"].split())
    thickened = f'<g stroke="{_DRAWN_IN.figure}" stroke-width="1.6" stroke-linejoin="round">{body}</g>'
    return svg.placed(svg.placed(thickened, -left, -top), scale=100 / size)
