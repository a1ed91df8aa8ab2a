"""The review's small signs: a mistake's badge, a turning point's, and a gain or loss."""

from functools import lru_cache

from pygame import FRect, Surface

from mythfire.analysis.review.mistakes import Grade
from mythfire.art import palette, svg
from mythfire.common.words import signed
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.layout import Point, centered
from mythfire.ui.kit.raster import rasterize

GRADE_COLORS = {Grade.SLIP: "#e8d27c", Grade.MISTAKE: "#f2a654", Grade.BLUNDER: "#f2715e"}
_GRADE_SIGNS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def draw_grade(ui: Canvas, center: Point, grade: Grade, size: float = 22) -> None:
    ui.box(centered(center, size, size), GRADE_COLORS[grade], palette.INK, radius=size / 2, width=1.5)
    ui.text(_GRADE_SIGNS[grade], center, theme.TextStyle(size * 0.62, theme.Typeface.BOLD, palette.INK), CENTER)


def draw_turning_mark(ui: Canvas, center: Point, size: float = 16) -> None:
    ui.image(_diamond(ui.px(size)), center)


def draw_share(ui: Canvas, right: Point, share: int, style: theme.TextStyle = theme.LABEL) -> None:
    ui.text(signed(share), right, style.colored(_color_of(share)), RIGHT)


def draw_share_bar(ui: Canvas, area: FRect, share: int, most: int) -> None:
    """From the middle, to the right for a gain."""
    length = area.width / 2 * abs(share) / most
    ui.box(area, palette.CARD, radius=2)
    if share:
        left = area.centerx - max(2, length) * (share < 0)
        ui.box(FRect(left, area.top, max(2, length), area.height), _color_of(share), radius=2)
    ui.rule((area.centerx, area.top - 3), (area.centerx, area.bottom + 3), palette.MUTED)


def _color_of(share: int) -> str:
    return palette.FAINT if not share else palette.GOOD if share > 0 else palette.WARNING


@lru_cache(maxsize=8)
def _diamond(size: int) -> Surface:
    shape = "M10 1.5L18.5 10L10 18.5L1.5 10Z"
    body = svg.fill(shape, palette.IVORY) + svg.stroke(shape, palette.INK, 2)
    return rasterize(svg.placed(body, scale=size / 20), (size, size), supersample=2)
