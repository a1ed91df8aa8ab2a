"""The whole chronicle, opened wide over the left of the battle."""

from bisect import bisect, bisect_left
from functools import partial
from itertools import accumulate

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.events import Ended, PhaseBegan, Rolled
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.briefing_words import goal_briefing
from mythfire.battle.text.chronicle import opening_words
from mythfire.battle.transcript import Chronicle, ChronicleLine
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Control, Scroll
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, draw_entry_in_one_line, entry_height
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.battle.chronicle.entries import EntryMarks, seen_lines
from mythfire.ui.screens.battle.display import BattleDisplay

_WIDTH = 580
_LIST = "Whole battle"
_ROW, _PADDING = 26, 4
_HEIGHTS: dict[type, float] = {PhaseBegan: 36, Rolled: 43}


class WideChronicle(Screen):
    """A row's height is guessed from its event, so only those in view are worded, however long the battle.

    The battle waits while it is open, but for an animation that was under way.
    """

    backdrop = 0.8

    def __init__(self, app: App, chronicle: Chronicle, display: BattleDisplay, marks: EntryMarks) -> None:
        super().__init__(app)
        self._chronicle, self._display, self._marks = chronicle, display, marks
        self._lines, self._goals = chronicle.lines(), goal_briefing(chronicle.record.setup)
        self._turn_starts = [bisect_left(self._lines, (at, 0)) for at in chronicle.record.turn_starts()]
        self._scroll = self.scrolls[_LIST] = Scroll()
        self._heights = [_HEIGHTS.get(type(chronicle.event(line)), _ROW) for line in self._lines]
        self._tops = [0.0]
        """Of each row, and then of the end."""

    @property
    def tables(self) -> Tables:
        return self._chronicle.record.setup.tables

    def draw(self, ui: Canvas) -> None:
        self._marks.draw(ui)
        ui.add(Control("outside", ui.rect, on_click=lambda _: self.app.pop()))
        panel = FRect(0, theme.TOP_BAR, _WIDTH, ui.rect.height - theme.TOP_BAR)
        ui.add(Control("inside", panel))
        ui.fill(panel, palette.PANEL)
        ui.rule(panel.topright, panel.bottomright, palette.LINE_LIT)
        column = Column(inset(panel, theme.PADDING, 14))
        head, foot = column.take(36, 10), column.take_bottom(18)
        self._draw_rows(ui, column.rest)
        self._draw_head(ui, head)
        ui.text("Point at a line to mark its units. Click it to go to them.", foot.midleft, theme.SMALL)
        page = column.rest.height - 2 * _ROW
        for key, by in {"Up": -2 * _ROW, "Down": 2 * _ROW, "PgUp": -page, "PgDn": page}.items():
            ui.shortcut(key, "Scroll", partial(self._scroll.move, by), repeats=True)

    def _draw_head(self, ui: Canvas, row: FRect) -> None:
        ui.text("Chronicle", row.midleft, theme.TITLE)
        scroll, turns = self._scroll, [0, *(self._tops[line] for line in self._turn_starts[1:])]
        earlier = turns[max(0, bisect_left(turns, scroll.offset - 1) - 1)]
        turn = bisect(turns, scroll.offset + 1)
        later = turns[turn] if turn < len(turns) else scroll.most
        first, back, label, on, last, _, close = split(cut_right(row, 370)[1], [36, 36, 76, 36, 36, 12, 112], 5)
        ui.fitted_text(f"Turn {turn}", label.center, theme.LABEL, label.width, CENTER)
        for rect, icon, name, key, offset in (
            (first, "first", "To the start", "Home", 0),
            (back, "left 1", "A turn back", "Left", earlier),
            (on, "right 1", "A turn on", "Right", later),
            (last, "last", "To the newest", "End", scroll.most),
        ):
            button(ui, rect, "", partial(self._scroll_to, offset), key, icon=icon, name=name, tip=name, repeats=True)
        button(ui, close, "Close", self.app.pop, "Esc C")

    def _scroll_to(self, offset: float) -> None:
        self._scroll.move(offset - self._scroll.offset)

    def _draw_rows(self, ui: Canvas, area: FRect) -> None:
        setup = self._chronicle.record.setup
        opening = [
            (text, style)
            for text, style in (
                (setup.briefing, theme.NOTE),
                (self._goals, theme.BODY),
                (opening_words(setup), theme.BODY),
            )
            if text
        ]
        seen = seen_lines(self._chronicle, self._lines, self._display)
        above = sum(ui.height_of(text, style, area.width) + theme.GAP for text, style in opening)
        self._lay_out(ui, area, above, seen)
        with scrolled(ui, _LIST, area) as rows:
            top = rows.top
            for text, style in opening:
                prose(ui, rows, text, style)
            for at in self._in_view(area, seen):
                row = FRect(area.left, top + self._tops[at], area.width, self._tops[at + 1] - self._tops[at])
                self._draw_row(ui, row, self._lines[at])
            rows.take(top + self._tops[seen] - rows.top)

    def _lay_out(self, ui: Canvas, area: FRect, above: float, seen: int) -> None:
        """Until the rows in view have their true heights. A list that was at its end stays there."""
        scroll = self._scroll
        follows, is_outdated = scroll.offset >= scroll.most - 1, self._tops[0] != above
        while True:
            if is_outdated:
                self._tops = list(accumulate(self._heights, initial=above))
            scroll.area, scroll.content = area, self._tops[seen]
            scroll.move(scroll.most if follows else 0)
            if not (is_outdated := self._measure(ui, self._in_view(area, seen), area.width - 2 * _PADDING)):
                return

    def _in_view(self, area: FRect, seen: int) -> range:
        offset = self._scroll.offset
        return range(max(0, bisect(self._tops, offset) - 1), min(seen, bisect(self._tops, offset + area.height)))

    def _measure(self, ui: Canvas, rows: range, width: float) -> bool:
        """True if any of them was guessed wrongly."""
        guessed = self._heights[rows.start : rows.stop]
        for at in rows:
            if isinstance((entry := self._chronicle.entry(self._lines[at])).event, Rolled | Ended):
                self._heights[at] = entry_height(ui, entry, width) + 2 * _PADDING
        return guessed != self._heights[rows.start : rows.stop]

    def _draw_row(self, ui: Canvas, row: FRect, line: ChronicleLine) -> None:
        entry = self._chronicle.entry(line)
        self._marks.add_row(ui, row, line, entry.units, self.app.pop)
        words = inset(row, _PADDING)
        if isinstance(entry.event, Rolled | Ended):
            draw_entry(ui, words, entry)
            return
        words = FRect(words.left, row.bottom - _ROW, words.width, _ROW)
        used = draw_entry_in_one_line(ui, words, entry)
        if isinstance(entry.event, PhaseBegan):
            ui.rule((min(words.right, words.left + used + 10), words.centery), words.midright, palette.LINE_LIT)
