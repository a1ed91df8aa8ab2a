"""The field after the battle."""

from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.text import chronicle
from mythfire.ui.battle.intents import Intent
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.scene.last_attack import draw_last_attack
from mythfire.ui.scene.pointing import Pointing


class OverView(PhaseView):
    def __init__(self, position: Position, table: Table, show_result: Action) -> None:
        super().__init__(position, table)
        self._show_result = show_result

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return Refusal("T2", "The battle is over.") if pointing.unit else None

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        button(ui, column.take_bottom(theme.MAIN_BUTTON), "Result and rematch", self._show_result, "Enter", Look.MAIN)
        title(ui, column, "The battle is over")
        if outcome := self.position.outcome:
            prose(ui, column, chronicle.outcome_words(self.position, outcome), theme.ROW)
            prose(ui, column, chronicle.outcome_reason(self.position, outcome), gap=16)
        draw_last_attack(ui, column, self.table.last_rolls)
