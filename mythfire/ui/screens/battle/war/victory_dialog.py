"""The end of a war's battle: who lives, who fell, and the way back."""

from mythfire.art import palette
from mythfire.battle.model.position import Outcome
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.text.unit_names import names_of, own_name
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.dialogs.dialog import Answer
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.victory_dialog import VictoryDialog
from mythfire.ui.screens.battle.war.retreat import reason_in_a_war

_LINE = 20


class WarVictoryDialog(VictoryDialog):
    _words_height = 3 * _LINE

    def __init__(self, app: App, record: Record, leave: Action) -> None:
        super().__init__(app, record)
        self._leave = leave

    def on_show(self) -> None:
        """It counts for no score or ladder."""

    def _headline(self, outcome: Outcome) -> str:
        winner = outcome.winner
        return f"{self._position.setup.name_of(winner)} wins the battle" if winner else super()._headline(outcome)

    def _reason(self, outcome: Outcome) -> str:
        return reason_in_a_war(self._position, outcome)

    def _units_of(self, side: Side) -> list[Unit]:
        """A general's own soldiers are not the war's units, so their fate is of no account."""
        return [unit for unit in super()._units_of(side) if unit.identity]

    def _draw_words(self, ui: Canvas, column: Column, side: Side) -> None:
        fallen, style = self._position.fallen, theme.ROW.colored(palette.LIVERY[side].text)
        general = next((unit for unit in self._units_of(side) if own_name(unit)), None)
        troops = [unit for unit in self._units_of(side) if unit is not general]
        row = column.take(22, 0)
        ui.text(self._position.setup.name_of(side), row.midleft, style, most=row.width)
        lines = [
            (self._fate_of(general), theme.NOTE.colored(palette.WARNING) if general in fallen else theme.NOTE),
            (f"Survivors: {_or_none([unit for unit in troops if unit not in fallen])}", theme.NOTE),
            (f"Fallen: {_or_none([unit for unit in troops if unit in fallen])}", theme.NOTE),
        ]
        for words, look in lines:
            ui.fitted_text(words, column.take(_LINE, 0).midleft, look, column.width)

    def _fate_of(self, general: Unit | None) -> str:
        if not general:
            return "No general led this host."
        return f"{own_name(general)} {'has fallen' if general in self._position.fallen else 'lives'}."

    def _draw_ways_on(self, ui: Canvas, column: Column) -> None:
        self._draw_row(ui, column.take(theme.BUTTON), self._ways_to_look())
        back = Answer("Back to the war", self._leave, "Enter", ButtonStyle.MAIN)
        self.answer(ui, column.take(theme.BUTTON + 4), back)


def _or_none(units: list[Unit]) -> str:
    return names_of(units) if units else "none"
