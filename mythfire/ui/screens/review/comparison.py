"""A mistake on the board and in the panel: what was played, beside what would have been better."""

from functools import partial

from mythfire.ai.battle.win_probability import for_side
from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.preview import CoursePreview, preview_of
from mythfire.art import palette
from mythfire.battle.model.orders import Attack
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.common.words import percent
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import pill, prose
from mythfire.ui.kit.layout import Column, cut_left, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.battle_status import draw_players
from mythfire.ui.parts.order_trace import draw_trace, hexes_of
from mythfire.ui.screens.review.marks import GRADE_COLORS, draw_grade

_LEFT_BEHIND = 0.35
"""The opacity of a counter in the hex that it has left."""

_MOST_LISTED = 5

_FOOTNOTE = "Points are averages, up to the end of the enemy's next turn. No die that was rolled later counts."


class Comparison:
    def __init__(self, setup: Setup, mistake: Mistake) -> None:
        self.mistake, self._setup = mistake, setup
        self._played, self._better = (preview_of(mistake, each) for each in (mistake.played, mistake.better))
        self._shown = self._better

    @property
    def west(self) -> float:
        """West's chance in the course that is shown."""
        return for_side(self.mistake.side, self._shown.course.chance)

    @property
    def position(self) -> Position:
        return self._shown.position

    @property
    def hexes(self) -> list[Hex]:
        previews = self._played, self._better
        traces = [place for each in previews for step in each.steps for place in hexes_of(*step)]
        return traces + [unit.hex for each in previews for unit in each.threats]

    def draw_board(self, pen: Pen) -> None:
        shown, ui, area = self._shown, pen.ui, pen.camera.area
        goals = goal_overlay(shown.position)
        goals.draw(pen)
        attacks = [step for step in shown.steps if isinstance(step.order, Attack)]
        for step in shown.steps:
            if step not in attacks:
                draw_trace(pen, *step)
        pen.outline({unit.hex for unit in shown.threats}, LineStyle.THREAT)
        left = [shown.steps[0].position.forces[unit] for unit in shown.moved]
        draw_counters(
            ui, lay_out_counters(left, pen.camera), CounterMarks(opacity=dict.fromkeys(shown.moved, _LEFT_BEHIND))
        )
        counters = lay_out_counters(shown.position.forces, pen.camera)
        draw_counters(ui, counters, CounterMarks(ringed=[shown.unit.id] if shown.unit else [], emblems=goals.emblems))
        pen.keep_clear += [placed.rect for placed in counters]
        for step in attacks:
            draw_trace(pen, *step)
        self._draw_alternative(pen)
        draw_players(ui, area, shown.position, self._setup, pen.keep_clear)
        label, color = self._heading(shown)
        pill(
            ui,
            f"{label}: {percent(shown.course.chance)} to win",
            (area.centerx, area.top + 40),
            color,
            palette.INK,
            palette.INK,
        )

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        mistake = self.mistake
        badge, words = cut_left(column.take(34, 2), 32, 10)
        draw_grade(ui, badge.center, mistake.grade, 32)
        ui.text(mistake.grade.label, words.midleft, theme.TITLE.colored(GRADE_COLORS[mistake.grade]))
        with scrolled(ui, "Comparison", column.rest) as rows:
            prose(ui, rows, f"Turn {mistake.turn}, {self._setup.name_of(mistake.side)}", gap=2)
            prose(ui, rows, wording.mistake_topic(mistake), theme.ROW, 0)
            prose(ui, rows, wording.mistake_cause(mistake), theme.BODY, 12)
            for preview in (self._played, self._better):
                self._draw_course(ui, rows, preview)
            prose(ui, rows, _FOOTNOTE, theme.SMALL)
        ui.shortcut("B", "Played or better", partial(self._show, self._other))

    @property
    def _other(self) -> CoursePreview:
        return self._played if self._shown is self._better else self._better

    def _show(self, preview: CoursePreview) -> None:
        self._shown = preview

    def _heading(self, preview: CoursePreview) -> tuple[str, str]:
        return ("Better", palette.GOOD) if preview is self._better else ("Played", GRADE_COLORS[self.mistake.grade])

    def _draw_alternative(self, pen: Pen) -> None:
        """Where the one unit in question stands in the other course."""
        if (unit := self._other.unit) and self._shown.unit and unit.hex != self._shown.unit.hex:
            label, color = self._heading(self._other)
            (x, y), height = pen.spot(unit.hex), pen.camera.hex_height
            pen.outline([unit.hex], LineStyle.CURSOR)
            pen.tag(label, (x, y + height * 0.42), color, palette.INK, palette.INK)

    def _draw_course(self, ui: Canvas, column: Column, preview: CoursePreview) -> None:
        course = preview.course
        label, color = self._heading(preview)
        orders = wording.course_words(self.mistake, course)
        if len(orders) > _MOST_LISTED:
            orders[_MOST_LISTED - 1 :] = [f"and {len(orders) - _MOST_LISTED + 1} more moves"]
        lines = [(sentence, theme.BODY) for sentence in orders]
        lines += [(sentence, theme.NOTE) for sentence in wording.reasons(preview)]
        height = 50 + sum(ui.height_of(text, style, column.width - 28) + 2 for text, style in lines)
        area = column.take(height, 10)
        card(
            ui, area, label, partial(self._show, preview), chosen=preview is self._shown, tip="Show it on the board (B)"
        )
        inner = Column(inset(area, 14, 10))
        row = inner.take(26, 4)
        ui.text(label, row.midleft, theme.ROW.colored(color))
        used = ui.text(" to win", row.move(0, 2).midright, theme.NOTE, RIGHT)
        ui.text(percent(course.chance), (row.right - used, row.centery), theme.NUMBER.colored(color), RIGHT)
        for text, style in lines:
            prose(ui, inner, text, style, 2)
