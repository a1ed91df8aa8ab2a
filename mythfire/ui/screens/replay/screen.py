"""The replay viewer. It changes only its record's comments, so a live battle can lend it one."""

from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.record import Record
from mythfire.battle.text.chronicle import opening_words
from mythfire.battle.transcript import army_lines, log_lines
from mythfire.common.background_task import run_in_background
from mythfire.common.words import counted, one_line
from mythfire.files.sharing.packing import battle_parcel
from mythfire.files.storage.folders import home, named_path
from mythfire.play.commenting import CommentKeeper
from mythfire.play.matches.roster import why_not_review
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.view import pointing_at
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.labels import heading, title
from mythfire.ui.kit.layout import Column, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome, unit_card
from mythfire.ui.parts.chronicle_list import draw_short_entry
from mythfire.ui.parts.dialogs import CANCEL, Dialog
from mythfire.ui.parts.file_actions import save_file
from mythfire.ui.parts.pictures import CaptionedBoard, as_png, picture_of_battle
from mythfire.ui.parts.playback.controls import HEIGHT, draw_playback_controls
from mythfire.ui.parts.playback.player import Playback
from mythfire.ui.parts.playback.screen import PlaybackScreen
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.sharing.exporting import export_button
from mythfire.ui.parts.unit_card import InspectedUnit
from mythfire.ui.screens.replay.comment_panel import CommentPanel
from mythfire.ui.screens.replay.summary_dialog import SummaryDialog

_DIMMED = 0.55


class ReplayScreen(PlaybackScreen):
    def __init__(
        self, app: App, record: Record, keeper: CommentKeeper | None, *, at: int = 0, recap_until: int | None = None
    ) -> None:
        """With `recap_until` it plays to that place and closes, unless the player takes over.

        Without a `keeper`, no comment can be written.
        """
        super().__init__(app, record, at)
        self._comments = CommentPanel(app, self.playback, self.board, keeper)
        self._chronicle = _ChroniclePanel(self.playback)
        self._inspected_unit = InspectedUnit(self.cursor.position)
        self._pinned = ""
        self._is_recap = recap_until is not None
        if recap_until is not None:
            self.playback.play_between(at, recap_until)

    def unsaved_work(self) -> str:
        return self._comments.unsaved_work()

    def on_close(self) -> None:
        self._comments.finish_writing()

    def update(self, seconds: float) -> bool:
        self._is_recap &= self.playback.is_playing
        is_busy = super().update(seconds)
        if self._is_recap and not self.playback.is_playing:
            self.app.pop()
        return is_busy

    def draw(self, ui: Canvas) -> None:
        position = self.cursor.position
        left, rest = chrome.left_panel(ui, self.draw_top_bar(ui))
        right, rest = chrome.right_panel(ui, rest)
        middle = Column(rest)
        controls = middle.take_bottom(HEIGHT, 0)
        writer = self._comments.writer
        handlers = (writer.click, writer.drag, writer.drop) if writer else (self._click,)
        with self.board.drawn(ui, middle.rest, *handlers) as pen:
            self.draw_field(pen, CounterMarks([self._pinned]))
            self._comments.draw_arrows(pen)
        board_controls = len(ui.controls)
        draw_playback_controls(ui, controls, self.playback)
        pointed = pointing_at(self.board, position.forces, self.board.pointer(ui)).unit
        inspected = self._inspected_unit.of(position, pointed or position.forces.get(self._pinned))
        unit_card.draw_unit_in_play(ui, unit_card.take_card_area(left), position, inspected)
        self._chronicle.draw(ui, left)
        if writer:
            # The replay stands still under a comment that is being written.
            del ui.controls[board_controls:]
            ui.shade(controls, _DIMMED)
            self._comments.draw_writer(ui, right, writer)
        else:
            self._draw_panel(ui, right)

    def _draw_panel(self, ui: Canvas, column: Column) -> None:
        cursor = self.cursor
        review, play_on = split(column.take_bottom(theme.BUTTON + 4), [2, 3], 6)
        tip = "The chance to win, the turning points and the better moves"
        button(
            ui,
            review,
            "Review",
            partial(self.app.navigation.show_review, cursor.record, cursor.at),
            "R",
            ButtonStyle.ACCENT,
            tip=tip,
            why_not=why_not_review(cursor.record),
        )
        self.draw_play_on(ui, play_on, ButtonStyle.ACCENT)
        summary, picture, text = split(column.take_bottom(36, 6), 3, 6)
        button(ui, summary, "Summary", self._show_summary, "U")
        button(ui, picture, "Save picture", self._export_picture, tip="This position as a PNG file")
        button(
            ui, text, "Save text", self._export_text, tip="The armies, the chronicle and the comments as a text file"
        )
        self._comments.draw_buttons(ui, column)
        if not (self.moment.rolls or self._comments.in_view or self.board.camera.shows_all):
            field = Column(column.take_bottom(220, 12))
            heading(ui, field, "Field")
            draw_minimap(ui, field.rest, self.board, cursor.position.forces, cursor.position)
        title(ui, column, cursor.record.setup.title or "Replay")
        place, export = cut_right(column.take(28), 96, 8)
        start = f"Before the first of {counted(cursor.end, 'order')}"
        ui.fitted_text(
            f"Order {cursor.at} of {cursor.end}" if cursor.at else start, place.midleft, theme.NOTE, place.width
        )
        export_button(ui, self.app, export, partial(battle_parcel, cursor.record))
        with scrolled(ui, "Moment", column.rest) as rows:
            self._comments.draw_cards(ui, rows)
            self.moment.draw_details(ui, rows)

    def _click(self, press: Press) -> None:
        """Keeps a unit's card in view while the replay moves on."""
        self.playback.animations.skip()
        unit = pointing_at(self.board, self.cursor.position.forces, press.at).unit
        self._pinned = unit.id if unit and unit.id != self._pinned else ""

    def _show_summary(self) -> None:
        self.app.push(SummaryDialog(self.app, self.cursor.record, self.playback.go_to))

    def _export(self, what: str, ending: str, content: str | bytes) -> None:
        name = f"{(self.cursor.record.setup.title or 'Battle')[:40]}, {what}"
        save_file(self.app, named_path(home() / "exports", name, ending), content)

    def _export_picture(self) -> None:
        keep = partial(self._export, f"order {self.cursor.at}", ".png")
        self.app.push(ExportDialog(self.app, picture_of_battle(self.cursor.record, self.cursor.at), keep))

    def _export_text(self) -> None:
        record = self.cursor.record
        lines = [
            one_line(record.setup.title or "Battle"),
            "",
            *army_lines(record),
            "",
            *log_lines(record, with_orders=False),
            "",
        ]
        self._export("chronicle", ".txt", "\n".join(lines))


