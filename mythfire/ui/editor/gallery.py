"""Choosing what to start from: a blank table, a generated field, a map or a scenario."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.board import Board
from mythfire.files.errors import FileError
from mythfire.files.formats.draft import DraftNotes, kept_drafts
from mythfire.files.storage.folders import Folder
from mythfire.mapgen.field_shape import SIZES
from mythfire.play.dice import new_seed
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.dialogs import inform
from mythfire.ui.editor.bench import Bench
from mythfire.ui.editor.drafting import starts
from mythfire.ui.editor.drafting.draft import Draft
from mythfire.ui.editor.drafting.starts import Start
from mythfire.ui.editor.keeping import Keeping
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, choices, icon_button, switch
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.arrows import arrows_among
from mythfire.ui.parts.chrome import page
from mythfire.ui.screen import Screen
from mythfire.ui.storing import Bin, attempt

_BLANK, _GENERATED, _DRAFTS = "Blank", "Generated", "Drafts"
_SHELVES = {"Maps": Folder.MAPS, "Scenarios": Folder.SCENARIOS}
_CARD_WIDTH, _CARD_HEIGHT = 280, 280


class Gallery(Screen):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.app)
        self._bench = bench
        self._tab, self._size, self._is_fair, self._seed = _GENERATED, SIZES[0], False, new_seed()
        self._shown: list[tuple[Start, Board | None]] = []
        """Each with its board, which a draft would make again and again among so many."""
        self._coming = self._starts()
        self._bin = Bin(self.app, self._refill)

    def update(self, seconds: float) -> bool:
        if start := next(self._coming, None):
            self._shown.append((start, start.draft.board if isinstance(start.draft, Draft) else None))
        return start is not None

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Start from", self.app.pop)
        tabs, options = cut_left(column.take(theme.BUTTON, 12), 470, 24)
        labels = {tab: tab for tab in (_BLANK, _GENERATED, *_SHELVES, _DRAFTS)}
        choices(ui, tabs, "From", labels, self._tab, self._set_tab)
        if self._tab == _GENERATED:
            self._draw_options(ui, options)
        elif self._tab == _DRAFTS:
            self._bin.draw_undo(ui, cut_right(options, 170)[1])
            prose(ui, column, "Work that was left in this window or another. The draft that is open is not listed.")
        with scrolled(ui, "starts", column.rest) as rows:
            rows.skip(4)
            across = max(1, int(rows.width // _CARD_WIDTH))
            names = [f"Start: {start.title} ({at})" for at, (start, _) in enumerate(self._shown)]
            cells = dict(zip(names, grid(rows, len(names), across, _CARD_HEIGHT, 14), strict=True))
            arrows_among(ui, cells, across, at_once=True)
            for (name, cell), (start, board) in zip(cells.items(), self._shown, strict=True):
                card(ui, cell, name, partial(self._choose, start))
                if ui.shows(cell):
                    _draw_start(ui, Column(inset(cell, 14)), start, board)
                if self._tab == _DRAFTS and start.path:
                    corner = FRect(cell.right - 42, cell.top + 8, 34, 34)
                    icon_button(ui, corner, "cross", f"Delete {start.path.stem}", partial(self._delete, start.path))

    def _draw_options(self, ui: Canvas, row: FRect) -> None:
        row, again = cut_right(row, 150, 16)
        row, fair = cut_right(row, 70, 16)
        sizes = {size: f"{size} tiles" for size in SIZES}
        choices(ui, cut_right(row, 340)[1], "Size", sizes, self._size, self._set_size)
        switch(ui, fair, "Fair", self._is_fair, self._set_fair, "The field is the same for both sides.")
        button(ui, again, "Roll again", self._roll_again, "R")

    def _starts(self) -> Iterator[Start]:
        if self._tab == _GENERATED:
            return starts.generated(self._size, self._seed, fair=self._is_fair)
        if self._tab == _DRAFTS:
            self._bench.make_sure()
            return starts.drafts([path for path in kept_drafts() if not self._bench.keeping.is_in(path)])
        return starts.blanks() if self._tab == _BLANK else starts.shelved(_SHELVES[self._tab])

    def _refill(self) -> None:
        self._shown, self._coming = [], self._starts()
        self.scrolls.clear()

    def _set_tab(self, tab: str) -> None:
        self._tab = tab
        self._refill()

    def _set_size(self, size: int) -> None:
        self._size = size
        self._refill()

    def _set_fair(self, is_fair: bool) -> None:
        self._is_fair = is_fair
        self._refill()

    def _roll_again(self) -> None:
        self._seed = new_seed()
        self._refill()

    def _delete(self, path: Path) -> None:
        self._bench.forget(path)
        self._bin.delete(path)

    def _choose(self, start: Start) -> None:
        if isinstance(start.draft, FileError):
            inform(self.app, "This file cannot be read", start.draft)
        elif attempt(self.app, "This file cannot be read", partial(self._open, start.draft, start.path)):
            self.app.pop()

    def _open(self, draft: Draft, path: Path | None) -> None:
        """A file is read again, since it may have changed while its card was in view."""
        if path is None:
            self._bench.open(draft, Keeping(draft, DraftNotes({}, is_saved=True)))
        elif self._tab == _DRAFTS:
            self._bench.take_up(path)
        else:
            draft, origin = starts.opened(shelf := _SHELVES[self._tab], path)
            self._bench.open(draft, Keeping(draft, DraftNotes({shelf: origin}, is_saved=True)))


def _draw_start(ui: Canvas, column: Column, start: Start, board: Board | None) -> None:
    note = theme.NOTE if board else theme.NOTE.colored(theme.WARNING)
    ui.fitted_text(start.note, column.take_bottom(20, 0).center, note, column.width, CENTER)
    # The display face is not for numbers.
    style = theme.ROW.sized(18) if any(map(str.isdigit, start.title)) else theme.NAME
    ui.fitted_text(start.title, column.take_bottom(26).center, style, column.width, CENTER)
    if board and isinstance(start.draft, Draft):
        draw_preview(ui, column.rest, board, start.draft.units)
    elif isinstance(start.draft, FileError):
        ui.icon("alert", column.take(76).center, 36)
        fault = start.draft.faults[0]
        where = f"Line {fault.line}: " if fault.line else ""
        ui.paragraph(where + fault.cause, column.rest, theme.NOTE.colored(theme.TEXT), CENTER)
