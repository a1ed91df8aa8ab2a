"""An emblem as a picture."""

from functools import lru_cache

from pygame import Surface

from mythfire.art import svg
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.raster import rasterize


def draw_emblem(ui: Canvas, emblem: str, center: Point, size: float, degrees: int = 0) -> None:
    """One of `art.emblems`, turned clockwise."""
    ui.image(_picture(emblem, max(4, ui.px(size)), degrees), center)


@lru_cache(maxsize=200)
def _picture(emblem: str, size: int, degrees: int) -> Surface:
    room = size + size // 6 * 2
    body = svg.placed(emblem, room / 2, room / 2, size / 100, degrees)
    return rasterize(body, (room, room), supersample=3 if size < 40 else 1)
