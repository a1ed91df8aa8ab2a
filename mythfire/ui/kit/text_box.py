"""Boxes to type in: for a line, and for a paragraph."""

from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.layout import inset
from mythfire.ui.kit.text.bidi import is_right_to_left
from mythfire.ui.kit.text.graphemes import boundaries
from mythfire.ui.kit.text.text_field import TextField

_STYLE = theme.BODY.sized(16)


def text_box(ui: Canvas, rect: FRect, name: str, field: TextField, hint: str = "") -> None:
    inner, focused = inset(rect, 12, 2), ui.focus == name
    text, composed_from, caret = field.shown
    rtl = is_right_to_left(text)
    caret_x = ui.caret_x(text, _STYLE, caret, rtl=rtl)
    width = ui.width_of(text, _STYLE)
    left = inner.left
    if focused and rtl:
        # Its beginning is on the right, and stays in view for as long as the caret allows.
        left -= min(caret_x, max(0, width - inner.width + 2))
    elif focused:
        left -= max(0, caret_x - inner.width + 2)

    def put_caret(press: Press) -> None:
        field.put_caret(_nearest_caret(ui, text, _STYLE, press.at[0] - left, rtl=rtl))

    control = Control(name, rect, editor=field, on_click=put_caret, cursor=(left + caret_x, rect.centery))
    hovered = ui.add(control)
    ui.box(rect, palette.TABLE, palette.GOLD if focused else palette.LINE_LIT if hovered else palette.LINE)
    with ui.clipped(inner):
        if focused and field.all_selected and not field.composition:
            ui.fill(FRect(left, rect.centery - 11, width, 22), palette.SELECTION)
        style = _STYLE if text else _STYLE.colored(palette.FAINT)
        ui.text(text or hint, (left, rect.centery), style, most=None if focused and text else inner.width)
        if field.composition:
            _underline(ui, left + ui.caret_x(text, _STYLE, composed_from, rtl=rtl), left + caret_x, rect.centery + 10)
        if focused:
            ui.fill(FRect(left + caret_x, rect.centery - 10, 1.5, 20), palette.GOLD)


def _nearest_caret(ui: Canvas, line: str, style: theme.TextStyle, x: float, *, rtl: bool) -> int:
    return min(boundaries(line), key=lambda at: abs(ui.caret_x(line, style, at, rtl=rtl) - x))


def _underline(ui: Canvas, from_x: float, to_x: float, y: float) -> None:
    """Marks what an input method is still composing."""
    ui.fill(FRect(min(from_x, to_x), y, abs(to_x - from_x), 1.5), palette.GOLD)


_AREA_STYLE = theme.BODY


class _PlacedLine(NamedTuple):
    text: str
    start: int
    """Where it is in the whole text, since wrapping drops the spaces between lines."""
    left: float
    rtl: bool


def text_area(ui: Canvas, rect: FRect, name: str, field: TextField, hint: str) -> None:
    """While it has the keys, it scrolls to keep the caret in view."""
    inner, is_focused = inset(rect, 12, 8), ui.focus == name
    text, composed_from, caret = field.shown
    lines = _placed_lines(ui, text, inner)
    caret_row = max((row for row, line in enumerate(lines) if line.start <= caret), default=0)
    room = int(inner.height // _AREA_STYLE.line)
    first = max(0, caret_row - room + 1) if is_focused else 0

    def put_caret(press: Press) -> None:
        line = lines[max(0, min(len(lines) - 1, first + int((press.at[1] - inner.top) // _AREA_STYLE.line)))]
        field.put_caret(line.start + _nearest_caret(ui, line.text, _AREA_STYLE, press.at[0] - line.left, rtl=line.rtl))

    def x_of(line: _PlacedLine, at: int) -> float:
        # Spaces that were typed at the line's end are not in it.
        spaces = text[line.start + len(line.text) : at] if line is lines[caret_row] else ""
        x = line.left + ui.caret_x(line.text, _AREA_STYLE, at - line.start, rtl=line.rtl)
        return max(inner.left, min(inner.right, x + ui.width_of(spaces, _AREA_STYLE) * (-1 if line.rtl else 1)))

    caret_x, caret_y = x_of(lines[caret_row], caret), inner.top + (caret_row - first + 0.5) * _AREA_STYLE.line
    is_lit = ui.add(Control(name, rect, editor=field, on_click=put_caret, cursor=(caret_x, caret_y)))
    ui.box(rect, palette.TABLE, palette.GOLD if is_focused else palette.LINE_LIT if is_lit else palette.LINE)
    if not text:
        ui.paragraph(hint, inner, _AREA_STYLE.colored(palette.FAINT))
    for row, line in list(enumerate(lines))[first : first + room]:
        top = inner.top + (row - first) * _AREA_STYLE.line
        if is_focused and field.all_selected and not field.composition:
            ui.fill(FRect(line.left, top, ui.width_of(line.text, _AREA_STYLE), _AREA_STYLE.line), palette.SELECTION)
        ui.text(line.text, (line.left, top + _AREA_STYLE.line / 2), _AREA_STYLE, rtl=line.rtl)
        if field.composition:
            _underline(ui, x_of(line, composed_from), x_of(line, caret), top + _AREA_STYLE.line - 2)
    if is_focused:
        ui.fill(FRect(caret_x, caret_y - _AREA_STYLE.line / 2, 1.5, _AREA_STYLE.line), palette.GOLD)


def _placed_lines(ui: Canvas, text: str, area: FRect) -> list[_PlacedLine]:
    placed, end = [], 0
    for line, rtl in ui.directed_lines(text, _AREA_STYLE, area.width) or [("", False)]:
        start = text.index(line, end)
        placed.append(_PlacedLine(line, start, area.right - ui.width_of(line, _AREA_STYLE) if rtl else area.left, rtl))
        end = start + len(line)
    return placed
