"""A box to type in."""

from pygame import FRect

from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.layout import inset

_STYLE = theme.BODY.sized(16)


def entry(ui: Canvas, rect: FRect, name: str, field: TextField, hint: str = "") -> None:
    inner, focused = inset(rect, 12, 2), ui.focus == name
    caret_x = ui.width_of(field.text[: field.caret], _STYLE)
    left = inner.left - (max(0, caret_x - inner.width + 2) if focused else 0)

    def put_caret(press: Press) -> None:
        places = range(len(field.text) + 1)
        field.put_caret(min(places, key=lambda at: abs(left + ui.width_of(field.text[:at], _STYLE) - press.at[0])))

    hovered = ui.add(Control(name, rect, editor=field, on_click=put_caret))
    ui.box(rect, theme.TABLE, theme.GOLD if focused else theme.LINE_LIT if hovered else theme.LINE)
    with ui.clipped(inner):
        if focused and field.all_selected:
            ui.fill(FRect(left, rect.centery - 11, ui.width_of(field.text, _STYLE), 22), theme.SELECTION)
        style = _STYLE if field.text else _STYLE.colored(theme.FAINT)
        ui.text(field.text or hint, (left, rect.centery), style, most=None if focused and field.text else inner.width)
        if focused:
            ui.fill(FRect(left + caret_x, rect.centery - 10, 1.5, 20), theme.GOLD)
