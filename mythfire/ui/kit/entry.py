"""A box to type in."""

from pygame import FRect

from mythfire.ui.kit import theme
from mythfire.ui.kit.bidi import is_right_to_left
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.layout import inset
from mythfire.ui.kit.letters import boundaries

_STYLE = theme.BODY.sized(16)


def entry(ui: Canvas, rect: FRect, name: str, field: TextField, hint: str = "") -> None:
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
        field.put_caret(nearest_caret(ui, text, _STYLE, press.at[0] - left, rtl=rtl))

    control = Control(name, rect, editor=field, on_click=put_caret, cursor=(left + caret_x, rect.centery))
    hovered = ui.add(control)
    ui.box(rect, theme.TABLE, theme.GOLD if focused else theme.LINE_LIT if hovered else theme.LINE)
    with ui.clipped(inner):
        if focused and field.all_selected and not field.composition:
            ui.fill(FRect(left, rect.centery - 11, width, 22), theme.SELECTION)
        style = _STYLE if text else _STYLE.colored(theme.FAINT)
        ui.text(text or hint, (left, rect.centery), style, most=None if focused and text else inner.width)
        if field.composition:
            underline(ui, left + ui.caret_x(text, _STYLE, composed_from, rtl=rtl), left + caret_x, rect.centery + 10)
        if focused:
            ui.fill(FRect(left + caret_x, rect.centery - 10, 1.5, 20), theme.GOLD)


def nearest_caret(ui: Canvas, line: str, style: theme.Style, x: float, *, rtl: bool) -> int:
    return min(boundaries(line), key=lambda at: abs(ui.caret_x(line, style, at, rtl=rtl) - x))


def underline(ui: Canvas, from_x: float, to_x: float, y: float) -> None:
    """Marks what an input method is still composing."""
    ui.fill(FRect(min(from_x, to_x), y, abs(to_x - from_x), 1.5), theme.GOLD)
