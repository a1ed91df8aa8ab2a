"""The review: a replay that is driven by the chart of the chance to win, and by the battle's key moments."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from functools import partial

from pygame import FRect

from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment, Review, reviewing
from mythfire.battle.model.orders import Attack, End
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.outcome_words import status_words
from mythfire.common.background_task import run_in_background
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.view import pointing_at
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, cut_left, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.playback.controls import draw_playback_buttons
from mythfire.ui.parts.playback.screen import PlaybackScreen
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.unit_card import side_style, unit_card
from mythfire.ui.screens.review.chart import ChanceChart
from mythfire.ui.screens.review.comparison import Comparison
from mythfire.ui.screens.review.overview import MomentCards, draw_chance_breakdown, draw_progress
from mythfire.ui.screens.review.turn_list import TurnList

_DECK = 236
_UNIT_CARD = 324


class ReviewScreen(PlaybackScreen):
    def __init__(self, app: App, record: Record, at: int) -> None:
        super().__init__(app, record, at)
        self._background_review = _BackgroundReview(record, app.wait_for_frame)
        self._side = wording.point_of_view(record)
        self._chosen: KeyMoment | None = None
        self._comparison: Comparison | None = None

    @property
    def review(self) -> Review:
        return self._background_review.review

    def update(self, seconds: float) -> bool:
        return self._background_review.update() | super().update(seconds)

    def on_close(self) -> None:
        self._background_review.stop()

    def draw(self, ui: Canvas) -> None:
        if self._chosen and self.cursor.at not in _places_of(self._chosen):
            self._chosen = self._comparison = None
        left, rest = chrome.left_panel(ui, self.draw_top_bar(ui))
        right, rest = chrome.right_panel(ui, rest)
        middle = Column(rest)
        deck = middle.take_bottom(_DECK, 0)
        with self.board.drawn(ui, middle.rest, lambda _: self.playback.animations.skip()) as pen:
            if self._comparison:
                self._comparison.draw_board(pen)
                goal_overlay(self._comparison.position).explain(pen, self.board.pointer(ui))
            else:
                self.draw_field(pen, CounterMarks())
        chart = ChanceChart(self.review, self._side, self.playback, self._show)
        chart.draw(
            ui, draw_playback_buttons(ui, deck, self.playback), self._comparison.west if self._comparison else None
        )
        self._draw_turns(ui, left)
        tour = _KeyMomentButtons(self.review.key_moments(self._side), self._chosen, self.cursor.at)
        tour.draw(ui, right.take_bottom(theme.MAIN_BUTTON), self._show)
        if self._comparison:
            self._draw_comparison(ui, right, self._comparison)
        else:
            self._draw_overview(ui, right)

    def _draw_turns(self, ui: Canvas, column: Column) -> None:
        position = (self._comparison or self.cursor).position
        if unit := pointing_at(self.board, position.forces, self.board.pointer(ui)).unit:
            whose = unit.side.label, side_style(unit).sized(14)
            unit_card(ui, column.take_bottom(_UNIT_CARD), unit.creature, unit.side, [whose])
        # A mistake is shown at the place before its order.
        TurnList(self.review, self._go_to, self._show).draw(ui, column, self.cursor.at + bool(self._comparison))

    def _draw_overview(self, ui: Canvas, column: Column) -> None:
        review = self.review
        self.draw_play_on(ui, column.take_bottom(theme.BUTTON, 12), ButtonStyle.PLAIN)
        title(ui, column, "Review")
        prose(ui, column, f"{status_words(self.cursor.record.position)}.")
        for cell, side in zip(split(column.take(34, 10), 2, 6), Side, strict=True):
            name, look = (
                review.record.setup.name_of(side),
                ButtonStyle.ACCENT if side is self._side else ButtonStyle.PLAIN,
            )
            keys, tip = "" if side is self._side else "V", f"Review it from {name}'s side"
            button(ui, cell, name, partial(self._take_side, side), keys, look, name=f"Side: {side}", tip=tip)
        if not review.is_complete:
            draw_progress(ui, column, review)
        if review.is_charted:
            with scrolled(ui, "Overview", column.rest) as rows:
                draw_chance_breakdown(ui, rows, review, self._side)
                cards = MomentCards(review, self._chosen, self._show)
                cards.draw_mistakes(ui, rows, self._side)
                cards.draw_turning_points(ui, rows)

    def _draw_comparison(self, ui: Canvas, column: Column, comparison: Comparison) -> None:
        tip = "A new battle branches off here with fresh dice. This one stays as it is."
        better, own = split(column.take_bottom(theme.BUTTON, 6), [2, 3], 6)
        button(
            ui, better, "Try it", partial(self._try, comparison.mistake, follow=True), "T", ButtonStyle.ACCENT, tip=tip
        )
        button(ui, own, "Try your own way", partial(self._try, comparison.mistake, follow=False), "P", tip=tip)
        close = FRect(column.left + column.width - 34, column.top, 34, 34)
        icon_button(ui, close, "cross", "Back to the overview", partial(self._go_to, self.cursor.at), "Esc")
        comparison.draw_panel(ui, column)

    def _take_side(self, side: Side) -> None:
        self._side = side

    def _go_to(self, place: int) -> None:
        self._chosen = self._comparison = None
        self.playback.go_to(place)

    def _show(self, moment: KeyMoment) -> None:
        self._go_to(_places_of(moment).start)
        self._chosen = moment
        if isinstance(moment, Mistake):
            self._comparison = Comparison(self.cursor.record.setup, moment)
            if hexes := self._comparison.hexes:
                self.board.camera.frame(hexes)
        else:
            self.playback.play_between(moment.start, moment.end)

    def _try(self, mistake: Mistake, *, follow: bool) -> None:
        """The player takes the side that erred, and rolls any attack."""
        branch, orders = self.branch(), (*mistake.better.orders, *mistake.then)
        branch.reseat(mistake.side, Seat.PERSON)
        is_left_to_the_player = any(isinstance(order, Attack | End) for order in orders)
        for order in orders if follow and not is_left_to_the_player else ():
            branch.play(order)
        self.app.navigation.begin_branch(branch)
        if follow and is_left_to_the_player:
            self.app.messages.tell(f"{wording.course_words(mistake, mistake.better)[0]}.")
        elif follow:
            self.app.messages.tell("The better course is on the board. Play on from here.")


_WORTH_SHOWING = 0.01
"""Of progress. Each review that is shown has its chart drawn anew."""


class _BackgroundReview:
    """Makes a review off the window's loop."""

    def __init__(self, record: Record, yield_to_frames: Callable[[], None]) -> None:
        self.review = self._latest = Review(record, opening=0.5)
        """As far as it has come. It changes only in `update`."""
        self._yield_to_frames, self._stopped = yield_to_frames, threading.Event()
        self._work: Future[None] | None = run_in_background(partial(self._run, record.copy()))

    def update(self) -> bool:
        """True if the review has grown."""
        if (work := self._work) and work.done():
            self._work = None
            work.result()
        shown, self.review = self.review, self._latest
        return self.review is not shown

    def stop(self) -> None:
        self._stopped.set()
        self._work = None

    def _run(self, record: Record) -> None:
        for review in reviewing(record, self._pause):
            if review.is_complete or review.progress >= self._latest.progress + _WORTH_SHOWING:
                self._latest = review

    def _pause(self) -> None:
        self._yield_to_frames()
        if self._stopped.is_set():
            raise CancelledError


def _places_of(moment: KeyMoment) -> range:
    return range(moment.at, moment.at + 1) if isinstance(moment, Mistake) else range(moment.start, moment.end + 1)


class _KeyMomentButtons:
    def __init__(self, moments: Sequence[KeyMoment], chosen: KeyMoment | None, place: int) -> None:
        self._moments = moments
        if chosen and chosen in moments:
            at = moments.index(chosen)
            self._earlier, self._later = moments[:at], moments[at + 1 :]
        else:
            passed = sum(_places_of(each)[-1] < place for each in moments)
            self._earlier, self._later = moments[:passed], moments[passed:]

    def draw(self, ui: Canvas, row: FRect, show: Callable[[KeyMoment], object]) -> None:
        """After the last moment it starts again."""
        earlier, coming = self._earlier, self._later or self._moments
        back, on = cut_left(row, row.height, 6)
        none = not earlier and "No key moment comes before this."
        icon_button(ui, back, "left 1", "Previous key moment", lambda: show(earlier[-1]), "Shift+N", none)
        label = "First key moment" if coming == self._moments else "Next key moment"
        none = not coming and "No key moment has been found."
        button(ui, on, label, lambda: show(coming[0]), "N", ButtonStyle.MAIN, why_not=none, name="Next key moment")
