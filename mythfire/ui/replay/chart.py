"""Each side's strength over the battle."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from pygame import FRect, Surface

from mythfire.battle.model.sides import Side
from mythfire.common.words import number
from mythfire.ui import svg
from mythfire.ui.board.counters import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.replay.reel import Reel
from mythfire.ui.replay.transport import draw_turn_marks

_Steps = tuple[tuple[float, float], ...]
"""Where a line changes its level, from 0 to 1 across and up."""

_LEVELS = 4


def draw_strength_chart(
    ui: Canvas, area: FRect, reel: Reel, strength: Mapping[Side, Sequence[float]], go_to: Callable[[int], object]
) -> None:
    ui.box(area, radius=8)
    plot = FRect(area.left + 46, area.top + 20, area.width - 112, area.height - 56)
    orders = max(1, reel.end)
    top = _LEVELS * -(-max(max(points) for points in strength.values()) // _LEVELS)
    for level in range(_LEVELS + 1):
        y = plot.bottom - plot.height * level / _LEVELS
        ui.rule((plot.left, y), (plot.right, y))
        ui.text(number(top * level / _LEVELS), (plot.left - 8, y), theme.SMALL, RIGHT)
    draw_turn_marks(ui, plot, reel)
    lines = tuple((side, _steps(points, top)) for side, points in strength.items())
    ui.image(_lines(lines, ui.px_rect(plot).size, ui.px(3)), plot.center)
    ends = {side: plot.bottom - plot.height * points[-1] / top for side, points in strength.items()}
    upper, lower = sorted(ends, key=lambda side: ends[side])
    ends[upper] = min(ends[upper], ends[lower] - 18)
    for side, y in ends.items():
        ui.image(token(side, ui.px(14)), (plot.right + 16, y))
        ui.text(number(strength[side][-1]), (plot.right + 28, y), theme.LABEL.colored(theme.LIVERY[side].text))
    tip = "Click to go to that moment."
    ui.add(
        Control(
            "Chart", plot, tip=tip, on_click=lambda press: go_to(round((press.at[0] - plot.left) / plot.width * orders))
        )
    )


def _steps(points: Sequence[float], top: float) -> _Steps:
    last = max(1, len(points) - 1)
    return tuple((at / last, level / top) for at, level in enumerate(points) if at == 0 or level != points[at - 1])


@lru_cache(maxsize=2)
def _lines(lines: tuple[tuple[Side, _Steps], ...], size: tuple[int, int], width: int) -> Surface:
    """East's is dashed, so that the two differ without color and both show where they coincide."""
    across, up = size
    body = ""
    for side, ((_, start), *changes) in lines:
        path = f"M0 {up * (1 - start)}" + "".join(f"H{across * x:.1f}V{up * (1 - y):.1f}" for x, y in changes)
        dashes = (2 * width, 2.2 * width) if side is Side.EAST else ()
        body += svg.stroke(f"{path}H{across}", theme.LIVERY[side].text, width, dashes=dashes)
    return svg.rasterize(svg.placed(body, width, width), (across + 2 * width, up + 2 * width))
