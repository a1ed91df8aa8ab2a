"""The armies are revealed, and a die picks who starts."""

from mythfire.rules.chronicle import opening_words
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side
from mythfire.ui.app import App
from mythfire.ui.dialogs import Answer, Dialog
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import Look
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.frieze import draw_army_frieze
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.scene.stage import PACES

_TUMBLING_SECONDS = 1.2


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
        for area, side in zip(split(column.take(250, 10), 2, 16), Side, strict=True):
            half, units = Column(area), [unit for unit in setup.units if unit.side is side]
            draw_army_frieze(ui, half.take(160), side, units)
            style = theme.NAME.sized(22).colored(theme.LIVERY[side].text)
            ui.fitted_text(setup.name_of(side), half.take(30, 4).midleft, style, area.width)
            draw_line_up(ui, half.take(38), (unit.creature for unit in units), side)
        if setup.first_roll:
            ui.image(
                icons.tumbling_die(setup.first_roll, ui.px(52), self._tumbling / _TUMBLING_SECONDS),
                column.take(70, 0).center,
            )
        words = "On 1 to 3 West goes first, on 4 to 6 East." if self._tumbling else opening_words(setup)
        row = column.take(28, 0)
        ui.fitted_text(words, row.center, theme.ROW.sized(18), row.width, CENTER)
        self.answers(ui, column, [Answer("To battle", None, "Enter Esc", Look.MAIN)])
