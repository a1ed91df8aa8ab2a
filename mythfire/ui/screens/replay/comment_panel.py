"""A replay's comments: reading them, jumping between them, and writing or removing one."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.comments import Arrow, Comment
from mythfire.common import limits
from mythfire.common.words import counted
from mythfire.play.commenting import CommentKeeper
from mythfire.ui.board.comment_arrows import draw_comment_arrows
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BOARD, BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card, icon_button
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_right, inset, split
from mythfire.ui.kit.text_box import text_area
from mythfire.ui.parts.playback.player import Playback
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.replay.comment_writer import TEXT_BOX, CommentWriter

_SECONDS_TO_NOTICE, _SECONDS_AN_ARROW = 2.0, 0.5
_BYTES_READ_A_SECOND = 17
"""A script that says more with a letter also takes more bytes for it."""
_TEXT = theme.BODY.sized(16)
_HOW_TO_DRAW = (
    "Drag on the board to draw one, or click its two ends. Two clicks on one hex ring it. "
    "A right click erases, and a right drag pans."
)

_Change = tuple[Comment | None, Comment | None]


class CommentPanel:
    def __init__(self, app: App, playback: Playback, board: BoardView, keeper: CommentKeeper | None) -> None:
        self._app, self._playback, self._board, self._keeper = app, playback, board, keeper
        self._cursor, self._record = playback.cursor, playback.cursor.record
        self.writer: CommentWriter | None = None
        self._done: list[_Change] = []
        self._shown_at = -1
        playback.seconds_to_read = self._seconds_to_read

    @property
    def in_view(self) -> list[Comment]:
        """None while the order still plays out, which they would give away."""
        return [] if self._playback.animations.current else self._record.comments_at(self._cursor.at)

    def unsaved_work(self) -> str:
        self.finish_writing()
        return self._keeper.whereabouts if self._keeper and self._keeper.failure else ""

    def finish_writing(self) -> None:
        writer, self.writer = self.writer, None
        if writer:
            self._app.router.focus = None
            old, new = (None if each.is_empty else each for each in (writer.original, writer.comment))
            if old != new:
                self._done.append((old, new))
                self._change(old, new)

    def draw_arrows(self, pen: Pen) -> None:
        writer = self.writer
        arrows = writer.arrows if writer else [arrow for comment in self.in_view for arrow in comment.arrows]
        if arrows and self._shown_at != self._cursor.at and not writer:
            self._board.camera.reveal([place for arrow in arrows for place in arrow])
            pen.ui.is_stale = True
        self._shown_at = self._cursor.at if arrows else -1
        draw_comment_arrows(pen, arrows)
        if writer and (start := writer.begun_at) is not None:
            end = self._board.hex_at(self._board.pointer(pen.ui))
            draw_comment_arrows(pen, [Arrow(start, start if end is None else end)], palette.IVORY)

    def draw_buttons(self, ui: Canvas, column: Column) -> None:
        comments, here = self._record.comments, self._record.comments_at(self._cursor.at)
        if not self._keeper and not comments:
            return
        back, write, on, undo = split(column.take_bottom(36), [1, 4.4, 1, 1], 6)
        earlier = [each.at for each in comments if each.at < self._cursor.at][-1:]
        later = [each.at for each in comments if each.at > self._cursor.at][:1]
        for cell, icon, way, keys, places in (
            (back, "left 1", "Previous", "B PgUp", earlier),
            (on, "right 1", "Next", "N PgDn", later),
        ):
            none = not places and f"There is no {way.lower()} comment."
            icon_button(ui, cell, icon, f"{way} comment", partial(self._playback.go_to, *places), keys, none)
        if not self._keeper:
            return
        is_full = not here and len(comments) >= limits.COMMENTS
        why_not = is_full and f"A replay has at most {limits.COMMENTS} comments."
        label, begin = "Edit comment" if here else "Comment", partial(self._begin_writing, *here[:1])
        tip = "Words and arrows at this order"
        button(ui, write, label, begin, "C", icon="speech", why_not=why_not, tip=tip, name="Write a comment")
        nothing = not self._done and "No comment has been changed."
        icon_button(ui, undo, "undo", "Undo the last change of a comment", self._undo, "Z Ctrl+Z", nothing)
        if here:
            ui.shortcut("Del Backspace", "Remove the comment", partial(self._remove, here[0]))

    def draw_cards(self, ui: Canvas, column: Column) -> None:
        for nth, comment in enumerate(self.in_view):
            text = comment.text or f"{counted(len(comment.arrows), 'mark')} on the board."
            area = column.take(ui.height_of(text, _TEXT, column.width - 32) + 46, 12)
            if self._keeper:
                card(ui, area, f"Edit comment {nth + 1}", partial(self._begin_writing, comment))
            ui.box(area, None if self._keeper else palette.CARD, palette.LESSON, radius=8)
            inside = Column(inset(area, 16, 10))
            row = inside.take(22, 3)
            ui.icon("speech", (row.left + 8, row.centery + 1), 17, palette.LESSON)
            number = f"COMMENT {self._record.comments.index(comment) + 1} OF {len(self._record.comments)}"
            ui.text(number, (row.left + 24, row.centery), theme.HEAD.colored(palette.LESSON))
            ui.paragraph(text, inside.rest, _TEXT)
            if self._keeper:
                remove, name = partial(self._remove, comment), f"Remove comment {nth + 1}"
                corner = cut_right(row, 24)[1].move(6, 0)
                button(ui, corner, "", remove, look=ButtonStyle.BARE, icon="cross", name=name, tip="Remove it (Del)")

    def draw_writer(self, ui: Canvas, column: Column, writer: CommentWriter) -> None:
        if ui.focus is None and self._app.screens[-1].backdrop is None:
            # What is typed after a click on the board still belongs to the comment.
            ui.give_focus(TEXT_BOX)
            ui.is_stale = True
        done = column.take_bottom(theme.MAIN_BUTTON)
        if self._keeper:
            words = self._keeper.whereabouts
            ui.paragraph(words, column.take_bottom(ui.height_of(words, theme.SMALL, column.width)), theme.SMALL)
        title(ui, column, "Comment")
        row = column.take(theme.NOTE.line)
        at = writer.original.at
        ui.text(f"After order {at}" if at else "Before the first order", row.midleft, theme.NOTE)
        ui.text(f"{len(writer.field.text)} of {limits.COMMENT}", row.midright, theme.SMALL, RIGHT)
        box = column.take(max(100, min(260, column.rest.height - 160)), 14)
        text_area(ui, box, TEXT_BOX, writer.field, "What should a viewer notice here?")
        heading(ui, column, "Arrows")
        prose(ui, column, _HOW_TO_DRAW)
        self._draw_arrow_buttons(ui, column.take(36), writer)
        button(ui, done, "Done", self.finish_writing, "Enter Esc", ButtonStyle.MAIN)
        if writer.begun_at is not None:
            ui.shortcut("Esc", "Let go of the arrow", partial(setattr, writer, "begun_at", None))

    def _draw_arrow_buttons(self, ui: Canvas, row: FRect, writer: CommentWriter) -> None:
        by_keys, take_back = split(row, [3, 2], 6)
        label = "Back to the text" if ui.focus == BOARD else "Draw by keys"
        button(ui, by_keys, label, writer.switch_focus, "Ctrl+K", name="Draw by keys")
        none = not writer.arrows and "There is no arrow yet."
        button(ui, take_back, "Take back", writer.take_back_arrow, "Ctrl+Z", icon="undo", why_not=none)

    def _seconds_to_read(self, at: int) -> float:
        return sum(
            _SECONDS_TO_NOTICE + len(each.text.encode()) / _BYTES_READ_A_SECOND + len(each.arrows) * _SECONDS_AN_ARROW
            for each in self._record.comments_at(at)
        )

    def _begin_writing(self, comment: Comment | None = None) -> None:
        self._playback.go_to(self._cursor.at)
        self.writer = CommentWriter(self._app, self._board, comment or Comment(self._cursor.at))
        self._app.router.focus = TEXT_BOX

    def _remove(self, comment: Comment) -> None:
        self._done.append((comment, None))
        self._app.messages.tell("The comment is removed. Z brings it back.")
        self._change(comment, None)

    def _undo(self) -> None:
        old, new = self._done.pop()
        self._change(new, old)
        self._playback.go_to(next(each.at for each in (old, new) if each))

    def _change(self, old: Comment | None, new: Comment | None) -> None:
        assert self._keeper
        if self._keeper.change(old, new):
            self._app.messages.tell(f"This replay had no file that could take comments. {self._keeper.whereabouts}")
        elif self._keeper.failure:
            self._app.messages.complain(self._keeper.whereabouts)
