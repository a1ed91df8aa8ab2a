"""Three battles that start with one click."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.text.briefing_words import goals_in_a_line
from mythfire.files.formats.battle import open_battle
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

QUICK_BATTLES = {
    "the-ford": "Start here",
    "dragons-pass": "Fire and heads",
    "wings-over-the-marsh": "Fliers and riders",
}


class QuickBattlesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        shipped = Folder.SCENARIOS.shipped()
        self._battles = [(open_battle(shipped[name]), tag) for name, tag in QUICK_BATTLES.items()]
        self._openings = [Position.opening(battle.setup) for battle, _ in self._battles]
        self._players = RosterPicker.for_a_new_battle(app)

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Pick a battle", self.app.pop)
        headline = FRect(column.left, column.top - 47, column.width, 32)
        self._players.draw_across(ui, column.take(32, 12))
        label, options = cut_right(headline, 430, 32)
        ui.text(WHO_PLAYS, label.midright, theme.NOTE, RIGHT)
        swap, switches = cut_left(options, 100, 24)
        self._players.draw_switches(ui, switches)
        self._players.draw_swap(ui, swap)
        cells = split(column.take(min(760, column.rest.height)), 3, 20)
        for number, (cell, (battle, tag)) in enumerate(zip(cells, self._battles, strict=True), start=1):
            is_lit = card(
                ui,
                cell,
                battle.setup.title,
                partial(self.app.navigation.begin_scenario, battle),
                keys=f"{number}" + " Enter" * (number == 1),
            )
            _draw_battle(ui, inset(cell, 22), self._openings[number - 1], tag, is_lit=is_lit)


def _draw_battle(ui: Canvas, area: FRect, opening: Position, tag: str, *, is_lit: bool) -> None:
    column, setup = Column(area), opening.setup
    ui.text(tag.upper(), column.take(16, 2).midleft, theme.HEAD.colored(palette.GOLD))
    ui.fitted_text(setup.title, column.take(36).midleft, theme.TITLE.sized(28), area.width)
    start = column.take_bottom(theme.BUTTON + 4, 12)
    ui.box(start, palette.GOLD if is_lit else None, palette.GOLD)
    ui.text("Fight", start.center, theme.ROW.sized(18).colored(palette.INK if is_lit else palette.GOLD), CENTER)
    draw_line_ups(ui, column.take_bottom(120), setup)
    if goals := goals_in_a_line(setup):
        ui.fitted_text(
            goals, column.take_bottom(20, 4).midleft, theme.LABEL.sized(14).colored(palette.GOLD), area.width
        )
    ui.paragraph(setup.briefing, column.take_bottom(6 * theme.NOTE.line, 12), theme.NOTE.colored(palette.TEXT))
    draw_preview(ui, column.rest, setup.board, setup.units, opening)
