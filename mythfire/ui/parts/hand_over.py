"""What stands between two players' secrets. It shows nothing that either has chosen."""

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered
from mythfire.ui.parts.frieze import draw_frieze

_HERALDS = tuple(map(Likeness, ("amazon", "man", "hero", "centaur", "pegasus")))


def draw_hand_over(ui: Canvas, area: FRect, side: Side, name: str, words: str, enter: Action) -> None:
    column = Column(centered(area.center, 760, 500))
    band = column.take(210, 40)
    draw_frieze(ui, FRect(area.left, band.top, area.width, band.height), side, _HERALDS)
    row = column.take(48)
    ui.fitted_text(f"{name}, take the screen", row.center, theme.TITLE.sized(40), area.width - 60, CENTER)
    prose(ui, column, words, theme.BODY.sized(17).colored(palette.MUTED), 28, CENTER)
    rect = centered(column.take(theme.MAIN_BUTTON).center, 360, theme.MAIN_BUTTON)
    button(ui, rect, "I am ready", enter, "Enter", ButtonStyle.MAIN, name=f"Ready, {side}")
