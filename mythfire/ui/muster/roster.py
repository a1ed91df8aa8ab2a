"""The list of an army that is being deployed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import hex_name
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.muster.placing import Placing, by_kind
from mythfire.ui.parts.unit_row import unit_row


@dataclass(frozen=True)
class Roster:
    """One row for each kind that waits, and one for each unit that is placed."""

    placing: Placing
    pick: Callable[[Unit], object]
    lift: Callable[[Unit], object]
    drop: Callable[[Drag], object]

    def draw(self, ui: Canvas, area: FRect) -> None:
        waiting, placed, leaderless = self.placing.waiting, self.placing.placed, self.placing.leaderless
        with scrolled(ui, "Roster", area) as rows:
            if waiting:
                heading(ui, rows, f"To place · {len(waiting)}")
            for alike in by_kind(waiting):
                count = f"× {len(alike)}" * (len(alike) > 1)
                self._draw_row(ui, rows, alike[0], self._note(alike[0]), (count, theme.ROW))
            if placed:
                heading(ui, rows, f"Placed · {len(placed)}")
            for unit in placed:
                note = (
                    ("Out of command", theme.SMALL.colored(theme.WARNING)) if unit in leaderless else self._note(unit)
                )
                self._draw_row(ui, rows, unit, note, (hex_name(unit.hex), theme.NOTE))
            rows.skip(4)

    def _note(self, unit: Unit) -> Span:
        forces = self.placing.deployment.forces
        return f"Riding the {forces[unit.mount].name}" if unit.mount else "Starts in the air" * unit.flying, theme.SMALL

    def _draw_row(self, ui: Canvas, rows: Column, unit: Unit, note: Span, value: Span) -> None:
        row, is_in_hand = rows.take(42, 4), unit == self.placing.in_hand
        card(ui, row, unit.id, partial(self.pick, unit), chosen=is_in_hand)
        ui.controls[-1].on_drag, ui.controls[-1].on_drop = lambda _: self.lift(unit), self.drop
        if is_in_hand:
            keep_in_view(ui, unit.id, row)
        unit_row(ui, row, unit, (unit.name, theme.ROW), note, value)
