"""The movement phase on the board."""

from functools import cached_property, lru_cache, partial

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership
from mythfire.battle.rules.movement import passable_hexes, speed_of
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.threats import Threat, threat_of
from mythfire.battle.text.chronicle import names_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column
from mythfire.ui.screens.battle.phases.movement_panel import MovementPanel
from mythfire.ui.screens.battle.phases.movement_selection import MovementSelection, MovePreview
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView

_HATCH_IN_REACH, _HATCH_ELSEWHERE = 0.85, 0.3


class MovementView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext) -> None:
        super().__init__(position, context)
        self.selection = MovementSelection(position)
        self._commanded: frozenset[Hex] = frozenset()
        self._range_of = lru_cache(maxsize=2)(self._command_range)
        self._passable = lru_cache(maxsize=2)(partial(passable_hexes, position))
        self._threat_without = lru_cache(maxsize=2)(self._find_threat_without)

    @property
    def focus(self) -> Unit | None:
        return self.selection.selected

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return self.selection.click(pointing)

    def carry_on_from(self, earlier: Position) -> None:
        for unit_id in self.position.done.rallied - earlier.done.rallied:
            self.selection.select(self.position.forces[unit_id])
        moved = self.position.done.moved - earlier.done.moved
        self.selection.just_moved = next((unit for unit in self.selection.own if unit.id in moved), None)

    def cancel(self) -> bool:
        had_one = self.selection.selected is not None
        self.selection.select(None)
        return had_one

    def marks(self) -> CounterMarks:
        selected = self.selection.selected
        return CounterMarks([selected.id] if selected else [], self.position.done.moved, self.selection.leaderless)

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        self.end_button(ui, column, "End movement", self.selection.end)
        MovementPanel(self.selection, self).draw(ui, column)

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        selection, unit = self.selection, self.selection.selected
        if unit and selection.reach:
            zones = self._enemy_zones[selection.flying]
            pen.spotlight(selection.reach | {unit.hex})
            pen.hatch(zones & selection.reach, _HATCH_IN_REACH)
            pen.hatch(zones - selection.reach, _HATCH_ELSEWHERE)
            pen.outline(self._passable(unit, selection.flying), LineStyle.REACH)
        preview = selection.preview(pointing.place)
        shown = preview.arrived if preview else unit or pointing.unit
        self._commanded = self._range_of(shown) if shown else frozenset()
        pen.outline(self._commanded, LineStyle.COMMAND)
        if pointing.unit and pointing.unit.side is not self.position.side:
            self.draw_threat(pen, pointing.unit)
        if preview:
            pen.path(preview.route.hexes)

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        selection, (place, pointed) = self.selection, pointing
        if selection.selected:
            pen.label_edge(self._commanded, "Leadership", palette.LEADERSHIP)
        if place is None:
            return
        if (preview := selection.preview(place)) and (pointed is None or pointed != selection.selected):
            self._draw_preview(pen, preview)
        elif pointed and pointed.side is not self.position.side:
            pen.note(place, [(f"Enemy {pointed.name}", theme.LABEL), (self.threat_words(pointed), theme.NOTE)])

    def _threat(self, enemy: Unit) -> Threat:
        """The unit in hand is about to leave, and will then screen nothing."""
        unit = self.selection.selected
        return self._threat_without(unit, enemy) if unit and self.selection.reach else super()._threat(enemy)

    def _find_threat_without(self, unit: Unit, enemy: Unit) -> Threat:
        gone = threat_of(self.position._replace(forces=self.position.forces.without(unit)), enemy)
        staying = super()._threat(enemy)
        return Threat(gone.ground | staying.ground, gone.air | staying.air)

    def _draw_preview(self, pen: Pen, preview: MovePreview) -> None:
        route, arrived = preview.route, preview.arrived
        for place, spent in zip(route.hexes[1:-1], route.spent[1:-1], strict=True):
            pen.tag(str(spent), pen.spot(place), palette.GOLD, palette.INK, palette.INK)
        neighbors = [
            unit for unit in self.position.forces.at(arrived.hex) if unit.id not in (arrived.id, arrived.rider)
        ]
        ghost = [placed for placed in lay_out_counters([*neighbors, arrived], pen.camera) if placed.unit == arrived]
        draw_counters(pen.ui, ghost, CounterMarks(opacity={arrived.id: 0.72}))
        pen.note(arrived.hex, self._words(preview))

    def _words(self, preview: MovePreview) -> list[Span]:
        arrived, cost = preview.arrived, preview.route.cost
        speed = speed_of(arrived, arrived.flying)
        used = f"{cost} of {speed} moves" if cost <= speed else "One step takes its whole move"
        lines: list[Span] = [(used + ", then stops" * bool(preview.stopped_by), theme.LABEL)]
        if preview.stopped_by:
            lines.append((f"Zone of control of the {names_of(preview.stopped_by)}", theme.NOTE))
        if arrived.mount:
            lines.append((f"Mounts the {self.position.forces[arrived.mount].name}", theme.NOTE))
        warning = theme.NOTE.colored(palette.WARNING)
        if self.position.forces[arrived.id].on_wax_wings and not arrived.flying:
            lines.append(("Lands, and never flies again", warning))
        if preview.stranded:
            lines.append((f"Leaves the {names_of(preview.stranded)} out of command", warning))
        return lines

    @cached_property
    def _enemy_zones(self) -> dict[bool, frozenset[Hex]]:
        board, forces, enemy = self.position.board, self.position.forces, self.position.side.enemy
        return {
            flying: frozenset(board.grid.hexes(zone_of_control(board, forces, enemy, flying)))
            for flying in (False, True)
        }

    def _command_range(self, unit: Unit) -> frozenset[Hex]:
        """A leader's own range; for a follower, that of all who could lead it."""
        if unit.side is not self.position.side or Trait.SELF_DIRECTED in unit.creature.traits:
            return frozenset()
        others = (leader for leader in self.selection.own if leadership.would_follow(leader, unit))
        leaders = [unit] if unit.creature.leads else list(others)
        return leadership.command_range(self.position.board, leaders)
