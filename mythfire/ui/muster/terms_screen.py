"""New battle: who plays, with how many points, under which tables, and where."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mythfire.files.faults import FileError
from mythfire.files.folders import STANDARD_TABLES, Shelf
from mythfire.files.muster_file import Terms
from mythfire.rules.army import POINTS_STEP
from mythfire.rules.setup import USUAL_LAST_TURN, Setup
from mythfire.rules.sides import Side
from mythfire.rules.survey import survey
from mythfire.rules.tables import Tables
from mythfire.ui import routes
from mythfire.ui.board.view import BoardView
from mythfire.ui.dialogs import Answer, PopUp, inform
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, stepper, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.entry import entry
from mythfire.ui.kit.labels import heading, notice, prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.muster.field_panel import FieldPanel
from mythfire.ui.muster.fields import Fields, house_rules, suggested_tiles
from mythfire.ui.muster.frame import Frame
from mythfire.ui.muster.points import why_not_step_points
from mythfire.ui.parts import chrome
from mythfire.ui.parts.seats import draw_usual_seats, with_usual_seats
from mythfire.ui.parts.zones import draw_zone
from mythfire.ui.screen import Screen
from mythfire.ui.storing import show_folder, store

_LATEST_LAST_TURN = 99
_FIELD_TERMS = {"tables", "map", "theme", "tiles", "fair", "field_seed"}


class TermsScreen(Screen):
    def __init__(self, frame: Frame, accept: Callable[[Setup], None]) -> None:
        super().__init__(frame.app)
        self._frame, self._accept = frame, accept
        terms = self._terms
        self._names = {side: TextField(getattr(terms, side), on_change=partial(self._name, side)) for side in Side}
        self._is_handicap = terms.west_points != terms.east_points
        self._fields = Fields(terms.tables)
        self.board = BoardView(self._fields.board(terms))
        self._flaws = survey(self.board.board)

    @property
    def _terms(self) -> Terms:
        return self._frame.keeper.terms

    @property
    def tables(self) -> Tables:
        return self._fields.tables

    def update(self, seconds: float) -> bool:
        return self.board.update() or self._fields.maps.work()

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, self._frame.draw(ui), 330)
        right, middle = chrome.right_panel(ui, rest)
        title(ui, left, "New battle")
        with scrolled(ui, "Terms", left.rest) as column:
            self._draw_players(ui, column)
            self._draw_length(ui, column)
            self._draw_tables(ui, column)
        with self.board.drawn(ui, middle, lambda _: None) as pen:
            for side in Side:
                draw_zone(pen, self.board.board, side)
            notes = Column(inset(middle, 16))
            for flaw in self._flaws[:1]:
                notice(ui, notes, "This map has a flaw", flaw.sentence)
        go = right.take_bottom(theme.MAIN_BUTTON)
        FieldPanel(self.app, self._fields, self._terms, self.board.board.map, self._change).draw(ui, right)
        button(ui, go, "Raise the armies", self._go, "Enter", Look.MAIN, why_not=self._fields.fault)

    def _draw_players(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Players")
        seats = []
        for side in Side:
            seats.append(column.take(30, 5))
            box = cut_left(column.take(36, 12), 32)[1]
            entry(ui, box, f"{side.label}'s name", self._names[side], f"Name of {side.label}’s player")
        draw_usual_seats(ui, seats, self.app)
        heading(ui, column, "Buy points")
        for sides in ([Side.WEST], [Side.EAST]) if self._is_handicap else (list(Side),):
            name, points = (
                sides[0].label if self._is_handicap else "Each side",
                getattr(self._terms, f"{sides[0]}_points"),
            )
            label, control = cut_right(column.take(34), 140)
            ui.text(name, label.midleft)
            step = partial(self._set_points, sides, points)
            stepper(ui, control, name, str(points), step, partial(why_not_step_points, points))
        switch(
            ui, column.take(28, 14), "Handicap", self._is_handicap, self._set_handicap, "Each side has its own points."
        )

    def _draw_length(self, ui: Canvas, column: Column) -> None:
        terms = self._terms
        heading(ui, column, "Length")
        tip = "Each side gains a tenth of its points every turn, to buy new units (rule P1)."
        switch(ui, column.take(28), "Replacements", terms.replacements, self._set_replacements, tip)
        label, control = cut_right(column.take(34), 140)
        switch(ui, label, "Last turn", terms.last_turn > 0, lambda on: self._change(last_turn=USUAL_LAST_TURN * on))
        if terms.last_turn:
            stepper(ui, control, "Last turn", str(terms.last_turn), self._step_last_turn)
            prose(ui, column, "Then the side that has lost fewer points wins.", theme.SMALL)
        elif terms.replacements:
            prose(ui, column, "With replacements and no last turn, a battle can run very long.", theme.SMALL)
        column.skip(8)

    def _draw_tables(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Tables")
        button(ui, column.take(theme.BUTTON), self._fields.name, self._offer_tables, icon="right 1", name="Tables")
        if self._fields.fault:
            notice(ui, column, "These tables cannot be used", self._fields.fault)
        else:
            prose(ui, column, "The creatures’ numbers, the combat table and the terrain’s effects.", theme.SMALL)

    def _offer_tables(self) -> None:
        answers = [Answer("Standard", partial(self._change, tables=""))]
        for item in house_rules():
            if isinstance(item.content, FileError):
                explain = partial(inform, self.app, "These tables cannot be read", item.content)
                answers.append(Answer(item.name, explain, look=Look.RISKY))
            else:
                answers.append(Answer(item.name, partial(self._change, tables=item.key)))
        self.app.push(PopUp(self.app, [*answers, Answer("Make house rules", self._copy_tables, look=Look.ACCENT)]))

    def _copy_tables(self) -> None:
        path = Shelf.TABLES.folder / "house-rules.yaml"
        text = f"A copy of the standard tables is in {path}. Change it in a text editor, then pick it under Tables."

        def explain() -> None:
            show_folder(self.app, path.parent)
            inform(self.app, "Your house rules", text)

        store(self.app, path, STANDARD_TABLES.read_bytes(), explain)

    def _change(self, **changes: Any) -> None:
        self._frame.keeper.keep_terms(replace(self._terms, **changes))
        if "tables" in changes:
            self._fields = Fields(self._terms.tables)
        if _FIELD_TERMS & changes.keys():
            self.board.set_board(self._fields.board(self._terms))
            self.board.camera.fit()
            self._flaws = survey(self.board.board)

    def _name(self, side: Side, name: str) -> None:
        self._change(**{str(side): name})

    def _set_points(self, sides: list[Side], points: int, steps: int) -> None:
        suggested = suggested_tiles(self._terms)
        self._change(**{f"{side}_points": points + steps * POINTS_STEP for side in sides})
        if suggested_tiles(self._terms) != suggested:
            self._change(tiles=suggested_tiles(self._terms))

    def _set_handicap(self, is_on: bool) -> None:
        self._is_handicap = is_on
        self._set_points(list(Side), self._terms.west_points, 0)

    def _set_replacements(self, is_on: bool) -> None:
        self._change(replacements=is_on, last_turn=(self._terms.last_turn or USUAL_LAST_TURN) if is_on else 0)

    def _step_last_turn(self, by: int) -> None:
        self._change(last_turn=max(1, min(_LATEST_LAST_TURN, self._terms.last_turn + by)))

    def _go(self) -> None:
        self._accept(with_usual_seats(self.app, self._fields.setup(self._terms, self.board.board, routes.new_seed())))
