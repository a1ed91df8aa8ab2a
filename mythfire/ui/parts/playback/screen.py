"""What the replay and the review share: a board that shows any place of a record, which it only reads."""

from pygame import FRect

from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.play.dice import fresh_dice
from mythfire.ui.board.animation import drawing
from mythfire.ui.board.animation.queue import PACES
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_right
from mythfire.ui.parts import battle_status, chrome
from mythfire.ui.parts.battle_status import draw_phase_track
from mythfire.ui.parts.playback.cursor import RecordCursor
from mythfire.ui.parts.playback.order_details import OrderDetails
from mythfire.ui.parts.playback.player import Playback
from mythfire.ui.parts.screen import App, Screen


class PlaybackScreen(Screen):
    def __init__(self, app: App, record: Record, at: int) -> None:
        super().__init__(app)
        self.cursor = RecordCursor(record)
        self.board = BoardView(record.setup.board, record.position.ever_fielded())
        self.playback = Playback(self.cursor, self.board.camera, app.speaker)
        self.playback.go_to(at)
        self.board.camera.frame(
            [*(unit.hex for unit in self.cursor.position.ever_fielded()), *goal_overlay(self.cursor.position).hexes]
        )
        self._moment = OrderDetails(self.cursor)

    @property
    def tables(self) -> Tables:
        return self.cursor.record.setup.tables

    @property
    def moment(self) -> OrderDetails:
        if self._moment.at != self.cursor.at:
            self._moment = OrderDetails(self.cursor)
            # What is animated, the playback follows.
            if (hexes := self._moment.hexes) and not self.playback.animations.current:
                self.board.camera.reveal(hexes)
        return self._moment

    def update(self, seconds: float) -> bool:
        is_animated = bool(PACES[self.app.settings.animation])
        is_busy = self.app.screens[-1] is self and self.playback.update(seconds, is_animated=is_animated)
        return self.board.update() or is_busy

    def draw_top_bar(self, ui: Canvas) -> FRect:
        """Gives the rest of the window."""
        bar, rest = chrome.top_bar(ui)
        track, back = cut_right(bar, 124, 16)
        draw_phase_track(ui, track, self.cursor.position)
        button(ui, back, "Back", self.app.pop, "Esc", icon="back")
        return rest

    def draw_field(self, pen: Pen, marks: CounterMarks) -> None:
        position, animations, moment = self.cursor.position, self.playback.animations, self.moment
        goals = goal_overlay(position)
        goals.draw(pen)
        if not animations.current:
            moment.draw_under(pen)
        counters = drawing.draw_units(pen, position, animations, marks)
        if not animations.current:
            moment.draw_over(pen)
        battle_status.draw_players(
            pen.ui, pen.camera.area, position, self.cursor.record.setup_at(self.cursor.at), pen.keep_clear
        )
        goals.explain(pen, self.board.pointer(pen.ui))
        drawing.draw_effects(pen, animations, counters)

    def draw_play_on(self, ui: Canvas, rect: FRect, look: ButtonStyle) -> None:
        over = self.cursor.position.outcome and "The battle is over here. Step back first."
        tip = "A new battle branches off with fresh dice. This one stays as it is."
        button(ui, rect, "Play on from here", self._play_on, "P", look, tip=tip, why_not=over)

    def branch(self) -> Record:
        record = self.cursor.record
        title = f"{record.setup.title or 'Battle'}, from turn {self.cursor.position.turn}"
        branch = record.branch(self.cursor.at, None, title)
        branch.dice = fresh_dice
        branch.take_up()
        return branch

    def _play_on(self) -> None:
        self.app.navigation.begin_branch(self.branch())
