"""Three battles that start with one click."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.briefing_words import goals_in_a_line
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import BattleFile, open_battle
from mythfire.files.house_rules import house_rules_words
from mythfire.files.storage.folders import Folder
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset, split
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.line_up import draw_line_ups
from mythfire.ui.parts.roster_picker import RosterPicker
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.seat_picker import WHO_PLAYS
from mythfire.ui.parts.tables.picker import TablesPicker

QUICK_BATTLES = {
    "the-ford": "Start here",
    "dragons-pass": "Fire and heads",
    "wings-over-the-marsh": "Fliers and riders",
}


class _QuickCard(NamedTuple):
    battle: BattleFile
    opening: Position
    tag: str
    why_not: str


class QuickBattlesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tables = TablesPicker(app, self._read_battles)
        self._read_battles()
        self._players = RosterPicker.for_a_new_battle(app)

    @property
    def tables(self) -> Tables:
        return self._tables.chosen.tables

    def update(self, seconds: float) -> bool:
        return self._tables.update()

    def _read_battles(self) -> None:
        self._cards = [self._card(Folder.SCENARIOS.shipped()[name]) for name in QUICK_BATTLES]

    def _card(self, path: Path) -> _QuickCard:
        try:
            battle = self._tables.open(open_battle, path)
            why_not = self._tables.why_not(battle)
        except FileError as error:
            battle, why_not = open_battle(path), " ".join(fault.cause for fault in error.faults[:2])
        return _QuickCard(battle, Position.opening(battle.setup), QUICK_BATTLES[path.stem], why_not)

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Pick a battle", self.app.pop)
        self._tables.draw_in_bar(ui)
        headline = FRect(column.left, column.top - 47, column.width, 32)
        self._players.draw_across(ui, column.take(32, 12))
        label, options = cut_right(headline, 430, 32)
        ui.text(WHO_PLAYS, label.midright, theme.NOTE, RIGHT)
        swap, switches = cut_left(options, 100, 24)
        self._players.draw_switches(ui, switches)
        self._players.draw_swap(ui, swap)
        cells = split(column.take(min(760, column.rest.height)), 3, 20)
        for number, (cell, each) in enumerate(zip(cells, self._cards, strict=True), start=1):
            begin = partial(self.app.navigation.begin_scenario, each.battle)
            is_lit = card(ui, cell, each.battle.setup.title, begin, keys=f"{number}" + " Enter" * (number == 1))
            ui.controls[-1].why_not = each.why_not
            _draw_battle(ui, inset(cell, 22), each, is_lit=is_lit)


def _draw_battle(ui: Canvas, area: FRect, quick: _QuickCard, *, is_lit: bool) -> None:
    column, opening, setup = Column(area), quick.opening, quick.battle.setup
    row = column.take(16, 2)
    ui.text(quick.tag.upper(), row.midleft, theme.HEAD.colored(palette.GOLD))
    ui.text(
        "HOUSE RULES" * bool(house_rules_words(setup.tables)), row.midright, theme.HEAD.colored(palette.GOLD), RIGHT
    )
    ui.fitted_text(setup.title, column.take(36).midleft, theme.TITLE.sized(28), area.width)
    start = column.take_bottom(theme.BUTTON + 4, 12)
    if quick.why_not:
        ui.paragraph(quick.why_not, start, theme.NOTE.colored(palette.WARNING), CENTER)
    else:
        ui.box(start, palette.GOLD if is_lit else None, palette.GOLD)
        ui.text("Fight", start.center, theme.ROW.sized(18).colored(palette.INK if is_lit else palette.GOLD), CENTER)
    draw_line_ups(ui, column.take_bottom(120), setup)
    if goals := goals_in_a_line(setup):
        ui.fitted_text(
            goals, column.take_bottom(20, 4).midleft, theme.LABEL.sized(14).colored(palette.GOLD), area.width
        )
    ui.paragraph(setup.briefing, column.take_bottom(6 * theme.NOTE.line, 12), theme.NOTE.colored(palette.TEXT))
    draw_preview(ui, column.rest, setup.board, setup.units, opening)
