"""The armies are revealed, and a die picks who starts."""

from mythfire.art import palette
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.text.briefing_words import goals_in_a_line
from mythfire.battle.text.chronicle import opening_words
from mythfire.common.words import counted
from mythfire.ui.board.animation.queue import PACES
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.frieze import draw_army_frieze
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.parts.screen import App

_TUMBLING_SECONDS = 1.2
_KINDS_A_ROW = 9


class RevealDialog(Dialog):
    width = 860
    backdrop = 0.0

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._setup = setup
        self._tumbling = _TUMBLING_SECONDS if setup.first_roll and PACES[app.settings.animation] else 0.0

    def update(self, seconds: float) -> bool:
        was_tumbling = self._tumbling > 0
        self._tumbling = max(0, self._tumbling - seconds * PACES[self.app.settings.animation])
        return was_tumbling

    def fill(self, ui: Canvas, column: Column) -> None:
        setup = self._setup
        ui.text("The armies are revealed", column.take(40, 16).center, theme.TITLE.sized(32), CENTER)
        most_kinds = max(len({unit.creature for unit in setup.units if unit.side is side}) for side in Side)
        height = 250 if most_kinds <= _KINDS_A_ROW else 290
        for area, side in zip(split(column.take(height, 10), 2, 16), Side, strict=True):
            self._draw_army(ui, Column(area), side)
        if setup.first_roll:
            ui.image(
                icons.tumbling_die(setup.first_roll, ui.px(52), self._tumbling / _TUMBLING_SECONDS),
                column.take(70, 0).center,
            )
        words = "On 1 to 3 West goes first, on 4 to 6 East." if self._tumbling else opening_words(setup)
        row = column.take(28, 0)
        ui.fitted_text(words, row.center, theme.ROW.sized(18), row.width, CENTER)
        if stakes := goals_in_a_line(setup):
            row = column.take(24, 0)
            ui.fitted_text(stakes, row.center, theme.BODY.colored(palette.GOLD), row.width, CENTER)
        self.answers(ui, column, [Answer("To battle", None, "Enter Esc", ButtonStyle.MAIN)])

    def _draw_army(self, ui: Canvas, column: Column, side: Side) -> None:
        units = [unit for unit in self._setup.units if unit.side is side]
        creatures = [unit.creature for unit in units]
        draw_army_frieze(ui, column.take(160), side, units)
        row, size = column.take(30, 4), f"{counted(len(units), 'unit')} · {counted(cost_of(creatures), 'point')}"
        room = row.width - 12 - ui.text(size, row.midright, theme.NOTE, RIGHT)
        ui.fitted_text(
            self._setup.name_of(side), row.midleft, theme.NAME.sized(22).colored(palette.LIVERY[side].text), room
        )
        draw_line_up(ui, column.rest, creatures, side)
