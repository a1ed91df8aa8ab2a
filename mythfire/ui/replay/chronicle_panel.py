"""The whole chronicle, in which a click goes to that moment."""

from bisect import bisect_right
from functools import partial

from pygame import FRect

from mythfire.battle.text.chronicle import opening_words
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chronicle_list import draw_short_entry
from mythfire.ui.replay.projector import Projector

_ROW = 42


class ChroniclePanel:
    """Rows are equally tall, so only those in view are worded, however long the battle."""

    def __init__(self, projector: Projector) -> None:
        self._projector = projector
        self._followed = -1

    def draw(self, ui: Canvas, column: Column) -> None:
        reel = self._projector.reel
        heading(ui, column, "Chronicle")
        area = column.rest
        self._follow(ui, area)
        with scrolled(ui, "Chronicle", area) as rows:
            first = max(0, int((area.top - rows.top) // _ROW) - 1)
            for line in range(first, min(len(reel.lines) + 1, first + int(area.height // _ROW) + 4)):
                self._draw_line(ui, FRect(rows.left, rows.top + line * _ROW, rows.width, _ROW - 2), line)
            rows.skip((len(reel.lines) + 1) * _ROW + theme.GAP)

    def _follow(self, ui: Canvas, area: FRect) -> None:
        reel, scroll = self._projector.reel, ui.scrolls.get("Chronicle")
        if scroll is None:
            ui.is_stale = True
        elif self._followed != reel.at:
            self._followed = reel.at
            top = area.top - scroll.offset + _ROW * bisect_right(reel.lines, (reel.at + 1, -1))
            scroll.reveal(FRect(area.left, top - _ROW, area.width, 3 * _ROW))

    def _draw_line(self, ui: Canvas, row: FRect, line: int) -> None:
        reel = self._projector.reel
        at, index = reel.lines[line - 1] if line else (0, 0)
        entry = reel.entries(at)[index] if line else None
        control = Control(f"Line {line}", row, partial(self._projector.go_to, at), tip=str(entry or ""))
        if ui.add(control) or at == reel.at:
            ui.box(row, theme.CARD, theme.GOLD if at == reel.at else None)
        ui.focus_ring(control)
        if entry:
            draw_short_entry(ui, inset(row, 5, 2), entry)
        else:
            ui.fitted_text(opening_words(reel.record.setup), (row.left + 8, row.centery), theme.NOTE, row.width - 16)
