"""The guide of a first year: a strip above the chart that says what to do now, and why."""

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import cut_left, cut_right, inset

HEIGHT = 64
_WORDS = theme.BODY.sized(15.5)


def draw_guide(ui: Canvas, area: FRect, words: str, dismiss: Action) -> None:
    ui.fill(area, palette.PANEL)
    ui.fill(FRect(area.left, area.bottom - 2, area.width, 2), palette.LESSON)
    mark, rest = cut_left(inset(area, 12, 2), 30)
    text, close = cut_right(rest, 28, 8)
    ui.icon("flag", (mark.left + 10, mark.centery), 20, palette.LESSON)
    style = _WORDS if ui.height_of(words, _WORDS, text.width) <= text.height else _WORDS.sized(13.5)
    height = min(text.height, ui.height_of(words, style, text.width))
    ui.paragraph(words, inset(text, 0, (text.height - height) / 2), style)
    button(
        ui,
        inset(close, 0, 16),
        "",
        dismiss,
        look=ButtonStyle.BARE,
        icon="cross",
        name="Dismiss the guide",
        tip="Dismiss the guide",
    )
