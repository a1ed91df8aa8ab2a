"""Rewriting an SVG with nothing but shapes and their colors, so that no program which draws it can be led elsewhere."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from mythfire.common import limits
from mythfire.common.words import shortened

_NAMESPACE = "http://www.w3.org/2000/svg"
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GROUPS = {"g", "a", "switch"}
_KEPT = {*_SHAPES, *_GROUPS, "defs", "linearGradient", "radialGradient", "stop"}
_REFUSED = {"text", "use", "image", "script"}
"""Leaving these out would change the picture too much."""
_PAINT = re.compile(
    r"(fill|stroke|stop)(-(color|opacity|rule|width|linecap|linejoin|miterlimit))?|opacity|display|transform"
)
_GEOMETRY = re.compile(r"id|href|d|points|[cfr]?[xy][12]?|r|width|height|offset|gradient(Units|Transform)")
_ELSEWHERE = re.compile(r"""url\(\s*+['"]?+\s*+(?!#)|@import""", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?", re.IGNORECASE)
_SIZES = (0.01, 100_000)
"""Of the drawing in its own units."""
_PIXELS_IN = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72}
_MOST_STYLES = 1000


def plain_svg(raw: bytes) -> bytes:
    """It has a `viewBox`, and one group that holds the rest. Raises ValueError with the rest of a sentence."""
    root = _parsed(raw)
    if root.tag != "svg":
        raise ValueError("is neither an SVG nor a PNG.")
    for part in root.iter():
        _check(part)
    classes = _class_styles("".join(sheet.text or "" for sheet in root.iter("style")))
    group = _copied(root, classes, depth=0)
    if not any(part.tag in _SHAPES for part in group.iter()):
        raise ValueError("has no shapes to draw.")
    plain = Element("svg", xmlns=_NAMESPACE, viewBox=_view_box(root))
    plain.append(group[0] if not group.attrib and [part.tag for part in group] == ["g"] else group)
    return tostring(plain)


def _parsed(raw: bytes) -> Element:
    def refuse_entity(*_: object) -> NoReturn:
        raise ValueError("declares an entity, which a picture may not.")

    def start(tag: str, attributes: dict[str, str]) -> None:
        builder.start(tag.removeprefix("svg:"), {key.removeprefix("xlink:"): attributes[key] for key in attributes})

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.EntityDeclHandler, parser.specified_attributes = refuse_entity, True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, builder.end, builder.data
    try:
        parser.Parse(raw.lstrip(), True)
    except (expat.ExpatError, LookupError) as error:
        is_svg = b"<svg" in raw
        raise ValueError(f"is a damaged SVG ({error})." if is_svg else "is neither an SVG nor a PNG.") from None
    return builder.close()


def _check(part: Element) -> None:
    link = part.get("href", "#").strip()
    texts = [*part.attrib.values(), part.text or "" if part.tag == "style" else ""]
    if not link.startswith(("#", "data:")) or any(map(_ELSEWHERE.search, texts)):
        raise ValueError(f"refers to another file or address in its <{shortened(part.tag)}>, which a picture may not.")
    if part.tag in _REFUSED:
        raise ValueError(f"has a <{part.tag}>, which cannot be drawn. Turn it into paths, or save it as a PNG.")


def _class_styles(sheet: str) -> Mapping[str, dict[str, str]]:
    """Drawing programs often keep the colors in rules such as `.st0 {fill: red}`."""
    classes: dict[str, dict[str, str]] = defaultdict(dict)
    for rule in sheet.split("}")[:_MOST_STYLES]:
        selectors, _, style = rule.partition("{")
        declared = _declared(style)
        for name in re.findall(r"\.([\w-]+)", selectors):
            classes[name] |= declared
    return classes


def _declared(style: str) -> dict[str, str]:
    entries = (entry.partition(":") for entry in style.split(";"))
    return {key.strip(): value.strip() for key, _, value in entries if _PAINT.fullmatch(key.strip())}


def _copied(part: Element, classes: Mapping[str, dict[str, str]], depth: int) -> Element:
    if depth > limits.NESTING:
        raise ValueError(f"is nested more than {limits.NESTING} deep.")
    is_group = part.tag in _GROUPS or not depth
    attributes = {
        key: value
        for key, value in part.attrib.items()
        if _PAINT.fullmatch(key) or (_GEOMETRY.fullmatch(key) and not is_group and not value.startswith("data:"))
    }
    for name in part.get("class", "").split():
        attributes |= classes.get(name, {})
    copy = Element("g" if is_group else part.tag, attributes | _declared(part.get("style", "")))
    copy.extend([_copied(child, classes, depth + 1) for child in part if child.tag in _KEPT])
    return copy


def _view_box(root: Element) -> str:
    box = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    if len(box) != 4:
        box = [0, 0, _length(root.get("width", "")), _length(root.get("height", ""))]
    if min(box[2:]) < _SIZES[0] or max(map(abs, box)) > _SIZES[1]:
        raise ValueError(f"needs a 'viewBox', or a width and a height, of up to {_SIZES[1]:,}.")
    return " ".join(f"{number:g}" for number in box)


def _length(text: str) -> float:
    found = _NUMBER.match(text.strip())
    return float(found[0]) * _PIXELS_IN.get(text.strip()[-2:], 1) if found and "%" not in text else 0
