"""One creature against each of the others."""

from functools import partial

from mythfire.ai.army.matchups import Matchup, matchups
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common.words import counted
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.kit.scrolling import arrows_among, scrolled
from mythfire.ui.parts.dialogs import Answer, Dialog
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.tables.matchup_row import draw_matchup
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.screens.muster.creature_card import count_keys, count_stepper

_ROW = 29
_SHARES = (3.6, 3.8, 3.8, 7)


class MatchupDialog(Dialog):
    width = 1080

    def __init__(self, app: App, creature: Creature, side: Side, army_editor: ArmyEditor) -> None:
        super().__init__(app)
        self._side, self._army_editor = side, army_editor
        self._show(creature)

    def fill(self, ui: Canvas, column: Column) -> None:
        creature = self._creature
        left, right = map(Column, cut_left(column.take(min(700, ui.rect.height - 90)), 270, 28))
        self.answer(ui, left.take_bottom(theme.BUTTON + 4), Answer("Close", None, "Esc Enter", ButtonStyle.MAIN))
        caption, control = cut_right(left.take_bottom(36), 120)
        ui.text("In your army", caption.midleft)
        count_stepper(ui, control, "In your army", creature, self._army_editor)
        count_keys(ui, creature, self._army_editor)
        unit_card(ui, left.take(400, 12), creature, self._side, [(counted(creature.cost, "point"), theme.NOTE)])
        words = "Each chance is for one attack, alone, on clear ground. Units that gang up do far better."
        prose(ui, left, words, theme.SMALL)
        title(ui, right, f"The {creature.name} against each foe")
        _, kills, killed, _ = split(right.take(22, 2), _SHARES, 16)
        for cell, label in ((kills, "It kills"), (killed, "It is killed")):
            ui.text(label.upper(), cell.midleft, theme.HEAD)
        with scrolled(ui, "Matchups", right.rest) as rows:
            cells = {f"Against {each.other.name}": rows.take(_ROW, 2) for each in self._matchups}
            for (name, row), matchup in zip(cells.items(), self._matchups, strict=True):
                self._draw_row(ui, Control(name, row, partial(self._show, matchup.other)), matchup)
            arrows_among(ui, cells, 1, at_once=True)

    def _show(self, creature: Creature) -> None:
        self._creature = creature
        found = matchups(creature, self._army_editor.tables)
        self._matchups = sorted(found, key=lambda each: (each.killed or 0) - (each.kills or 0))

    def _draw_row(self, ui: Canvas, control: Control, matchup: Matchup) -> None:
        row = control.rect
        if ui.add(control):
            ui.box(row)
        ui.focus_ring(control)
        *cells, note = split(row, _SHARES, 16)
        draw_matchup(ui, cells, matchup, self._side.enemy)
        ui.fitted_text(matchup.note, note.midleft, theme.SMALL, note.width)
