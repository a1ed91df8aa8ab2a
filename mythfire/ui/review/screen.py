"""The review: a replay that is driven by the chart of the chance to win, and by the battle's key moments."""

from functools import partial

from pygame import FRect

from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment, Review
from mythfire.battle.model.orders import Attack, End
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.chronicle import status_words
from mythfire.ui.board.pieces import Marks
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.parts.unit_row import side_style
from mythfire.ui.replay.transport import draw_deck
from mythfire.ui.replay.viewer import Viewer
from mythfire.ui.review.analyst import Analyst
from mythfire.ui.review.chart import Chart
from mythfire.ui.review.comparison import Comparison
from mythfire.ui.review.overview import MomentCards, draw_account, draw_progress
from mythfire.ui.review.tour import Tour, places_of
from mythfire.ui.review.turn_list import TurnList
from mythfire.ui.scene.pointing import pointing_at
from mythfire.ui.screen import App

_DECK = 236
_UNIT_CARD = 324


class ReviewScreen(Viewer):
    def __init__(self, app: App, record: Record, at: int) -> None:
        super().__init__(app, record, at)
        self._analyst = Analyst(record, app.wait_for_frame)
        self._side = wording.point_of_view(record)
        self._chosen: KeyMoment | None = None
        self._comparison: Comparison | None = None

    @property
    def review(self) -> Review:
        return self._analyst.review

    def update(self, seconds: float) -> bool:
        return self._analyst.update() | super().update(seconds)

    def on_close(self) -> None:
        self._analyst.stop()

    def draw(self, ui: Canvas) -> None:
        if self._chosen and self.reel.at not in places_of(self._chosen):
            self._chosen = self._comparison = None
        left, rest = chrome.left_panel(ui, self.draw_top_bar(ui))
        right, rest = chrome.right_panel(ui, rest)
        middle = Column(rest)
        deck = middle.take_bottom(_DECK, 0)
        with self.board.drawn(ui, middle.rest, lambda _: self.projector.stage.skip()) as pen:
            if self._comparison:
                self._comparison.draw_board(pen)
            else:
                self.draw_field(pen, Marks())
        chart = Chart(self.review, self._side, self.projector, self._show)
        chart.draw(ui, draw_deck(ui, deck, self.projector), self._comparison.west if self._comparison else None)
        self._draw_turns(ui, left)
        tour = Tour(self.review.key_moments(self._side), self._chosen, self.reel.at)
        tour.draw(ui, right.take_bottom(theme.MAIN_BUTTON), self._show)
        if self._comparison:
            self._draw_comparison(ui, right, self._comparison)
        else:
            self._draw_overview(ui, right)

    def _draw_turns(self, ui: Canvas, column: Column) -> None:
        position = (self._comparison or self.reel).position
        if unit := pointing_at(self.board, position.forces, self.board.pointer(ui)).unit:
            whose = unit.side.label, side_style(unit).sized(14)
            unit_card(ui, column.take_bottom(_UNIT_CARD), unit.creature, unit.side, [whose])
        # A mistake is shown at the place before its order.
        TurnList(self.review, self._go_to, self._show).draw(ui, column, self.reel.at + bool(self._comparison))

    def _draw_overview(self, ui: Canvas, column: Column) -> None:
        review = self.review
        self.draw_play_on(ui, column.take_bottom(theme.BUTTON, 12), Look.PLAIN)
        title(ui, column, "Review")
        prose(ui, column, f"{status_words(self.reel.record.position)}.")
        for cell, side in zip(split(column.take(34, 10), 2, 6), Side, strict=True):
            name, look = review.record.setup.name_of(side), Look.ACCENT if side is self._side else Look.PLAIN
            keys, tip = "" if side is self._side else "V", f"Review it from {name}'s side"
            button(ui, cell, name, partial(self._take_side, side), keys, look, name=f"Side: {side}", tip=tip)
        if not review.is_complete:
            draw_progress(ui, column, review)
        if review.is_charted:
            with scrolled(ui, "Overview", column.rest) as rows:
                draw_account(ui, rows, review, self._side)
                cards = MomentCards(review, self._chosen, self._show)
                cards.draw_mistakes(ui, rows, self._side)
                cards.draw_turning_points(ui, rows)

    def _draw_comparison(self, ui: Canvas, column: Column, comparison: Comparison) -> None:
        tip = "A new battle branches off here with fresh dice. This one stays as it is."
        better, own = split(column.take_bottom(theme.BUTTON, 6), [2, 3], 6)
        button(ui, better, "Try it", partial(self._try, comparison.mistake, follow=True), "T", Look.ACCENT, tip=tip)
        button(ui, own, "Try your own way", partial(self._try, comparison.mistake, follow=False), "P", tip=tip)
        close = FRect(column.left + column.width - 34, column.top, 34, 34)
        icon_button(ui, close, "cross", "Back to the overview", partial(self._go_to, self.reel.at), "Esc")
        comparison.draw_panel(ui, column)

    def _take_side(self, side: Side) -> None:
        self._side = side

    def _go_to(self, place: int) -> None:
        self._chosen = self._comparison = None
        self.projector.go_to(place)

    def _show(self, moment: KeyMoment) -> None:
        self._go_to(places_of(moment).start)
        self._chosen = moment
        if isinstance(moment, Mistake):
            self._comparison = Comparison(self.reel.record.setup, moment)
            if hexes := self._comparison.hexes:
                self.board.camera.frame(hexes)
        else:
            self.projector.play_between(moment.start, moment.end)

    def _try(self, mistake: Mistake, *, follow: bool) -> None:
        """The player takes the side that erred, and rolls any attack."""
        branch, orders = self.branch(), (*mistake.better.orders, *mistake.then)
        branch.reseat(mistake.side, Seat.PERSON)
        is_left_to_the_player = any(isinstance(order, Attack | End) for order in orders)
        for order in orders if follow and not is_left_to_the_player else ():
            branch.play(order)
        self.app.navigation.begin_branch(branch)
        if follow and is_left_to_the_player:
            self.app.hints.tell(f"{wording.course_words(mistake, mistake.better)[0]}.")
        elif follow:
            self.app.hints.tell("The better course is on the board. Play on from here.")
