"""The movement phase on the board."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from typing import TypeVarTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership
from mythfire.battle.rules.legal_orders import would_have_combat
from mythfire.battle.rules.movement import passable_hexes
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.threats import Threat, threat_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.goals.signs import heart_of
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BOARD, Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.screens.battle.phases.group_selection import GroupPreview, GroupSelection
from mythfire.ui.screens.battle.phases.move_notes import group_note, move_note
from mythfire.ui.screens.battle.phases.movement_panel import MovementPanel
from mythfire.ui.screens.battle.phases.movement_selection import MovementSelection
from mythfire.ui.screens.battle.phases.odds_overlay import draw_odds
from mythfire.ui.screens.battle.phases.passage_panel import BRING_ALL_ON, LEAVE
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView
from mythfire.ui.screens.battle.phases.unit_selection import MovePreview

_Subject = TypeVarTuple("_Subject")

_HATCH_IN_REACH, _HATCH_ELSEWHERE = 0.85, 0.3
_GHOST, _LEFT_BEHIND = 0.72, 0.36


class MovementView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext) -> None:
        super().__init__(position, context)
        self.selection = MovementSelection(position, context.standing)
        self._commanded: frozenset[Hex] = frozenset()
        self._group_preview: GroupPreview | None = None
        self._note: tuple[object, list[Span]] = None, []
        self._range_of = lru_cache(maxsize=2)(self._command_range)
        self._passable = lru_cache(maxsize=2)(partial(passable_hexes, position))
        self._threat_without = lru_cache(maxsize=2)(self._find_threat_without)

    @property
    def focus(self) -> Unit | None:
        return self.selection.selected or self.selection.arrivals.unit

    @property
    def cursor_start(self) -> Hex | None:
        if places := self.selection.arrivals.places:
            return heart_of(places)
        return self.selection.group.planner.center if self.selection.group else super().cursor_start

    @property
    def on_box(self) -> Callable[[FRect], object]:
        return self._add_those_in

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return self.selection.click(pointing, shift=shift)

    def pick_up(self, unit: Unit) -> bool:
        return self.selection.pick_up(unit)

    def put_down(self, pointing: Pointing) -> Intent:
        return self.selection.put_down(pointing)

    def carry_on_from(self, earlier: Position) -> None:
        selection, router = self.selection, self.context.app.router
        for unit_id in self.position.done.rallied - earlier.done.rallied:
            selection.select(self.position.forces[unit_id])
        moved = self.position.done.moved - earlier.done.moved
        selection.just_moved = next((unit for unit in selection.own if unit.id in moved), None)
        selection.just_on_exits = [unit for unit in selection.on_exits if unit.id in moved]
        if selection.arrivals.due and not selection.in_hand and self._turns_to_arrivals(earlier):
            selection.select_arrival(selection.arrivals.due[0])
        if not (selection.waiting or selection.arrivals.due) and router.focus == BOARD:
            # Left on the board, the keys' cursor would take the Enter that ends the phase.
            router.give_focus(None)

    def _turns_to_arrivals(self, earlier: Position) -> bool:
        """After one of them, or when nothing else is left to do."""
        selection = self.selection
        return self.position.progress.to_come != earlier.progress.to_come or not (
            selection.waiting or selection.just_on_exits
        )

    def cancel(self) -> bool:
        had_one = bool(self.selection.in_hand or self.selection.arrivals.unit)
        self.selection.select(None)
        return had_one

    def marks(self) -> CounterMarks:
        selection, preview = self.selection, self._group_preview
        leaving = [unit for unit, _ in preview.moves] if preview else [selection.carried] if selection.carried else []
        faint = {each: _LEFT_BEHIND for unit in leaving for each in (unit.id, unit.rider) if each}
        ringed = {unit.id for unit in selection.in_hand if not (preview and unit.id in faint)}
        return CounterMarks(ringed, self.position.done.moved, selection.leaderless, faint)

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        label = "End movement" if self._has_combat else "End turn"
        self.end_button(ui, column, "End movement", self.selection.end, label=label)
        MovementPanel(self.selection, self).draw(ui, column)

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        selection, unit = self.selection, self.selection.selected
        if places := selection.arrivals.places:
            pen.spotlight(places)
            pen.outline(places, LineStyle.REACH)
        if (single := selection.single) and single.reach:
            zones = self._enemy_zones[single.flying]
            pen.spotlight(single.reach | {single.unit.hex})
            pen.hatch(zones & single.reach, _HATCH_IN_REACH)
            pen.hatch(zones - single.reach, _HATCH_ELSEWHERE)
            pen.outline(self._passable(single.unit, single.flying), LineStyle.REACH)
        for flying in {each.flying for each in selection.group.members} if selection.group else ():
            pen.hatch(self._enemy_zones[flying], _HATCH_ELSEWHERE)
        preview, self._group_preview = selection.preview(pointing), selection.group_preview(pointing)
        shown = preview.arrived if preview else unit or pointing.unit
        self._commanded = self._range_of(shown) if shown else frozenset()
        pen.outline(self._commanded, LineStyle.COMMAND)
        if pointing.unit and pointing.unit.side is not self.position.side and not selection.group:
            self.draw_threat(pen, pointing.unit)
        found = preview.outlook if preview else self._group_preview.outlook if self._group_preview else None
        if found and found.traps:
            pen.outline({trap.unit.hex for trap in found.traps}, LineStyle.TARGET)
        if preview:
            pen.path(preview.route.hexes)
        if self._group_preview:
            pen.threads((before.hex, after.hex) for before, after in self._group_preview.moves)

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        selection, (place, pointed) = self.selection, pointing
        self._draw_holds(pen)
        self._draw_passage(pen)
        if selection.selected:
            pen.label_edge(self._commanded, "Leadership", palette.LEADERSHIP)
        if place is None:
            return
        if (arrival := selection.arrivals.unit) and place in selection.arrivals.places:
            self._draw_ghosts(pen, [arrival._replace(hex=place)], [])
        elif selection.group and self._group_preview:
            self._draw_group_preview(pen, place, selection.group, self._group_preview)
        elif (preview := selection.preview(pointing)) and (pointed is None or pointed != selection.selected):
            self._draw_preview(pen, place, preview)
        elif pointed and pointed.side is not self.position.side:
            pen.note(place, [(f"Enemy {pointed.name}", theme.LABEL), (self.threat_words(pointed), theme.NOTE)])
        elif not pointed and selection.single and selection.single.is_in_other_layers_reach(place):
            pen.note(place, [(f"It could {'walk' if selection.single.flying else 'fly'} here: press F", theme.LABEL)])
        if selection.carried and pen.ui.pointer:
            pair = self._with_riders([selection.carried])
            counters = lay_out_counters(pair, pen.camera, {unit.id: pen.ui.pointer for unit in pair})
            draw_counters(pen.ui, counters, CounterMarks([selection.carried.id]))

    def _add_those_in(self, box: FRect) -> None:
        counters = lay_out_counters(self.selection.own, self.context.camera)
        self.selection.add(placed.unit for placed in counters if box.colliderect(inset(placed.rect, placed.size / 4)))

    def _threat(self, enemy: Unit) -> Threat:
        """The unit in hand is about to leave, and will then screen nothing."""
        single = self.selection.single
        return self._threat_without(single.unit, enemy) if single and single.reach else super()._threat(enemy)

    def _find_threat_without(self, unit: Unit, enemy: Unit) -> Threat:
        gone = threat_of(self.position._replace(forces=self.position.forces.without(unit)), enemy)
        staying = super()._threat(enemy)
        return Threat(gone.ground | staying.ground, gone.air | staying.air)

    def _draw_passage(self, pen: Pen) -> None:
        """What the button that is pointed at would do."""
        selection, attended = self.selection, (pen.ui.hovered, pen.ui.focus)
        if BRING_ALL_ON in attended and selection.arrivals.due:
            self._draw_ghosts(pen, selection.arrivals.all_at_once.units, [])
        elif LEAVE in attended and (leaving := selection.leaving):
            ways = [(self.position.forces[unit.id].hex, unit.hex) for unit in leaving.units]
            pen.threads(ways)
            pen.outline({start for start, _ in ways}, LineStyle.REACH)

    def _draw_holds(self, pen: Pen) -> None:
        if holding := set(filter(self.selection.is_holding, self.selection.own)):
            for placed in lay_out_counters(self.selection.own, pen.camera):
                if placed.unit in holding:
                    pen.ui.icon("hold", placed.rect.bottomleft, max(13, placed.size * 0.32))

    def _draw_preview(self, pen: Pen, goal: Hex, preview: MovePreview) -> None:
        route, arrived = preview.route, preview.arrived
        for place, spent in zip(route.hexes[1:-1], route.spent[1:-1], strict=True):
            pen.tag(str(spent), pen.spot(place), palette.GOLD, palette.INK, palette.INK)
        self._draw_ghosts(pen, [arrived], [arrived] if preview.is_left_leaderless else [])
        draw_odds(pen, self.position, preview.outlook.attacks)
        pen.note(arrived.hex, self._worded(move_note, preview, goal))

    def _draw_group_preview(self, pen: Pen, goal: Hex, group: GroupSelection, preview: GroupPreview) -> None:
        self._draw_ghosts(pen, [after for _, after in preview.moves], preview.leaderless)
        if preview.outlook:
            draw_odds(pen, self.position, preview.outlook.attacks)
        else:
            pen.ui.frame_tasks.insert(0, preview.look_ahead)
        pen.note(goal, self._worded(group_note, group, preview, preview.outlook))

    def _worded(self, note: Callable[[Position, *_Subject], Iterator[Span]], *subject: *_Subject) -> list[Span]:
        """A note stays the same for many frames."""
        if self._note[0] != subject:
            self._note = subject, list(note(self.position, *subject))
        return self._note[1]

    def _draw_ghosts(self, pen: Pen, arrived: list[Unit], leaderless: list[Unit]) -> None:
        ghosts = {unit.id: unit for unit in self._with_riders(arrived)}
        hexes = {unit.hex for unit in arrived}
        # A ghost shares its hex with whoever stays in it, as the unit will.
        staying = [unit for unit in self.selection.own if unit.hex in hexes and unit.id not in ghosts]
        counters = [
            each for each in lay_out_counters([*staying, *ghosts.values()], pen.camera) if each.unit.id in ghosts
        ]
        marks = CounterMarks(leaderless={unit.id for unit in leaderless}, opacity=dict.fromkeys(ghosts, _GHOST))
        draw_counters(pen.ui, counters, marks)
        pen.keep_clear += [placed.rect for placed in counters]

    def _with_riders(self, units: list[Unit]) -> list[Unit]:
        forces = self.position.forces
        return units + [forces[unit.rider].moved(unit.hex, unit.flying) for unit in units if unit.rider]

    @cached_property
    def _has_combat(self) -> bool:
        return would_have_combat(self.position)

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
