"""What the replay and the review share: a board that shows any place of a record, which it only reads."""

from pygame import FRect

from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.play.dice import fresh_dice
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_right
from mythfire.ui.parts import chrome, players
from mythfire.ui.parts.phase_track import draw_phase_track
from mythfire.ui.replay.moment import Moment
from mythfire.ui.replay.projector import Projector
from mythfire.ui.replay.reel import Reel
from mythfire.ui.scene import stage_view
from mythfire.ui.scene.stage import PACES
from mythfire.ui.screen import App, Screen


class Viewer(Screen):
    def __init__(self, app: App, record: Record, at: int) -> None:
        super().__init__(app)
        self.reel = Reel(record)
        self.board = BoardView(record.setup.board, record.position.ever_fielded())
        self.projector = Projector(self.reel, self.board.camera, app.speaker)
        self.projector.go_to(at)
        self.board.camera.frame(unit.hex for unit in self.reel.position.ever_fielded())
        self._moment = Moment(self.reel)

    @property
    def tables(self) -> Tables:
        return self.reel.record.setup.tables

    @property
    def moment(self) -> Moment:
        if self._moment.at != self.reel.at:
            self._moment = Moment(self.reel)
            # What is animated, the projector follows.
            if (hexes := self._moment.hexes) and not self.projector.stage.beat:
                self.board.camera.reveal(hexes)
        return self._moment

    def update(self, seconds: float) -> bool:
        is_animated = bool(PACES[self.app.settings.animation])
        is_busy = self.app.screens[-1] is self and self.projector.update(seconds, is_animated=is_animated)
        return self.board.update() or is_busy

    def draw_top_bar(self, ui: Canvas) -> FRect:
        """Gives the rest of the window."""
        bar, rest = chrome.top_bar(ui)
        track, back = cut_right(bar, 124, 16)
        draw_phase_track(ui, track, self.reel.position)
        button(ui, back, "Back", self.app.pop, "Esc", icon="back")
        return rest

    def draw_field(self, pen: Pen, marks: Marks) -> None:
        position, stage, moment = self.reel.position, self.projector.stage, self.moment
        if not stage.beat:
            moment.draw_under(pen)
        pieces = stage_view.draw_units(pen, position, stage, marks)
        if not stage.beat:
            moment.draw_over(pen)
        players.draw_players(pen.ui, pen.camera.area, position, self.reel.record.setup_at(self.reel.at), pen.keep_clear)
        stage_view.draw_happening(pen, stage, pieces)

    def draw_play_on(self, ui: Canvas, rect: FRect, look: Look) -> None:
        over = self.reel.position.outcome and "The battle is over here. Step back first."
        tip = "A new battle branches off with fresh dice. This one stays as it is."
        button(ui, rect, "Play on from here", self._play_on, "P", look, tip=tip, why_not=over)

    def branch(self) -> Record:
        record = self.reel.record
        title = f"{record.setup.title or 'Battle'}, from turn {self.reel.position.turn}"
        branch = record.branch(self.reel.at, None, title)
        branch.dice = fresh_dice
        branch.take_up()
        return branch

    def _play_on(self) -> None:
        self.app.navigation.begin_branch(self.branch())
