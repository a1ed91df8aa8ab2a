"""The chance to win over the whole battle. It is also the timeline."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect, Surface

from mythfire.ai.battle.win_probability import for_side
from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment, Review
from mythfire.art import palette, svg
from mythfire.battle.model.sides import Side
from mythfire.common.words import percent
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, LEFT, RIGHT, Canvas
from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.layout import Column, Point, centered
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.parts.playback.controls import draw_turn_marks
from mythfire.ui.parts.playback.player import Playback
from mythfire.ui.screens.review.marks import draw_grade, draw_turning_mark

_MARK = 20

_Polyline = tuple[Point, ...]
"""From 0 to 1, across and up."""


class ChanceChart:
    """`side` fills it from below, so the line rises as that side gains."""

    def __init__(self, review: Review, side: Side, playback: Playback, show: Callable[[KeyMoment], object]) -> None:
        self._review, self._side, self._playback, self._show = review, side, playback, show
        self._cursor, self._plot = playback.cursor, FRect()

    def draw(self, ui: Canvas, area: FRect, supposed: float | None) -> None:
        """`supposed` is West's chance in what the board shows, if that is not the battle as it was."""
        review, at, column = self._review, self._cursor.at, Column(area)
        west = review.chance_at(at) if supposed is None else supposed
        is_known = bool(review.parts) and at <= review.charted
        self._draw_chances(ui, column.take(22, 6), west if is_known else None)
        column.take_bottom(20, 0)
        self._plot = plot = column.rest
        is_pointed_at = ui.add(Control("Chart", area, on_click=self._seek, on_drag=self._seek))
        ui.fill(plot, palette.CARD)
        ui.surface.blit(_areas(self._line(), self._side, ui.px_rect(plot).size, ui.scale), ui.px_rect(plot))
        draw_turn_marks(ui, plot, self._cursor)
        if is_pointed_at and ui.pointer and plot.collidepoint(ui.pointer):
            ui.rule((ui.pointer[0], plot.top), (ui.pointer[0], plot.bottom), palette.MUTED)
        x, y = self._spot(at, west)
        ui.fill(FRect(x - 1, plot.top, 2, plot.height), palette.GOLD)
        if is_known:
            ui.box(centered((x, y), 11, 11), palette.GOLD, palette.INK, radius=6, width=2)
        self._draw_moments(ui)

    def _spot(self, place: int, west: float) -> Point:
        plot = self._plot
        return plot.left + plot.width * place / self._cursor.end, plot.bottom - plot.height * for_side(self._side, west)

    def _seek(self, pointer: Press | Drag) -> None:
        self._playback.go_to(round((pointer.at[0] - self._plot.left) / self._plot.width * self._cursor.end))

    def _line(self) -> _Polyline:
        places = [(0, self._review.opening), *((part.end, part.after) for part in self._review.parts)]
        return tuple((place / self._cursor.end, for_side(self._side, west)) for place, west in places)

    def _draw_chances(self, ui: Canvas, row: FRect, west: float | None) -> None:
        ui.text("CHANCE TO WIN", row.center, theme.HEAD, CENTER)
        for side, edge, way, align in ((Side.WEST, row.left, 1, LEFT), (Side.EAST, row.right, -1, RIGHT)):
            ui.image(token(side, ui.px(15)), (edge + 8 * way, row.centery))
            figure = "…" if west is None else percent(for_side(side, west))
            ui.text(figure, (edge + 22 * way, row.centery), theme.NUMBER.sized(19), align)
            name, style = self._cursor.record.setup.name_of(side), theme.LABEL.colored(palette.LIVERY[side].text)
            ui.text(name, (edge + 74 * way, row.centery), style, align, row.width / 2 - 144)

    def _draw_moments(self, ui: Canvas) -> None:
        taken: list[FRect] = []
        for moment in self._review.key_moments(self._side):
            place = moment.at if isinstance(moment, Mistake) else moment.end
            rect = centered(self._spot(place, self._review.chance_at(place)), _MARK, _MARK)
            rect = rect.clamp(self._plot.inflate(8, 8))
            step = -_MARK if rect.centery > self._plot.centery else _MARK
            while rect.collidelist(taken) >= 0:
                rect = rect.move(0, step)
            if self._plot.collidepoint(rect.center):
                taken.append(rect)
                self._draw_moment(ui, rect, moment)

    def _draw_moment(self, ui: Canvas, rect: FRect, moment: KeyMoment) -> None:
        tip = wording.headline(self._cursor.record, moment)
        name = f"Mark of mistake {moment.at}" if isinstance(moment, Mistake) else f"Mark of turn {moment.start}"
        control = Control(name, rect, partial(self._show, moment), tip=tip, is_aside=True)
        size = _MARK + 4 * ui.add(control)
        if isinstance(moment, Mistake):
            draw_grade(ui, rect.center, moment.grade, size)
        else:
            draw_turning_mark(ui, rect.center, size)
        ui.focus_ring(control)


@lru_cache(maxsize=1)
def _areas(line: _Polyline, side: Side, size: tuple[int, int], scale: float) -> Surface:
    across, up = size
    points = [(across * x, up * (1 - y)) for x, y in line]
    body = "".join(
        svg.fill(svg.outline([(0, edge), *points, (points[-1][0], edge)]), palette.LIVERY[each].ground, 0.85)
        for each, edge in ((side, up), (side.enemy, 0))
    )
    body += svg.stroke(f"M0 {up / 2}H{across}", palette.IVORY, scale, 0.5, (3 * scale, 5 * scale))
    return rasterize(body + svg.stroke(svg.outline(points, closed=False), palette.IVORY, 2 * scale), size)
