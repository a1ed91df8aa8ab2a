"""The combat table, painted cell by cell with the result in hand."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.tables import Result
from mythfire.common.words import signed
from mythfire.files.formats.tables import BOUNDS, standard_tables
from mythfire.play.tables_edits import with_column, with_result
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, centered, cut_right, split
from mythfire.ui.parts.tables.results import draw_result
from mythfire.ui.screens.tables.fields import FIELD_HEIGHT, framed_stepper, labeled_field, way_back
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_CELL, _GAP = 60, 4


class CombatPage:
    def __init__(self, workspace: TablesWorkspace) -> None:
        self._workspace = workspace
        self._in_hand = Result.NR

    def draw(self, ui: Canvas, column: Column) -> None:
        workspace, standard = self._workspace, standard_tables().combat
        words, reset = cut_right(column.take(36, 6), 96)
        ui.text("The combat table", words.midleft, theme.TITLE.sized(30))
        as_it_is = workspace.tables.combat == standard and "It is as in the standard tables."
        put_back = partial(workspace.apply, replace(workspace.tables, combat=standard))
        button(ui, reset, "Reset", put_back, icon="undo", why_not=as_it_is, tip="Back to the standard")
        prose(ui, column, "Take a result in hand, then click the cells that have it. A gold ring marks a change.")
        heading(ui, column, "In hand")
        self._draw_results(ui, column.take(_CELL, 14))
        heading(ui, column, "Odds and die")
        self._draw_table(ui, column)
        column.skip(2)
        for cell, (label, outward) in zip(
            split(column.take(FIELD_HEIGHT), 3, 12), (("Worst odds", -1), ("Best odds", 1)), strict=False
        ):
            self._draw_end(ui, cell, label, outward)

    def _draw_results(self, ui: Canvas, row: FRect) -> None:
        for key, (cell, result) in enumerate(zip(split(row, len(Result), _GAP), Result, strict=True), start=1):
            take = partial(setattr, self, "_in_hand", result)
            control = Control(f"In hand: {result}", cell, take, (str(key),), f"Take {result} in hand ({key})")
            _draw_cell(ui, control, result, palette.IVORY if result is self._in_hand else None)

    def _draw_table(self, ui: Canvas, column: Column) -> None:
        workspace, standard = self._workspace, standard_tables().combat
        tables = workspace.tables
        shares, gap = [0.6, *[1.0] * len(tables.columns)], min(_GAP, 40 / len(tables.columns))
        for cell, odds in zip(split(column.take(28, _GAP), shares, gap)[1:], tables.columns, strict=True):
            color = palette.TEXT if tables.combat[odds] == standard.get(odds) else palette.GOLD
            ui.fitted_text(signed(odds), cell.center, theme.NUMBER.sized(20).colored(color), cell.width, CENTER)
        for face in FACES:
            die, *cells = split(column.take(_CELL, _GAP), shares, gap)
            ui.image(icons.die(face, ui.px(min(30, die.width))), die.center)
            for cell, odds in zip(cells, tables.columns, strict=True):
                result, was = tables.combat[odds][face - 1], standard[odds][face - 1] if odds in standard else None
                tip = f"The standard is {was}." if was and was is not result else ""
                control = Control(f"Odds {odds}, die {face}", cell, partial(self._paint, odds, face), tip=tip)
                _draw_cell(ui, control, result, None if was is result else palette.GOLD)
        for cell, odds in zip(split(column.take(22, 0), shares, gap)[1:], tables.columns, strict=True):
            if standard.get(odds, tables.combat[odds]) != tables.combat[odds]:
                reset = partial(workspace.apply, with_column(tables, odds, standard[odds]))
                way_back(ui, centered(cell.center, 24, cell.height), f"column {odds}", "", reset)

    def _paint(self, odds: int, face: int) -> None:
        self._workspace.apply(with_result(self._workspace.tables, odds, face, self._in_hand))

    def _draw_end(self, ui: Canvas, cell: FRect, label: str, outward: int) -> None:
        """A column that is added is the standard one, or else a copy of its neighbor."""
        workspace, standard = self._workspace, standard_tables()
        end, usual = (max(each.columns, key=lambda odds: odds * outward) for each in (workspace.tables, standard))

        def move_to(odds: int) -> None:
            tables = workspace.tables
            for beyond in range(end, odds, -outward):
                tables = with_column(tables, beyond, None)
            for new in range(end + outward, odds + outward, outward):
                tables = with_column(tables, new, standard.combat.get(new, tables.combat[new - outward]))
            workspace.apply(tables)

        def why_not(by: int) -> str:
            most = BOUNDS["odds"].high
            return "" if 0 < (end + by) * outward <= most else f"The table reaches from 1 to {most} columns each way."

        area = labeled_field(ui, cell, label, label, None if end == usual else signed(usual), partial(move_to, usual))
        framed_stepper(ui, area, label, signed(end), lambda by: move_to(end + by), why_not)


def _draw_cell(ui: Canvas, control: Control, result: Result, edge: str | None) -> None:
    is_lit = ui.add(control)
    draw_result(ui, control.rect, result)
    if edge or is_lit:
        ui.box(control.rect, None, edge or palette.MUTED, width=2)
    ui.focus_ring(control)
