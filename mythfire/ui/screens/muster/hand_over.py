"""The screen between two players' secrets. It shows nothing that either has chosen."""

from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.hand_over import draw_hand_over
from mythfire.ui.parts.screen import Screen
from mythfire.ui.screens.muster.top_bar import MusterBar


class HandOverScreen(Screen):
    def __init__(self, bar: MusterBar, setup: Setup, side: Side, enter: Action) -> None:
        super().__init__(bar.app)
        self._bar, self._setup, self._side, self._enter = bar, setup, side, enter

    def unsaved_work(self) -> str:
        return self._bar.unsaved_work()

    def draw(self, ui: Canvas) -> None:
        rest, side = self._bar.draw(ui), self._side
        name, other = self._setup.name_of(side), self._setup.name_of(side.enemy)
        points = self._setup.players[side].points
        words = f"You have {points} points for the army of the {side.label}. {other} looks away until you are done."
        draw_hand_over(ui, rest, side, name, words, self._enter)
