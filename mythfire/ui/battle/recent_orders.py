"""The chronicle of the latest orders, scrolled to the newest. The replay viewer has them all."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate

from mythfire.battle import transcript
from mythfire.battle.model.events import Event, Note, PhaseBegan
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.text import chronicle
from mythfire.battle.text.chronicle import ChronicleEntry
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scroll_to_end, scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height

_ORDERS_TOLD = 60
_ENTRY_GAP = 6


class RecentOrders:
    def __init__(self) -> None:
        self._worded: dict[int, tuple[PlayedOrder, list[ChronicleEntry]]] = {}
        self._scrolled_for: object = None
        self._measured: object = None
        self._heights: list[float] = []

    def draw(self, ui: Canvas, column: Column, record: Record, is_unseen: Callable[[Event], bool]) -> None:
        heading(ui, column, "Chronicle")
        entries = [
            entry for entry in self._latest(record) if isinstance(entry.event, Note) or not is_unseen(entry.event)
        ]
        # A phase in which nothing happened is not worth a line.
        told = [
            entry
            for entry, following in zip(entries, [*entries[1:], None], strict=False)
            if not (following and isinstance(entry.event, PhaseBegan) and isinstance(following.event, PhaseBegan))
        ]
        setup, width = record.setup, column.width
        opening = [(chronicle.opening_words(setup), theme.NOTE), (setup.briefing, theme.SMALL)]
        if len(record.steps) > _ORDERS_TOLD:
            opening = [("The earlier orders are in the replay, under Menu.", theme.SMALL)]
        heights = self._measure(ui, told, width)
        if told and (now := (len(record.steps), told[-1], column.rest.size)) != self._scrolled_for:
            self._scrolled_for = now
            above = sum(ui.height_of(text, style, width) + theme.GAP for text, style in opening if text)
            scroll_to_end(ui, "Chronicle", above + sum(heights) + _ENTRY_GAP * len(told) - _ENTRY_GAP)
        with scrolled(ui, "Chronicle", column.rest) as rows:
            for text, style in opening:
                prose(ui, rows, text, style)
            tops = list(accumulate((height + _ENTRY_GAP for height in heights), initial=0.0))
            first = min(len(told), max(0, bisect(tops, ui.clip.top - rows.top) - 1))
            rows.skip(tops[first])
            for entry, height in zip(told[first:], heights[first:], strict=True):
                draw_entry(ui, rows.take(height, _ENTRY_GAP), entry)
            rows.skip(theme.GAP - _ENTRY_GAP)

    def _measure(self, ui: Canvas, entries: list[ChronicleEntry], width: float) -> list[float]:
        if (given := (width, ui.scale, entries)) != self._measured:
            self._measured, self._heights = given, [entry_height(ui, entry, width) for entry in entries]
        return self._heights

    def _latest(self, record: Record) -> Iterator[ChronicleEntry]:
        steps, earlier, self._worded = record.steps, self._worded, {}
        first = max(0, len(steps) - _ORDERS_TOLD)
        yield from transcript.note_entries(record, first)
        for at in range(first, len(steps)):
            known = earlier.get(at)
            if known is None or known[0] is not steps[at]:
                known = steps[at], chronicle.entries(record.position_after(at), steps[at])
            self._worded[at] = known
            yield from known[1]
            yield from transcript.note_entries(record, at + 1)
