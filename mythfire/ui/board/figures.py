"""The creatures' figures, in each side's colors."""

import re
from functools import cache, lru_cache
from xml.etree import ElementTree

import pygame

from mythfire.battle.model.sides import Side
from mythfire.files.storage.folders import ASSETS
from mythfire.ui import svg
from mythfire.ui.kit import fonts
from mythfire.ui.kit.theme import LIVERY, Face, Style

_FOLDER = ASSETS / "figures"
_WREATH = "_wreath"
_DRAWN_IN = LIVERY[Side.WEST]


@lru_cache(maxsize=120)
def figure(kind: str, side: Side, size: int, *, bust: bool = False) -> pygame.Surface:
    """West's faces right and East's left. A bust is the telling part, enlarged and without fine lines."""
    livery = LIVERY[side]
    name = kind if kind in _drawn_kinds() else _WREATH
    colors = {_DRAWN_IN.figure: livery.figure, _DRAWN_IN.ground: livery.ground, _DRAWN_IN.accent: livery.accent}
    body = re.sub("#[0-9a-f]{6}", lambda found: colors.get(found[0], found[0]), _shapes(name, bust=bust))
    body = svg.mirrored(body, 100) if side is Side.EAST else body
    image = svg.rasterize(svg.placed(body, scale=size / 100), (size, size), supersample=2 if size < 120 else 1)
    if name == _WREATH:
        letters, middle = fonts.rendered(kind[:2].title(), Style(size * 0.34, Face.DISPLAY, livery.figure))
        image.blit(letters, ((size - letters.width) / 2 + 1, size * (0.4 if bust else 0.52) - middle))
    return image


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
