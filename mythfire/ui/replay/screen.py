"""The replay viewer. It only reads its record, so a live battle can lend it one."""

from functools import partial

from mythfire.battle.record import Record
from mythfire.battle.transcript import log_lines
from mythfire.common.words import counted, one_line
from mythfire.files.storage.folders import home, named_path
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.pieces import Marks
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.picture import sheet_of_battle
from mythfire.ui.replay import transport
from mythfire.ui.replay.chronicle_panel import ChroniclePanel
from mythfire.ui.replay.exporting import ExportDialog
from mythfire.ui.replay.summary_dialog import SummaryDialog
from mythfire.ui.replay.viewer import Viewer
from mythfire.ui.scene import inspector
from mythfire.ui.scene.pointing import Inspection, pointing_at
from mythfire.ui.screen import App
from mythfire.ui.storing import store


class ReplayScreen(Viewer):
    def __init__(self, app: App, record: Record, *, at: int = 0, recap_until: int | None = None) -> None:
        """With `recap_until` it plays to that place and closes, unless the player takes over."""
        super().__init__(app, record, at)
        self._chronicle = ChroniclePanel(self.projector)
        self._inspection = Inspection(self.reel.position)
        self._pinned = ""
        self._is_recap = recap_until is not None
        if recap_until is not None:
            self.projector.play_between(at, recap_until)

    def update(self, seconds: float) -> bool:
        self._is_recap &= self.projector.is_playing
        is_busy = super().update(seconds)
        if self._is_recap and not self.projector.is_playing:
            self.app.pop()
        return is_busy

    def draw(self, ui: Canvas) -> None:
        position = self.reel.position
        left, rest = chrome.left_panel(ui, self.draw_top_bar(ui))
        right, rest = chrome.right_panel(ui, rest)
        middle = Column(rest)
        controls = middle.take_bottom(transport.HEIGHT, 0)
        with self.board.drawn(ui, middle.rest, self._click) as pen:
            self.draw_field(pen, Marks([self._pinned]))
        transport.draw_transport(ui, controls, self.projector)
        pointed = pointing_at(self.board, position.forces, self.board.pointer(ui)).unit
        inspected = self._inspection.of(position, pointed or position.forces.by_id.get(self._pinned))
        inspector.draw_card(ui, inspector.take_card_area(left), position, inspected)
        self._chronicle.draw(ui, left)
        self._draw_panel(ui, right)

    def _draw_panel(self, ui: Canvas, column: Column) -> None:
        reel = self.reel
        review, play_on = split(column.take_bottom(theme.BUTTON + 4), [2, 3], 6)
        tip = "The chance to win, the turning points and the better moves"
        button(
            ui,
            review,
            "Review",
            partial(self.app.navigation.show_review, reel.record, reel.at),
            "R",
            Look.ACCENT,
            tip=tip,
        )
        self.draw_play_on(ui, play_on, Look.ACCENT)
        summary, picture, text = split(column.take_bottom(36), 3, 6)
        button(ui, summary, "Summary", self._show_summary, "U")
        button(ui, picture, "Save picture", self._export_picture, tip="This position as a PNG file")
        button(ui, text, "Save text", self._export_text, tip="The whole chronicle as a text file")
        if not self.moment.rolls and not self.board.camera.shows_all:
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
            self.moment.draw_details(ui, rows)

    def _click(self, press: Press) -> None:
        """Keeps a unit's card in view while the replay moves on."""
        self.projector.stage.skip()
        unit = pointing_at(self.board, self.reel.position.forces, press.at).unit
        self._pinned = unit.id if unit and unit.id != self._pinned else ""

    def _show_summary(self) -> None:
        self.app.push(SummaryDialog(self.app, self.reel.record, self.projector.go_to))

    def _export(self, what: str, ending: str, content: str | bytes) -> None:
        name = f"{(self.reel.record.setup.title or 'Battle')[:40]}, {what}"
        store(self.app, named_path(home() / "exports", name, ending), content)

    def _export_picture(self) -> None:
        keep = partial(self._export, f"order {self.reel.at}", ".png")
        self.app.push(ExportDialog(self.app, sheet_of_battle(self.reel.record, self.reel.at), keep))

    def _export_text(self) -> None:
        record = self.reel.record
        lines = [one_line(record.setup.title or "Battle"), *log_lines(record, with_orders=False), ""]
        self._export("chronicle", ".txt", "\n".join(lines))
