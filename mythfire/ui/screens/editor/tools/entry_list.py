"""What the tools for goals and for arrivals share: a list, of which one entry is open and has its hexes painted."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, Point, cut_right, inset
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.screens.editor.tools.strokes import StrokeTool
from mythfire.ui.screens.editor.tools.tool import Mode
from mythfire.ui.screens.editor.workspace import Workspace

PAINT = Mode("Paint", "A", "Click or drag on the board to add hexes. A right click opens whatever has that hex.")
ERASE = Mode("Erase", "E", "Click or drag on the board to take hexes away. Del does that in any mode.")


class ListedEntry(NamedTuple):
    name: str
    terms: str
    flaw: str
    hexes: Sequence[Hex]


class EntryListTool(StrokeTool):
    noun: str
    when_empty: str

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._opened = 0

    @property
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def entry(self, at: int) -> ListedEntry: ...

    @abstractmethod
    def draw_adders(self, ui: Canvas, row: FRect) -> None: ...

    @abstractmethod
    def draw_details(self, ui: Canvas, rows: Column) -> None:
        """Of the open entry."""

    @abstractmethod
    def without(self, at: int) -> EditResult: ...

    @property
    def at(self) -> int:
        """Which entry is open, if there is any. Undo may have shortened the list."""
        return min(self._opened, self.count - 1)

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        """The modes are for `draw_details` to place."""
        title(ui, column, self.headline)
        self.draw_adders(ui, column.take(36, 10))
        with scrolled(ui, self.name, column.rest) as rows:
            self.fill(ui, rows)

    def fill(self, ui: Canvas, column: Column) -> None:
        if self.count:
            ui.shortcut("N", f"Next {self.noun.lower()}", partial(self._show, (self.at + 1) % self.count))
        else:
            prose(ui, column, self.when_empty, gap=14)
        for at in range(self.count):
            self._draw_entry(ui, column, at)

    def add(self, outcome: EditResult) -> None:
        self.workspace.apply(outcome)
        if isinstance(outcome, Edit):
            self._open(self.count - 1)

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        if self.count:
            super().draw_under(pen, at)

    def draw_over(self, pen: Pen, at: Point | None) -> None:
        if self.count:
            pen.outline(self.entry(self.at).hexes, LineStyle.REACH)

    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None:
        pen.wash(set(stroke), Wash.DANGER if self.is_erasing else Wash.GOLD)

    def draw_aim(self, pen: Pen, place: Hex) -> None:
        pen.outline([place], LineStyle.TARGET if self.is_erasing else LineStyle.CURSOR)

    def pick(self, at: Point) -> None:
        place = self.workspace.view.hex_at(at)
        there = [each for each in range(self.count) if place in self.entry(each).hexes]
        if there:
            self._open(next((each for each in there if each > self.at), there[0]))

    def _draw_entry(self, ui: Canvas, rows: Column, at: int) -> None:
        entry, name = self.entry(at), f"{self.noun} {at + 1}"
        note, style = (entry.flaw, theme.SMALL.colored(palette.WARNING)) if entry.flaw else (entry.terms, theme.SMALL)
        row = rows.take(36 + ui.height_of(note, style, rows.width - 64), 6)
        body, cross = cut_right(row, 36, 4)
        card(ui, body, name, partial(self._show, at), chosen=at == self.at)
        words = Column(inset(body, 12, 7))
        ui.text(entry.name, words.take(22, 0).midleft, theme.ROW, most=words.width)
        prose(ui, words, note, style)
        icon_button(ui, cross, "cross", f"Remove {name.lower()}", partial(self._remove, at))
        if at == self.at:
            keep_in_view(ui, name, FRect(row.topleft, (1, min(400, ui.clip.height))))
            rows.skip(2)
            self.draw_details(ui, rows)
            rows.skip(10)

    def _open(self, at: int) -> None:
        self._opened = at
        self.let_go()
        self.set_mode()

    def _show(self, at: int) -> None:
        self._open(at)
        if hexes := self.entry(at).hexes:
            self.workspace.view.camera.reveal(hexes)

    def _remove(self, at: int) -> None:
        self._opened = self.at - (at < self.at)
        self.workspace.apply(self.without(at))
