"""The review at a glance: what decided the battle, its turning points and its worst decisions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.ai.battle.win_probability import for_side
from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment, Review
from mythfire.analysis.review.swings import ChanceSwing
from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.common.words import percent
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading, progress_bar, prose
from mythfire.ui.kit.layout import Column, cut_right, inset
from mythfire.ui.kit.scrolling import keep_in_view
from mythfire.ui.screens.review.marks import GRADE_COLORS, draw_grade, draw_share, draw_share_bar, draw_turning_mark

_LEAST_SCALE = 25


def draw_progress(ui: Canvas, column: Column, review: Review) -> None:
    progress_bar(
        ui, column, "Looking for better moves…" if review.is_charted else "Weighing each turn…", review.progress
    )


def draw_chance_breakdown(ui: Canvas, column: Column, review: Review, side: Side) -> None:
    start, end = (percent(for_side(side, chance)) for chance in (review.opening, review.closing))
    prose(ui, column, f"{review.record.setup.name_of(side)}'s chance went from {start} to {end}.", theme.BODY, 4)
    breakdown = wording.chance_breakdown(review, side)
    most = max(_LEAST_SCALE, *(abs(share) for _, share in breakdown))
    for label, share in breakdown:
        words, bar = cut_right(cut_right(row := column.take(22, 2), 40)[0], 110, 8)
        ui.fitted_text(label, words.midleft, theme.NOTE, words.width)
        draw_share_bar(ui, inset(bar, 0, 6), share, most)
        draw_share(ui, row.midright, share)
    column.skip(10)


class MomentCards:
    def __init__(self, review: Review, chosen: KeyMoment | None, show: Callable[[KeyMoment], object]) -> None:
        self._review, self._chosen, self._show = review, chosen, show

    def draw_mistakes(self, ui: Canvas, column: Column, side: Side) -> None:
        review = self._review
        heading(ui, column, "Worst decisions")
        own = [mistake for mistake in review.worst if mistake.side is side]
        for mistake in own:
            inner = self._card(ui, column.take(52, 6), mistake, f"Mistake at {mistake.at}")
            draw_grade(ui, (inner.left - 20, inner.top + 18), mistake.grade, 24)
            style = theme.LABEL.colored(GRADE_COLORS[mistake.grade])
            row = inner.take(20, 0)
            ui.text(f"Turn {mistake.turn}: {mistake.grade.label}", row.midleft, style)
            draw_share(ui, row.midright, -mistake.cost)
            ui.fitted_text(wording.mistake_topic(mistake), inner.take(18).midleft, theme.NOTE, inner.width)
        if not own:
            name = review.record.setup.name_of(side)
            prose(
                ui,
                column,
                f"The computer found nothing clearly better for {name}{'' if review.is_complete else ' so far'}.",
            )
        column.skip(6)

    def draw_turning_points(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Turning points")
        for turn in self._review.turning_points:
            self._draw_turning_point(ui, column, turn)
        if not self._review.turning_points:
            prose(ui, column, "No turn moved the chance much.")

    def _draw_turning_point(self, ui: Canvas, column: Column, turn: ChanceSwing) -> None:
        record = self._review.record
        story = wording.turn_story(record, turn)
        area = column.take(54 + ui.height_of(story, theme.NOTE, column.width - 54), 6)
        inner = self._card(ui, area, turn, f"Turning point at {turn.start}")
        draw_turning_mark(ui, (inner.left - 20, inner.top + 18), 20)
        style, row = theme.LABEL.colored(palette.LIVERY[turn.side].text), inner.take(20, 0)
        used = ui.text(wording.swing_cause(record, turn), row.midright, theme.LABEL, RIGHT)
        ui.fitted_text(
            f"Turn {turn.turn}, {record.setup.name_of(turn.side)}", row.midleft, style, row.width - used - 10
        )
        figures = f"{wording.swing_words(turn.side, turn)}: {wording.split_words(turn.side, turn)}"
        ui.fitted_text(figures, inner.take(20, 0).midleft, theme.NOTE.colored(palette.TEXT), inner.width)
        prose(ui, inner, story)

    def _card(self, ui: Canvas, area: FRect, moment: ChanceSwing | Mistake, name: str) -> Column:
        """Gives the room beside its badge."""
        card(ui, area, name, partial(self._show, moment), chosen=moment == self._chosen)
        if moment == self._chosen:
            keep_in_view(ui, name, area)
        return Column(FRect(area.left + 42, area.top + 7, area.width - 54, area.height))
