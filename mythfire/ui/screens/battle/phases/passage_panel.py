"""What the movement panel gains while units can enter or leave the board."""

from collections.abc import Sequence
from functools import partial

from mythfire.art import palette
from mythfire.battle.model.units import Unit
from mythfire.battle.text.unit_names import names_of
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_right, inset
from mythfire.ui.kit.scrolling import keep_in_view
from mythfire.ui.parts.unit_card import unit_row
from mythfire.ui.screens.battle.phases.movement_selection import MovementSelection
from mythfire.ui.screens.battle.phases.phase_view import PhaseView

BRING_ALL_ON = "Bring all on"
LEAVE = "Leave the board"


class PassagePanel:
    def __init__(self, selection: MovementSelection, view: PhaseView) -> None:
        self._selection, self._view = selection, view

    def draw_buttons(self, ui: Canvas, column: Column) -> None:
        """At the column's foot."""
        selection, act, arrivals = self._selection, self._view.act, self._selection.arrivals
        if leaving := selection.leaving:
            label = f"Take {self._whom(leaving.units)} off"
            tip = f"Off the board by an exit (rule G4): {names_of(leaving.units)}."
            row, leave = column.take_bottom(theme.BUTTON), act(partial(selection.leave, leaving))
            button(ui, row, label, leave, "X", ButtonStyle.ACCENT, name=LEAVE, tip=tip)
        if arrivals.due:
            label = f"Bring {self._whom(arrivals.due) if len(arrivals.due) == 1 else f'all {len(arrivals.due)}'} on"
            row, enter = column.take_bottom(theme.BUTTON), act(lambda: arrivals.all_at_once.orders)
            tip = "Together, on the hexes nearest to your army"
            button(ui, row, label, enter, "E", ButtonStyle.ACCENT, name=BRING_ALL_ON, tip=tip)

    def draw_rows(self, ui: Canvas, rows: Column) -> None:
        selection = self._selection
        for section, units, draw in (
            ("Arriving", selection.arrivals.due, self._draw_arrival),
            ("On an exit", selection.on_exits, self._draw_leaver),
        ):
            if units:
                heading(ui, rows, f"{section} · {len(units)}")
                for unit in units:
                    draw(ui, rows, unit)
                rows.skip(6)

    def _whom(self, units: Sequence[Unit]) -> str:
        return self._view.names.in_a_sentence(units) if len(units) <= 2 else f"{len(units)} units"

    def _draw_arrival(self, ui: Canvas, rows: Column, unit: Unit) -> None:
        row, is_in_hand = rows.take(46, 5), unit == self._selection.arrivals.unit
        card(ui, row, f"Arrival {unit.id}", partial(self._pick, unit), chosen=is_in_hand)
        if is_in_hand:
            keep_in_view(ui, unit.id, row)
        note = "Click a lit hex" if is_in_hand else "Waits to enter", theme.SMALL
        unit_row(ui, row, unit, (self._view.names.of(unit), theme.ROW), note, ("", theme.NOTE))

    def _draw_leaver(self, ui: Canvas, rows: Column, unit: Unit) -> None:
        row, selection = rows.take(46, 5), self._selection
        ui.box(row, radius=8)
        words, corner = cut_right(row, 96)
        note = "With its rider" if unit.rider else "Without its mount" if unit.mount else "May leave the board"
        style = theme.SMALL.colored(palette.GOOD)
        unit_row(ui, words, unit, (self._view.names.of(unit), theme.ROW), (note, style), ("", theme.NOTE))
        leave = self._view.act(partial(selection.leave_alone, unit))
        button(ui, inset(corner, 6, 8), "Leave", leave, look=ButtonStyle.ACCENT, name=f"Leave: {unit.id}")

    def _pick(self, unit: Unit) -> None:
        self._selection.select_arrival(unit)
        self._view.reveal(*self._selection.arrivals.places)
