"""Choosing the face that the gods will give."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Prayer
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.rules.prayer import named_roll
from mythfire.ui.battle.fighting import Outlook
from mythfire.ui.battle.intents import Intent
from mythfire.ui.dialogs import CANCEL, Dialog
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import Look, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, grid
from mythfire.ui.parts import fates
from mythfire.ui.screen import App


def prayer_choices(position: Position, outlook: Outlook) -> list[int] | Refusal:
    """The rolls that a prayer could stand for, by their index."""
    verdicts = [named_roll(position, outlook.rolls, _prayer(outlook, at, 1)) for at in range(len(outlook.rolls))]
    allowed = sorted({verdict for verdict in verdicts if isinstance(verdict, int)})
    return allowed or next(verdict for verdict in verdicts if isinstance(verdict, Refusal))


class PrayerDialog(Dialog):
    width = 520

    def __init__(self, app: App, outlook: Outlook, rolls: list[int], respond: Callable[[Intent], None]) -> None:
        super().__init__(app)
        self._outlook, self._rolls, self._respond = outlook, rolls, respond
        self._chosen = rolls[0]

    def fill(self, ui: Canvas, column: Column) -> None:
        outlook = self._outlook
        title(ui, column, "Call on the gods")
        prose(ui, column, "Name the face, and no die is thrown for it. The gods answer once in a battle (rule S2).")
        if len(outlook.rolls) > 1:
            for cell, at in zip(
                grid(column, len(self._rolls), 2 if len(self._rolls) <= 6 else 3, 30, 5), self._rolls, strict=True
            ):
                label = fates.purpose(outlook.rolls[at]) if at else "The main roll"
                look = Look.ACCENT if at == self._chosen else Look.PLAIN
                button(ui, cell, label, partial(self._choose, at), look=look, name=f"Roll {at + 1}")
        roll = outlook.rolls[self._chosen]
        for face in FACES:
            row = column.take(42, 5)
            order = replace(outlook.order, prayer=_prayer(outlook, self._chosen, face))
            card(ui, row, f"Face {face}", partial(self.close, partial(self._respond, order)), keys=str(face))
            prospect = next(each for each in outlook.prospects[self._chosen] if face in each.faces)
            ui.image(icons.die(face, ui.px(28), theme.GOLD), (row.left + 24, row.centery))
            ui.fitted_text(fates.headline(prospect, roll), (row.left + 50, row.centery), theme.LABEL, row.width - 60)
        self.answers(ui, column, [CANCEL])

    def _choose(self, at: int) -> None:
        self._chosen = at


def _prayer(outlook: Outlook, at: int, face: int) -> Prayer:
    return Prayer(face, outlook.rolls[at].targets[0].id if at else None)
