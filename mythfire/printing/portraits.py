"""A creature's likeness on paper: its figure, its own picture, or a monogram in laurel."""

import io
from contextlib import suppress
from functools import lru_cache

import numpy as np
from PIL import Image, ImageColor, ImageOps

from mythfire.art.figures import figure_svg, has_figure, picture_svg
from mythfire.art.palette import LIVERY
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Picture
from mythfire.printing.paper import POINT, box_around
from mythfire.printing.pdf import Pdf
from mythfire.printing.styles import CENTERED, PrintFace, PrintStyle, lightened

_MOST_PIXELS = 512
"""Each way. A counter at 600 to the inch takes 300."""
_OPAQUE, _ONE_COLOR = 200, 48


def draw_portrait(pdf: Pdf, creature: Creature, side: Side, center: complex, size: float) -> None:
    """In a square, and in the colors that go on the side's ground."""
    box = box_around(center, size, size)
    if picture := creature.picture:
        # The libraries refuse what they cannot draw with errors of every kind.
        with suppress(Exception):
            if picture.is_png:
                return pdf.image(_png_for_side(picture, side), box)
            return pdf.draw(_own_figure(picture, side), box.at(0, 0), size / 100)
    pdf.draw(_figure(creature.kind, side), box.at(0, 0), size / 100)
    if not has_figure(creature.kind):
        style = PrintStyle(0.34 * size / POINT, PrintFace.DISPLAY, LIVERY[side].figure, CENTERED)
        pdf.text(creature.kind[:2].title(), box.at(0.5, 0.52), style)
    return None


@lru_cache(maxsize=100)
def _figure(creature_kind: str, side: Side) -> str:
    return lightened(figure_svg(creature_kind, side))


@lru_cache(maxsize=40)
def _own_figure(picture: Picture, side: Side) -> str:
    return lightened(picture_svg(picture, side))


@lru_cache(maxsize=40)
def _png_for_side(picture: Picture, side: Side) -> bytes:
    """As on screen, a cut-out is cropped and faces the enemy, and one of a single color is painted in the side's."""
    image = Image.open(io.BytesIO(picture.content), formats=["PNG"]).convert("RGBA")
    pixels = np.array(image)
    solid = pixels[..., 3] > _OPAQUE
    if solid.any() and not solid.all():
        if np.ptp(pixels[solid][:, :3], axis=0).max() < _ONE_COLOR:
            pixels[..., :3] = ImageColor.getrgb(LIVERY[side].figure)
        image = Image.fromarray(pixels).crop(image.getbbox())
        image = ImageOps.mirror(image) if side is Side.EAST else image
    image.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    content = io.BytesIO()
    image.save(content, "PNG")
    return content.getvalue()
