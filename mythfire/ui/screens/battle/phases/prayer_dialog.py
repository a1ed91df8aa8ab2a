"""Naming the face of an attack's die (S2)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mythfire.art import palette
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import Prayer
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.rules.prayer import named_roll
from mythfire.battle.text import forecast_words
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, grid
from mythfire.ui.parts.dialogs.dialog import CANCEL, Dialog
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.phases.attack_selection import AttackForecast
from mythfire.ui.screens.battle.phases.phase_view import Intent


def prayer_choices(position: Position, preview: AttackForecast) -> list[int] | Refusal:
    """The rolls that a prayer could stand for, by their index."""
    verdicts = [named_roll(position, preview.rolls, _prayer(preview, at, 1)) for at in range(len(preview.rolls))]
    allowed = sorted({result for result in verdicts if isinstance(result, int)})
    return allowed or next(result for result in verdicts if isinstance(result, Refusal))


class PrayerDialog(Dialog):
    width = 520

    def __init__(self, app: App, preview: AttackForecast, rolls: list[int], respond: Callable[[Intent], None]) -> None:
        super().__init__(app)
        self._preview, self._rolls, self._respond = preview, rolls, respond
        self._chosen = rolls[0]

    def fill(self, ui: Canvas, column: Column) -> None:
        preview = self._preview
        title(ui, column, "Call on the gods")
        prose(ui, column, "Name the face, and no die is thrown for it. The gods answer once in a battle (rule S2).")
        if len(preview.rolls) > 1:
            for cell, at in zip(
                grid(column, len(self._rolls), 2 if len(self._rolls) <= 6 else 3, 30, 5), self._rolls, strict=True
            ):
                label = forecast_words.roll_purpose(preview.rolls[at]) if at else "The main roll"
                look = ButtonStyle.ACCENT if at == self._chosen else ButtonStyle.PLAIN
                button(ui, cell, label, partial(self._choose, at), look=look, name=f"Roll {at + 1}")
        roll = preview.rolls[self._chosen]
        for face in FACES:
            row = column.take(42, 5)
            order = replace(preview.order, prayer=_prayer(preview, self._chosen, face))
            card(ui, row, f"Face {face}", partial(self.close, partial(self._respond, order)), keys=str(face))
            result = next(each for each in preview.results[self._chosen] if face in each.faces)
            ui.image(icons.die(face, ui.px(28), palette.GOLD), (row.left + 24, row.centery))
            ui.fitted_text(
                forecast_words.result_headline(result, roll),
                (row.left + 50, row.centery),
                theme.LABEL,
                row.width - 60,
            )
        self.answers(ui, column, [CANCEL])

    def _choose(self, at: int) -> None:
        self._chosen = at


def _prayer(preview: AttackForecast, at: int, face: int) -> Prayer:
    return Prayer(face, preview.rolls[at].targets[0].id if at else None)