_ROW = 42


class _ChroniclePanel:
    """Rows are equally tall, so only those in view are worded, however long the battle."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._followed = -1

    def draw(self, ui: Canvas, column: Column) -> None:
        cursor = self._playback.cursor
        heading(ui, column, "Chronicle")
        area = column.rest
        self._follow(ui, area)
        with scrolled(ui, "Chronicle", area) as rows:
            first = max(0, int((area.top - rows.top) // _ROW) - 1)
            for line in range(first, min(len(cursor.lines) + 1, first + int(area.height // _ROW) + 4)):
                self._draw_line(ui, FRect(rows.left, rows.top + line * _ROW, rows.width, _ROW - 2), line)
            rows.skip((len(cursor.lines) + 1) * _ROW + theme.GAP)

    def _follow(self, ui: Canvas, area: FRect) -> None:
        cursor, scroll = self._playback.cursor, ui.scrolls.get("Chronicle")
        if scroll is None:
            ui.is_stale = True
        elif self._followed != cursor.at:
            self._followed = cursor.at
            top = area.top - scroll.offset + _ROW * bisect_right(cursor.lines, (cursor.at + 1, -1))
            scroll.reveal(FRect(area.left, top - _ROW, area.width, 3 * _ROW))

    def _draw_line(self, ui: Canvas, row: FRect, line: int) -> None:
        cursor = self._playback.cursor
        at, index = cursor.lines[line - 1] if line else (0, 0)
        entry = cursor.entries(at)[index] if line else None
        control = Control(f"Line {line}", row, partial(self._playback.go_to, at), tip=str(entry or ""))
        if ui.add(control) or at == cursor.at:
            ui.box(row, palette.CARD, palette.GOLD if at == cursor.at else None)
        ui.focus_ring(control)
        if entry:
            draw_short_entry(ui, inset(row, 5, 2), entry)
        else:
            ui.fitted_text(opening_words(cursor.record.setup), (row.left + 8, row.centery), theme.NOTE, row.width - 16)


_PAINTING_SECONDS = 0.04


class ExportDialog(Dialog):
    """Saving a position as a picture takes seconds, so the window goes on answering meanwhile."""

    def __init__(self, app: App, picture: CaptionedBoard, keep: Callable[[bytes], object]) -> None:
        super().__init__(app)
        self._picture, self._keep = picture, keep
        self._png: Future[bytes] | None = None

    def update(self, seconds: float) -> bool:
        if self._png is None and not self._picture.work(_PAINTING_SECONDS):
            self._png = run_in_background(partial(as_png, self._picture.finished()))
        if self._png and self._png.done() and self.app.screens[-1] is self:
            self.close(partial(self._keep, self._png.result()))
        return True

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Drawing the picture…")
        self.answers(ui, column, [CANCEL])
