"""Each side's turns, with what decisions and dice did to its chance. The turn in view is opened up."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment, Review
from mythfire.analysis.review.swings import Activity, ChanceSwing
from mythfire.art import palette
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.screens.review.marks import draw_grade, draw_share, draw_turning_mark

_ROW = 32
_DICE, _DECISIONS = 10, 52
"""From the right edge to the end of each column."""

_LEGEND = "What each side's own decisions and dice did to its chance, in percentage points."


class TurnList:
    def __init__(self, review: Review, go_to: Callable[[int], object], show: Callable[[KeyMoment], object]) -> None:
        self._review, self._go_to, self._show = review, go_to, show

    def draw(self, ui: Canvas, column: Column, place: int) -> None:
        """The turn that is opened is the one whose order led to `place`."""
        heading(ui, column, "Turn by turn")
        row = column.take(18, 4)
        ui.add(Control("Columns", row, tip=_LEGEND))
        ui.text("Decisions", (row.right - _DECISIONS, row.centery), theme.SMALL, RIGHT)
        ui.text("Dice", (row.right - _DICE, row.centery), theme.SMALL, RIGHT)
        turns = self._review.eventful_turns
        opened = bisect_left(turns, place, key=lambda turn: turn.end) if place else -1
        with scrolled(ui, "Turns", column.rest) as rows:
            # One row past each end of the view lets Tab scroll on.
            near = ui.clip.inflate(0, 2 * _ROW)
            for index, turn in enumerate(turns):
                if near.colliderect(row := rows.take(_ROW, 3)):
                    self._draw_turn(ui, row, turn, is_opened=index == opened)
                if index == opened:
                    self._draw_parts(ui, rows, turn, place)
                    keep_in_view(ui, f"Turn {index}", FRect(row.topleft, (row.width, min(400, rows.top - row.top))))
            rows.skip(theme.GAP)

    def _draw_turn(self, ui: Canvas, row: FRect, turn: ChanceSwing, *, is_opened: bool) -> None:
        review = self._review
        tip = f"{review.record.setup.name_of(turn.side)}: {wording.swing_words(turn.side, turn)}"
        card(ui, row, f"Turn from {turn.start}", partial(self._go_to, turn.end), chosen=is_opened, tip=tip)
        ui.image(token(turn.side, ui.px(14)), (row.left + 17, row.centery))
        style = theme.LABEL.colored(palette.LIVERY[turn.side].text)
        label = "Buys" if turn.activity is Activity.BUYING else f"Turn {turn.turn}"
        x = row.left + 46 + ui.text(label, (row.left + 32, row.centery), style)
        if any(turn is each for each in review.turning_points):
            draw_turning_mark(ui, (x, row.centery), 14)
            x += 20
        if mistake := review.worst_within(turn):
            draw_grade(ui, (x, row.centery), mistake.grade, 18)
        _draw_split(ui, row, turn, theme.LABEL)

    def _draw_parts(self, ui: Canvas, rows: Column, turn: ChanceSwing, place: int) -> None:
        for part in turn.parts:
            mistake = self._review.worst_within(part)
            if mistake or part is turn.parts[0] or part.dice or any(wording.split_for(turn.side, part)):
                self._draw_part(ui, rows.take(26, 1), part, mistake, is_now=part.start < place <= part.end)
        rows.skip(6)

    def _draw_part(self, ui: Canvas, row: FRect, part: ChanceSwing, mistake: Mistake | None, *, is_now: bool) -> None:
        words = wording.part_words(self._review.record, part)
        pick = partial(self._show, mistake) if mistake else partial(self._go_to, part.end)
        control = Control(f"Part from {part.start}", row, pick, tip=f"{words}: {wording.swing_words(part.side, part)}")
        if ui.add(control) or is_now:
            ui.box(row, palette.CARD_LIT)
        ui.focus_ring(control)
        if mistake:
            draw_grade(ui, (row.left + 17, row.centery), mistake.grade, 17)
        style = theme.NOTE.colored(palette.TEXT if is_now else palette.MUTED)
        ui.fitted_text(words, (row.left + 32, row.centery), style, row.width - _DECISIONS - 62)
        _draw_split(ui, row, part, theme.NOTE)


def _draw_split(ui: Canvas, row: FRect, swing: ChanceSwing, style: theme.TextStyle) -> None:
    for share, margin in zip(wording.split_for(swing.side, swing), (_DECISIONS, _DICE), strict=True):
        draw_share(ui, (row.right - margin, row.centery), share, style)
