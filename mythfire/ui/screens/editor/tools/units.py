"""Placing the units of both sides."""

from functools import partial

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.stacking import why_not_be_in_layer
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing import unit_edits
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.ui.board.counters import (
    CounterMarks,
    PlacedCounter,
    counter_size,
    draw_counters,
    lay_out_counters,
)
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.screens.editor.tools.creature_cards import draw_creature_cards
from mythfire.ui.screens.editor.tools.tool import SIDE_LABELS, Mode, Tool, warning
from mythfire.ui.screens.editor.workspace import Workspace

PLACE = Mode("Place", "A", "Click a hex to place a unit, or a mount to seat a rider. Drag a counter to move it.")
FLY = Mode("Fly or land", "F", "Click a flier to send it into the air, or to land it.")
REMOVE = Mode("Remove", "E", "Click a counter to remove it.")

_FIRST_CHOICE = "hero"
_LAYERS = {False: "Landed", True: "Flying"}


class UnitTool(Tool):
    name = "Units"
    headline = "Place units"
    modes = (PLACE, FLY, REMOVE)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._kind, self._side, self._wants_air = _FIRST_CHOICE, Side.WEST, False
        self._held: Unit | None = None

    @property
    def _creature(self) -> Creature:
        """Another draft's house rules may lack the chosen one."""
        creatures = self.workspace.draft.draft_map.tables.creatures
        return creatures.get(self._kind) or next(iter(creatures.values()))

    @property
    def _is_flying(self) -> bool:
        is_possible = not why_not_be_in_layer(self._creature, flying=self._wants_air)
        return self._wants_air if is_possible else not self._wants_air

    def fill(self, ui: Canvas, column: Column) -> None:
        def why_not(flying: bool) -> object:
            return why_not_be_in_layer(self._creature, flying=flying)

        sides, layers = split(column.take(32, 12), 2, 16)
        choices(ui, sides, "Side", SIDE_LABELS, self._side, self._choose_side)
        ui.shortcut("S", "Switch side", partial(self._choose_side, self._side.enemy))
        choices(ui, layers, "Layer", _LAYERS, self._is_flying, self._choose_layer, why_not)
        with scrolled(ui, "creatures", column.rest) as rows:
            tables, in_hand = self.workspace.draft.draft_map.tables, [self._creature] * (self.mode == PLACE)
            draw_creature_cards(ui, rows, tables, self._side, in_hand, self._choose)

    def marks(self, at: Point | None) -> CounterMarks:
        if self._held:
            return CounterMarks(opacity={each: 0.35 for each in (self._held.id, self._held.rider) if each})
        unit = self.unit_at(at)
        return CounterMarks(ringed=[unit.id] if unit else ())

    def draw_over(self, pen: Pen, at: Point | None) -> None:
        place = self.workspace.view.hex_at(at)
        if at is None or place is None or (self.mode != PLACE and not self._held):
            return
        outcome = self._arrival(place)
        is_allowed = isinstance(outcome, Edit)
        if self._held or is_allowed or not self.unit_at(at):
            pen.outline([place], LineStyle.REACH if is_allowed else LineStyle.TARGET)
            if lines := warning(outcome):
                pen.note(place, lines, palette.WARNING)
        if self._held:
            draw_counters(
                pen.ui, [PlacedCounter(self._held, at, counter_size(pen.camera))], CounterMarks(ringed=[self._held.id])
            )
        elif isinstance(outcome, Edit):
            self._draw_ghost(pen, outcome, place)

    def click(self, at: Point) -> None:
        if self.mode == REMOVE:
            self.erase(at)
        elif self.mode == FLY and (unit := self.unit_at(at)):
            self.workspace.apply(unit_edits.change_layer(self.workspace.draft, unit))
        elif self.mode == PLACE and (place := self.workspace.view.hex_at(at)) is not None:
            self.workspace.apply(self._arrival(place))

    def pick(self, at: Point) -> None:
        if unit := self.unit_at(at):
            self._choose(unit.creature)
            self._side, self._wants_air = unit.side, unit.flying and not unit.mount

    def erase(self, at: Point) -> None:
        if unit := self.unit_at(at):
            self.workspace.apply(unit_edits.remove(self.workspace.draft, unit))

    def grab(self, at: Point) -> None:
        self._held = self.unit_at(at)

    def drag(self, drag: Drag) -> None:
        if not self._held:
            super().drag(drag)

    def drop(self, at: Point) -> None:
        view = self.workspace.view
        if self._held and view.camera.area.collidepoint(at) and (place := view.hex_at(at)) is not None:
            self.workspace.apply(self._arrival(place))
        self.let_go()

    def let_go(self) -> None:
        self._held = None

    def _arrival(self, place: Hex) -> EditResult:
        """Of the unit being dragged, or else of a new one."""
        if self._held:
            return unit_edits.move(self.workspace.draft, self._held, place)
        return unit_edits.add(
            self.workspace.draft, unit_edits.recruit(self._creature, self._side, place, flying=self._is_flying)
        )

    def _draw_ghost(self, pen: Pen, edit: Edit, place: Hex) -> None:
        # Ids change with every edit, so the newcomer is known by the part of the hex that it fills.
        filled = {(unit.flying, bool(unit.mount)) for unit in self.workspace.draft.forces.at(place)}
        for placed in lay_out_counters(edit.draft.forces.at(place), pen.camera):
            if (placed.unit.flying, bool(placed.unit.mount)) not in filled:
                draw_counters(pen.ui, [placed], CounterMarks(opacity={placed.unit.id: 0.75}))

    def _choose(self, creature: Creature) -> None:
        self._kind, self._wants_air = creature.kind, creature.starts_in_air
        self.set_mode()

    def _choose_side(self, side: Side) -> None:
        self._side = side
        self.set_mode()

    def _choose_layer(self, flying: bool) -> None:
        self._wants_air = flying
        self.set_mode()
