"""New battle: who plays, with how many points, under which tables, and where."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.files.formats.muster import Terms, WayToWin
from mythfire.files.house_rules import house_rules_words
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.mapgen.map_checks import check_map
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.starting import new_match
from mythfire.play.muster.fields import FieldChoices, suggested_tiles
from mythfire.play.muster.ways_to_win import with_replacements, with_victory
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.pen import draw_zone
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, notice, prose, title
from mythfire.ui.kit.layout import Column, cut_right, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.battle_length import BattleLength, draw_length
from mythfire.ui.parts.roster_picker import RosterPicker, remember
from mythfire.ui.parts.screen import Screen
from mythfire.ui.parts.tables.picker import TablesPicker
from mythfire.ui.screens.muster.army_panel import USUAL_POINTS, points_stepper
from mythfire.ui.screens.muster.field_panel import FieldPanel
from mythfire.ui.screens.muster.top_bar import MusterBar
from mythfire.ui.screens.muster.victory_picker import draw_victory

_FIELD_TERMS = {"map", "theme", "tiles", "fair", "field_seed", "own_tiles"}


class TermsScreen(Screen):
    def __init__(self, bar: MusterBar, accept: Callable[[Setup], None]) -> None:
        super().__init__(bar.app)
        self._bar, self._accept = bar, accept
        terms = self._terms
        if terms.west or terms.east:
            remember(
                self.app, replace(Roster.usual(self.app.settings), names={Side.WEST: terms.west, Side.EAST: terms.east})
            )
            bar.autosave.keep_terms(replace(terms, west="", east=""))
        if terms.tables:
            self.app.change_setting("tables", self.app.settings.tables or terms.tables.removeprefix("own/"))
            bar.autosave.keep_terms(replace(self._terms, tables=""))
        self._tables = TablesPicker(self.app, self._read_again)
        self._players = RosterPicker.for_a_new_battle(self.app)
        self._is_handicap = terms.west_points != terms.east_points
        self._watch = FolderWatcher(Folder.MAPS, Folder.TILES)
        self._fields = FieldChoices(self._tables.chosen.tables)
        self._field_panel = FieldPanel(self.app, bar.autosave, self._change)
        self.board = BoardView(self._fields.board(terms))
        self._flaws = check_map(self.board.board)
        self._preview = self._opening()

    @property
    def _terms(self) -> Terms:
        return self._bar.autosave.terms

    @property
    def tables(self) -> Tables:
        return self._fields.tables

    def unsaved_work(self) -> str:
        return self._bar.unsaved_work()

    def update(self, seconds: float) -> bool:
        if has_news := self._watch.has_news(self.app.router.now):
            self._read_again()
        return self._tables.update() or self.board.update() or self._fields.maps.work() or has_news

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, self._bar.draw(ui), 330)
        right, middle = chrome.right_panel(ui, rest)
        title(ui, left, "New battle")
        with scrolled(ui, "Terms", left.rest) as column:
            self._players.draw(ui, column)
            self._draw_points(ui, column)
            setup = self._preview.setup
            draw_victory(ui, column, self._terms.victory, setup, self._set_victory)
            length = BattleLength(setup.replacements, setup.last_turn, bool(setup.goals))
            draw_length(ui, column, length, self._set_length)
            self._draw_tables(ui, column)
        with self.board.drawn(ui, middle, lambda _: None) as pen:
            for side in Side:
                draw_zone(pen, self.board.board, side)
            goals = goal_overlay(self._preview)
            goals.draw(pen)
            goals.explain(pen, self.board.pointer(ui))
            notes = Column(inset(middle, 16))
            if fault := self._fields.why_not_map(self._terms.map):
                notice(ui, notes, "The chosen map cannot be used", f"{fault} A generated field stands in for it.")
            for flaw in self._flaws[:1]:
                notice(ui, notes, "This map has a flaw", flaw.sentence)
        go = right.take_bottom(theme.MAIN_BUTTON)
        self._field_panel.draw(ui, right, self._fields, self.board.board.map)
        button(ui, go, "Raise the armies", self._go, "Enter", ButtonStyle.MAIN, why_not=self._tables.chosen.fault)

    def _draw_points(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Buy points")
        terms = self._terms
        if self._is_handicap:
            rows = {"West": (terms.west_points, [Side.WEST]), "East": (terms.east_points, [Side.EAST])}
        else:
            rows = {"Each side": (terms.west_points, list(Side))}
            usual = {points: str(points) for points in USUAL_POINTS}
            choices(ui, column.take(30), "Points", usual, terms.west_points, partial(self._set_points, list(Side)))
        for name, (points, sides) in rows.items():
            label, control = cut_right(column.take(32), 140)
            ui.text(name, label.midleft)
            points_stepper(ui, control, name, points, partial(self._set_points, sides))
        tip = "Each side has its own points."
        switch(ui, column.take(28, 10), "Handicap", self._is_handicap, self._set_handicap, tip)

    def _draw_tables(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Tables")
        self._tables.draw(ui, column.take(theme.BUTTON))
        self._tables.draw_fault(ui, column)
        prose(ui, column, house_rules_words(self.tables), theme.SMALL.colored(palette.GOLD))

    def _change(self, **changes: Any) -> None:
        self._set_terms(replace(self._terms, **changes))
        if _FIELD_TERMS & changes.keys():
            self._show_field()

    def _opening(self) -> Position:
        return Position.opening(self._fields.setup(self._terms, self.board.board))

    def _read_again(self) -> None:
        self._fields = FieldChoices(self._tables.chosen.tables)
        self._show_field()

    def _show_field(self) -> None:
        if (board := self._fields.board(self._terms)) != self.board.board:
            self.board.set_board(board)
            self.board.camera.fit()
            self._flaws = check_map(board)
        self._preview = self._opening()

    def _set_points(self, sides: list[Side], points: int) -> None:
        suggested = suggested_tiles(self._terms)
        self._change(**{f"{side}_points": points for side in sides})
        if suggested_tiles(self._terms) != suggested:
            self._change(tiles=suggested_tiles(self._terms))

    def _set_handicap(self, is_on: bool) -> None:
        self._is_handicap = is_on
        self._set_points(list(Side), self._terms.west_points)

    def _set_length(self, length: BattleLength) -> None:
        terms = with_replacements(self._terms, length.replacements)
        is_new = length.last_turn != self._preview.setup.last_turn
        self._set_terms(replace(terms, last_turn=length.last_turn or 0) if is_new else terms)

    def _set_victory(self, victory: WayToWin) -> None:
        self._set_terms(with_victory(self._terms, victory))

    def _set_terms(self, terms: Terms) -> None:
        self._bar.autosave.keep_terms(terms)
        self._preview = self._opening()

    def _go(self) -> None:
        # A map may take a tile from a folder that is not watched.
        was_sound = not self._fields.why_not_map(self._terms.map)
        self._tables.read_again()
        self._read_again()
        if fault := self._tables.chosen.fault or (was_sound and self._fields.why_not_map(self._terms.map)):
            self.app.messages.complain(fault)
        else:
            self._accept(new_match(self._preview.setup, self._players.roster))
