"""A box to type a paragraph in."""

from typing import NamedTuple

from pygame import FRect

from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.entry import nearest_caret, underline
from mythfire.ui.kit.layout import inset

_STYLE = theme.BODY


class _Line(NamedTuple):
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
    room = int(inner.height // _STYLE.line)
    first = max(0, caret_row - room + 1) if is_focused else 0

    def put_caret(press: Press) -> None:
        line = lines[max(0, min(len(lines) - 1, first + int((press.at[1] - inner.top) // _STYLE.line)))]
        field.put_caret(line.start + nearest_caret(ui, line.text, _STYLE, press.at[0] - line.left, rtl=line.rtl))

    def x_of(line: _Line, at: int) -> float:
        # Spaces that were typed at the line's end are not in it.
        spaces = text[line.start + len(line.text) : at] if line is lines[caret_row] else ""
        x = line.left + ui.caret_x(line.text, _STYLE, at - line.start, rtl=line.rtl)
        return max(inner.left, min(inner.right, x + ui.width_of(spaces, _STYLE) * (-1 if line.rtl else 1)))

    caret_x, caret_y = x_of(lines[caret_row], caret), inner.top + (caret_row - first + 0.5) * _STYLE.line
    is_lit = ui.add(Control(name, rect, editor=field, on_click=put_caret, cursor=(caret_x, caret_y)))
    ui.box(rect, theme.TABLE, theme.GOLD if is_focused else theme.LINE_LIT if is_lit else theme.LINE)
    if not text:
        ui.paragraph(hint, inner, _STYLE.colored(theme.FAINT))
    for row, line in list(enumerate(lines))[first : first + room]:
        top = inner.top + (row - first) * _STYLE.line
        if is_focused and field.all_selected and not field.composition:
            ui.fill(FRect(line.left, top, ui.width_of(line.text, _STYLE), _STYLE.line), theme.SELECTION)
        ui.text(line.text, (line.left, top + _STYLE.line / 2), _STYLE, rtl=line.rtl)
        if field.composition:
            underline(ui, x_of(line, composed_from), x_of(line, caret), top + _STYLE.line - 2)
    if is_focused:
        ui.fill(FRect(caret_x, caret_y - _STYLE.line / 2, 1.5, _STYLE.line), theme.GOLD)


def _placed_lines(ui: Canvas, text: str, area: FRect) -> list[_Line]:
    placed, end = [], 0
    for line, rtl in ui.directed_lines(text, _STYLE, area.width) or [("", False)]:
        start = text.index(line, end)
        placed.append(_Line(line, start, area.right - ui.width_of(line, _STYLE) if rtl else area.left, rtl))
        end = start + len(line)
    return placed
