"""A box to type a paragraph in."""

from pygame import FRect

from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.layout import inset

_STYLE = theme.BODY


def text_area(ui: Canvas, rect: FRect, name: str, field: TextField, hint: str) -> None:
    """While it has the keys, it scrolls to keep the caret in view."""
    inner, is_focused = inset(rect, 12, 8), ui.focus == name
    lines = _placed_lines(ui, field.text, inner.width)
    caret_row = max((row for row, (start, _) in enumerate(lines) if start <= field.caret), default=0)
    room = int(inner.height // _STYLE.line)
    first = max(0, caret_row - room + 1) if is_focused else 0

    def put_caret(press: Press) -> None:
        start, line = lines[max(0, min(len(lines) - 1, first + int((press.at[1] - inner.top) // _STYLE.line)))]
        misses = [abs(inner.left + ui.width_of(line[:at], _STYLE) - press.at[0]) for at in range(len(line) + 1)]
        field.put_caret(start + misses.index(min(misses)))

    is_lit = ui.add(Control(name, rect, editor=field, on_click=put_caret))
    ui.box(rect, theme.TABLE, theme.GOLD if is_focused else theme.LINE_LIT if is_lit else theme.LINE)
    if not field.text:
        ui.paragraph(hint, inner, _STYLE.colored(theme.FAINT))
    for row, (start, line) in list(enumerate(lines))[first : first + room]:
        top = inner.top + (row - first) * _STYLE.line
        if is_focused and field.all_selected:
            ui.fill(FRect(inner.left, top, ui.width_of(line, _STYLE), _STYLE.line), theme.SELECTION)
        ui.text(line, (inner.left, top + _STYLE.line / 2), _STYLE)
        if is_focused and row == caret_row:
            across = min(inner.width, ui.width_of(field.text[start : field.caret], _STYLE))
            ui.fill(FRect(inner.left + across, top, 1.5, _STYLE.line), theme.GOLD)


def _placed_lines(ui: Canvas, text: str, width: float) -> list[tuple[int, str]]:
    """Each line with where it starts in the text, since wrapping drops the spaces between lines."""
    placed, end = [], 0
    for line in ui.lines(text, _STYLE, width) or ("",):
        start = text.index(line, end)
        placed.append((start, line))
        end = start + len(line)
    return placed
