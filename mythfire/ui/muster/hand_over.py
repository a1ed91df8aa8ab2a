"""The screen between two players' secrets. It shows nothing that either has chosen."""

from pygame import FRect

from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered
from mythfire.ui.muster.frame import Frame
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.screen import Screen

_HERALDS = ("amazon", "man", "hero", "centaur", "pegasus")


class HandOver(Screen):
    def __init__(self, frame: Frame, setup: Setup, side: Side, enter: Action) -> None:
        super().__init__(frame.app)
        self._frame, self._setup, self._side, self._enter = frame, setup, side, enter

    def unsaved_work(self) -> str:
        return self._frame.unsaved_work()

    def draw(self, ui: Canvas) -> None:
        rest, side = self._frame.draw(ui), self._side
        name, other = self._setup.name_of(side), self._setup.name_of(side.enemy)
        column = Column(centered(rest.center, 760, 500))
        band = column.take(210, 40)
        draw_frieze(ui, FRect(rest.left, band.top, rest.width, band.height), side, _HERALDS)
        row = column.take(48)
        ui.fitted_text(f"{name}, take the screen", row.center, theme.TITLE.sized(40), rest.width - 60, CENTER)
        points = self._setup.players[side].points
        words = f"You have {points} points for the army of the {side.label}. {other} looks away until you are done."
        prose(ui, column, words, theme.BODY.sized(17).colored(theme.MUTED), 28, CENTER)
        rect = centered(column.take(theme.MAIN_BUTTON).center, 360, theme.MAIN_BUTTON)
        button(ui, rect, "I am ready", self._enter, "Enter", Look.MAIN, name=f"Ready, {side}")
