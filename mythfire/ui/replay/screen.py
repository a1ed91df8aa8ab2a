"""The replay viewer. It only reads its record, so a live battle can lend it one."""

from pygame import FRect

from mythfire.files.folders import home
from mythfire.files.log import log_lines
from mythfire.files.names import named_path
from mythfire.rules.record import Record
from mythfire.rules.tables import Tables
from mythfire.rules.words import counted, one_line
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.pieces import Marks
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_right, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome, players
from mythfire.ui.parts.phase_track import draw_phase_track
from mythfire.ui.picture import as_png, picture_of_battle
from mythfire.ui.replay import transport
from mythfire.ui.replay.chronicle_panel import ChroniclePanel
from mythfire.ui.replay.moment import Moment
from mythfire.ui.replay.projector import Projector
from mythfire.ui.replay.reel import Reel
from mythfire.ui.replay.summary_dialog import SummaryDialog
from mythfire.ui.scene import inspector, stage_view
from mythfire.ui.scene.pointing import Inspection, pointing_at
from mythfire.ui.scene.stage import PACES
from mythfire.ui.screen import Screen
from mythfire.ui.storing import store


class ReplayScreen(Screen):
    def __init__(self, app: App, record: Record, *, at: int = 0, recap_until: int | None = None) -> None:
        """With `recap_until` it plays to that place and closes, unless the player takes over."""
        super().__init__(app)
        self.reel = Reel(record)
        self.board = BoardView(record.setup.board)
        self._projector = Projector(self.reel)
        self._projector.go_to(at)
        self.board.camera.frame(unit.hex for unit in self.reel.position.ever_fielded())
        self._chronicle = ChroniclePanel(self._projector)
        self._moment = Moment(self.reel)
        self._inspection = Inspection(self.reel.position)
        self._pinned = ""
        self._recap_until = recap_until
        if recap_until is not None:
            self._projector.stop_at = recap_until
            self._projector.play_or_pause()

    @property
    def tables(self) -> Tables:
        return self.reel.record.setup.tables

    def update(self, seconds: float) -> bool:
        projector, is_on_top = self._projector, self.app.screens[-1] is self
        if not projector.is_playing:
            self._recap_until, projector.stop_at = None, self.reel.end
        is_busy = is_on_top and projector.update(seconds, is_animated=bool(PACES[self.app.settings.animation]))
        if self._recap_until is not None and not projector.is_playing:
            self.app.pop()
        return self.board.update() or is_busy

    def draw(self, ui: Canvas) -> None:
        position = self.reel.position
        if self._moment.at != self.reel.at:
            self._moment = Moment(self.reel)
            if hexes := self._moment.hexes:
                self.board.camera.reveal(hexes)
        bar, rest = chrome.top_bar(ui)
        track, back = cut_right(bar, 124, 16)
        draw_phase_track(ui, track, position)
        button(ui, back, "Back", self.app.pop, "Esc", icon="back")
        left, rest = chrome.left_panel(ui, rest)
        right, rest = chrome.right_panel(ui, rest)
        middle = Column(rest)
        controls = middle.take_bottom(transport.HEIGHT, 0)
        self._draw_board(ui, middle.rest)
        transport.draw_transport(ui, controls, self._projector)
        pointed = pointing_at(self.board, position.forces, self.board.pointer(ui)).unit
        inspector.draw_card(
            ui, left, position, self._inspection.of(position, pointed or position.forces.by_id.get(self._pinned))
        )
        self._chronicle.draw(ui, left)
        self._draw_panel(ui, right)

    def _draw_board(self, ui: Canvas, area: FRect) -> None:
        position, stage = self.reel.position, self._projector.stage
        with self.board.drawn(ui, area, self._click) as pen:
            if not stage.beat:
                self._moment.draw_under(pen)
            pieces = stage_view.draw_units(pen, position, stage, Marks([self._pinned]))
            if not stage.beat:
                self._moment.draw_over(pen)
            players.draw_players(ui, area, position, self.reel.record.setup)
            stage_view.draw_happening(pen, stage, pieces)

    def _draw_panel(self, ui: Canvas, column: Column) -> None:
        reel, over = self.reel, self.reel.position.outcome and "The battle is over here. Step back first."
        tip = "A new battle branches off with fresh dice. This one stays as it is."
        button(
            ui,
            column.take_bottom(theme.BUTTON + 4),
            "Play on from here",
            self._branch,
            "P",
            Look.ACCENT,
            tip=tip,
            why_not=over,
        )
        summary, picture, text = split(column.take_bottom(36), 3, 6)
        button(ui, summary, "Summary", self._show_summary, "U")
        button(ui, picture, "Save picture", self._export_picture, tip="This position as a PNG file")
        button(ui, text, "Save text", self._export_text, tip="The whole chronicle as a text file")
        if not self._moment.rolls and not self.board.camera.shows_all:
            field = Column(column.take_bottom(220, 12))
            heading(ui, field, "Field")
            draw_minimap(ui, field.rest, self.board, reel.position.forces)
        title(ui, column, reel.record.setup.title or "Replay")
        prose(
            ui,
            column,
            f"Order {reel.at} of {reel.end}" if reel.at else f"Before the first of {counted(reel.end, 'order')}",
        )
        with scrolled(ui, "Moment", column.rest) as rows:
            self._moment.draw_details(ui, rows)

    def _click(self, press: Press) -> None:
        """Keeps a unit's card in view while the replay moves on."""
        self._projector.stage.skip()
        unit = pointing_at(self.board, self.reel.position.forces, press.at).unit
        self._pinned = unit.id if unit and unit.id != self._pinned else ""

    def _show_summary(self) -> None:
        self.app.push(SummaryDialog(self.app, self.reel.record, self._projector.go_to))

    def _branch(self) -> None:
        record = self.reel.record
        title = f"{record.setup.title or 'Battle'}, from turn {self.reel.position.turn}"
        routes.fight(self.app, record.branch(self.reel.at, routes.new_seed(), title), keep_at_once=True)

    def _export(self, what: str, ending: str, content: str | bytes) -> None:
        name = f"{(self.reel.record.setup.title or 'Battle')[:40]}, {what}"
        store(self.app, named_path(home() / "exports", name, ending), content)

    def _export_picture(self) -> None:
        self._export(f"order {self.reel.at}", ".png", as_png(picture_of_battle(self.reel.record, self.reel.at)))

    def _export_text(self) -> None:
        record = self.reel.record
        lines = [one_line(record.setup.title or "Battle"), *log_lines(record, with_orders=False), ""]
        self._export("chronicle", ".txt", "\n".join(lines))
