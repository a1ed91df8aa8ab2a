"""The screen between two players' secrets. It shows nothing that either has chosen."""

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.screen import Screen
from mythfire.ui.screens.muster.top_bar import MusterBar

_HERALDS = ("amazon", "man", "hero", "centaur", "pegasus")


class HandOverScreen(Screen):
    def __init__(self, bar: MusterBar, setup: Setup, side: Side, enter: Action) -> None:
        super().__init__(bar.app)
        self._bar, self._setup, self._side, self._enter = bar, setup, side, enter

    def unsaved_work(self) -> str:
        return self._bar.unsaved_work()

    def draw(self, ui: Canvas) -> None:
        rest, side = self._bar.draw(ui), self._side
        name, other = self._setup.name_of(side), self._setup.name_of(side.enemy)
        column = Column(centered(rest.center, 760, 500))
        band = column.take(210, 40)
        draw_frieze(ui, FRect(rest.left, band.top, rest.width, band.height), side, _HERALDS)
        row = column.take(48)
        ui.fitted_text(f"{name}, take the screen", row.center, theme.TITLE.sized(40), rest.width - 60, CENTER)
        points = self._setup.players[side].points
        words = f"You have {points} points for the army of the {side.label}. {other} looks away until you are done."
        prose(ui, column, words, theme.BODY.sized(17).colored(palette.MUTED), 28, CENTER)
        rect = centered(column.take(theme.MAIN_BUTTON).center, 360, theme.MAIN_BUTTON)
        button(ui, rect, "I am ready", self._enter, "Enter", ButtonStyle.MAIN, name=f"Ready, {side}")
