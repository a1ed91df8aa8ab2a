"""The chronicle of the latest orders, scrolled to the newest."""

from bisect import bisect
from itertools import accumulate

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.text.briefing_words import goal_briefing
from mythfire.battle.text.chronicle import ChronicleEntry, opening_words
from mythfire.battle.transcript import Chronicle
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.kit.scrolling import scroll_to_end, scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.screens.battle.chronicle.entries import EntryMarks, seen_lines
from mythfire.ui.screens.battle.display import BattleDisplay

_ORDERS_TOLD = 60
_ENTRY_GAP = 6
_GOALS = theme.SMALL.colored(palette.TEXT)


class RecentChronicle:
    def __init__(self, display: BattleDisplay, marks: EntryMarks, open_wide: Action) -> None:
        self._display, self._marks, self._open_wide = display, marks, open_wide
        self._scrolled_for: object = None
        self._goals: str | None = None
        self._measured: object = None
        self._heights: list[float] = []

    def draw(self, ui: Canvas, column: Column, chronicle: Chronicle) -> None:
        self._draw_heading(ui, column.take(22, 4))
        setup, orders, width = chronicle.record.setup, len(chronicle.record.steps), column.width
        lines = chronicle.lines(since=max(0, orders - _ORDERS_TOLD))
        lines = lines[: seen_lines(chronicle, lines, self._display)]
        told = [chronicle.entry(line) for line in lines]
        if self._goals is None:
            self._goals = goal_briefing(setup)
        opening = [(opening_words(setup), theme.NOTE), (self._goals, _GOALS), (setup.briefing, theme.SMALL)]
        if orders > _ORDERS_TOLD:
            opening = [("Open the chronicle (C) for the earlier orders.", theme.SMALL)]
        heights = self._measure(ui, told, width)
        if told and (now := (orders, told[-1], column.rest.size)) != self._scrolled_for:
            self._scrolled_for = now
            above = sum(ui.height_of(text, style, width) + theme.GAP for text, style in opening if text)
            scroll_to_end(ui, "Chronicle", above + sum(heights) + _ENTRY_GAP * len(told) - _ENTRY_GAP)
        with scrolled(ui, "Chronicle", column.rest) as rows:
            for text, style in opening:
                prose(ui, rows, text, style)
            tops = list(accumulate((height + _ENTRY_GAP for height in heights), initial=0.0))
            first = min(len(told), max(0, bisect(tops, ui.clip.top - rows.top) - 1))
            rows.skip(tops[first])
            for line, entry, height in zip(lines[first:], told[first:], heights[first:], strict=True):
                row = rows.take(height, _ENTRY_GAP)
                self._marks.add_row(ui, row.inflate(_ENTRY_GAP, _ENTRY_GAP), line, entry.units)
                draw_entry(ui, row, entry)
            rows.skip(theme.GAP - _ENTRY_GAP)

    def _draw_heading(self, ui: Canvas, row: FRect) -> None:
        words, corner = cut_right(row, 80, 6)
        heading(ui, Column(words), "Chronicle")
        tip = "Open the whole chronicle"
        button(ui, corner.inflate(0, 2), "Open", self._open_wide, "C", name="Whole chronicle", tip=tip)
        ui.controls[-1].label = tip

    def _measure(self, ui: Canvas, entries: list[ChronicleEntry], width: float) -> list[float]:
        if (given := (width, ui.scale, entries)) != self._measured:
            self._measured, self._heights = given, [entry_height(ui, entry, width) for entry in entries]
        return self._heights
