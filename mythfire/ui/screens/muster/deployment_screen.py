"""The deployment screen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.tables import Tables
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.rules.leadership import command_range
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import counted
from mythfire.geometry.hexes import axial, hex_name
from mythfire.play.muster.deployment_editor import DeploymentEditor, by_kind
from mythfire.play.muster.leader import goals_on_the_leader, leader_to_be
from mythfire.ui.board.counters import (
    CounterMarks,
    PlacedCounter,
    counter_at,
    counter_size,
    draw_counters,
    lay_out_counters,
)
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen, draw_zone
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card, icon_button
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.controls import Action, Drag, Press
from mythfire.ui.kit.labels import addressed, heading, prose
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs.dialog import Answer, PopUp, confirm
from mythfire.ui.parts.screen import Screen
from mythfire.ui.parts.unit_card import unit_card, unit_row
from mythfire.ui.screens.muster.top_bar import MusterBar

_ADVICE = "Click or drag units into the lit zone. Drop a rider on a mount to seat it, or a unit on another to swap."
_LEGIBLE_HEX = 36
_LEADER_NOTE = theme.NOTE.colored(palette.GOLD)


class DeploymentScreen(Screen):
    def __init__(
        self,
        bar: MusterBar,
        setup: Setup,
        deployment: Deployment,
        keep: Callable[[Deployment], object],
        done_label: str,
        on_done: Action,
    ) -> None:
        super().__init__(bar.app)
        self._bar, self._setup, self._done_label, self._on_done = bar, setup, done_label, on_done
        self._inspected = deployment.roster[0]
        self._side = self._inspected.side
        self.deployment_editor = DeploymentEditor(deployment, keep, self.app.messages.complain)
        self._goals = goal_overlay(Position.opening(setup))
        hunts = goals_on_the_leader(setup, self._side)
        self._leaders_emblems = [self._goals.signs[setup.goals.index(goal)].emblem for goal in hunts[:1]]
        self._leader_is_vital = any(goal.wins for goal in hunts)
        self._dragged: Unit | None = None
        self.board = BoardView(setup.board)
        self.board.camera.frame([*deployment.zone, *self._goals.hexes] or setup.board.hexes)
        by_row = sorted(deployment.zone, key=lambda place: self.board.camera.spot(axial(place))[1])
        self.board.cursor.lead(by_row[len(by_row) // 2] if by_row else None)

    @property
    def tables(self) -> Tables:
        return self._setup.tables

    @property
    def _leader(self) -> str:
        """Its id, if the enemy has a goal to slay it."""
        return leader_to_be(self.deployment_editor.deployment) if self._leaders_emblems else ""

    def unsaved_work(self) -> str:
        return self._bar.unsaved_work()

    def update(self, seconds: float) -> bool:
        return self.board.update()

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, self._bar.draw(ui))
        right, field = chrome.right_panel(ui, rest)
        with self.board.drawn(ui, field, self._click, self._drag_on_board, self._drop) as pen:
            self._draw_field(pen)
        self._draw_buttons(ui, right)
        addressed(ui, right, self._setup.name_of(self._side), ", deploy")
        prose(ui, right, _ADVICE, gap=12)
        if leader := self._leader:
            name = next(unit.name for unit in self.deployment_editor.deployment.roster if unit.id == leader)
            stake = "wins" if self._leader_is_vital else "scores"
            prose(
                ui, right, f"Guard your leader, the marked {name}: the enemy {stake} by slaying it.", _LEADER_NOTE, 12
            )
        _DeploymentList(self.deployment_editor, leader, self._pick_row, self._lift, self._drop).draw(ui, right.rest)
        creature = self._inspected.creature
        unit_card(ui, left.take(372, 12), creature, self._side, [(counted(creature.cost, "point"), theme.NOTE)])
        heading(ui, left, "Field")
        draw_minimap(
            ui, left.take(220), self.board, [*self.deployment_editor.placed, *self._setup.units], self._goals.position
        )
        if self._dragged and ui.pointer:
            carried = PlacedCounter(self._dragged._replace(mount=None), ui.pointer, counter_size(self.board.camera))
            draw_counters(ui, [carried], CounterMarks([self._dragged.id]))

    def _draw_field(self, pen: Pen) -> None:
        deployment_editor, pointer = self.deployment_editor, self.board.pointer(pen.ui)
        deployment, held, place = deployment_editor.deployment, deployment_editor.in_hand, self.board.hex_at(pointer)
        pen.spotlight(deployment.zone)
        if not self._setup.units:
            draw_zone(pen, deployment.board, self._side.enemy)
        self._goals.draw(pen)
        leaders = [unit for unit in deployment.forces if unit.creature.leads]
        pen.outline(command_range(deployment.board, leaders), LineStyle.COMMAND)
        pen.outline(deployment.zone, LineStyle.REACH)
        marks = CounterMarks(
            ringed=[held.id] if held else [],
            leaderless={unit.id for unit in deployment_editor.leaderless},
            opacity={self._dragged.id: 0.35} if self._dragged else {},
            emblems={self._leader: self._leaders_emblems},
        )
        draw_counters(
            pen.ui, lay_out_counters(self._setup.units, pen.camera), CounterMarks(emblems=self._goals.emblems)
        )
        draw_counters(pen.ui, lay_out_counters(deployment.forces, pen.camera), marks)
        pointed = self._unit_at(pointer)
        self._inspected = pointed or held or self._inspected
        if place is not None and place in deployment.zone:
            pen.outline([place], LineStyle.CURSOR)
            if held and not pointed and not self._dragged:
                ghost = held._replace(hex=place, mount=None)
                draw_counters(
                    pen.ui,
                    lay_out_counters([ghost], pen.camera),
                    replace(marks, ringed=(), leaderless=(), opacity={ghost.id: 0.6}),
                )
        else:
            self._goals.explain(pen, pointer)

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        deployment_editor, waiting = self.deployment_editor, self.deployment_editor.waiting
        main, edits = column.take_bottom(theme.MAIN_BUTTON), column.take_bottom(36, 6)
        tip = "Places the whole army, with everyone in command. Press again for another."
        label, tip = ("Place the rest", "") if deployment_editor.is_half_done else ("Formation", tip)
        button(ui, column.take_bottom(theme.BUTTON), label, self._form_up, "F", ButtonStyle.ACCENT, tip=tip)
        back, clear, undo = split(edits, [5, 3, 2], 6)
        aims = deployment_editor.in_hand, self._unit_at(self.board.pointer(ui))
        aim = next((unit for unit in aims if unit and deployment_editor.is_placed(unit)), None)
        take_back = partial(deployment_editor.take_back, aim or self._inspected)
        button(ui, back, "Take back", take_back, "Del Backspace", why_not=not aim and "Pick a unit on the board first.")
        button(ui, clear, "Clear", deployment_editor.clear)
        icon_button(
            ui,
            undo,
            "undo",
            "Undo",
            deployment_editor.undo,
            "Z Ctrl+Z",
            not deployment_editor.can_undo and "There is nothing to undo.",
        )
        unplaced = waiting and f"The {names_of(waiting)} must still be placed. “{label}” (F) does it at once."
        button(ui, main, self._done_label, self._finish, "Enter", ButtonStyle.MAIN, why_not=unplaced)
        ui.shortcut("N", "Next unit", partial(self._pick_next, 1), repeats=True)
        ui.shortcut("Shift+N", "Previous unit", partial(self._pick_next, -1), repeats=True)

    def _unit_at(self, at: Point | None) -> Unit | None:
        placed = at and counter_at(lay_out_counters(self.deployment_editor.deployment.forces, self.board.camera), at)
        return placed.unit if placed else None

    def _click(self, press: Press) -> None:
        deployment_editor, held, unit = self.deployment_editor, self.deployment_editor.in_hand, self._unit_at(press.at)
        place = unit.hex if unit else self.board.hex_at(press.at)
        if press.secondary and unit:
            deployment_editor.take_back(unit)
        elif press.secondary or place is None or (unit and unit == held):
            deployment_editor.pick(None)
        elif unit and held:
            self.app.push(
                PopUp(self.app, [Answer(*meaning) for meaning in deployment_editor.meanings(held, unit).items()])
            )
        elif held:
            deployment_editor.put(held, place)
        else:
            deployment_editor.pick(unit)

    def _pick_row(self, unit: Unit) -> None:
        self.deployment_editor.pick(unit)
        self._show_the_held()

    def _pick_next(self, step: int) -> None:
        self.deployment_editor.pick_next(step)
        self._show_the_held()

    def _show_the_held(self) -> None:
        if (held := self.deployment_editor.in_hand) and self.deployment_editor.is_placed(held):
            self.board.camera.reveal([held.hex])
            self.board.cursor.lead(held.hex)

    def _drag_on_board(self, drag: Drag) -> None:
        if drag.is_first and not drag.secondary and (unit := self._unit_at(drag.start)):
            self._lift(unit)
        if not self._dragged:
            self.board.camera.pan(drag.by)

    def _lift(self, unit: Unit) -> None:
        self._dragged = unit
        self.deployment_editor.pick(unit)

    def _drop(self, drag: Drag) -> None:
        dragged, self._dragged = self._dragged, None
        place = self.board.hex_at(drag.at) if self.board.camera.area.collidepoint(drag.at) else None
        if dragged and place is not None:
            self.deployment_editor.put(dragged, place)
        elif dragged:
            self.deployment_editor.take_back(dragged)

    def _form_up(self) -> None:
        """A long zone is seen from too far to read a counter, so the view then closes in on the army."""
        self.deployment_editor.form_up()
        camera = self.board.camera
        if places := [unit.hex for unit in self.deployment_editor.placed]:
            (camera.frame if camera.hex_height < _LEGIBLE_HEX else camera.reveal)(places)

    def _finish(self) -> None:
        if lost := self.deployment_editor.leaderless:
            text = f"The {names_of(lost)} will start out of command, and must rally to move (rule L2)."
            confirm(self.app, "Leave them without a leader?", text, "Go on", self._on_done)
        else:
            self._on_done()


@dataclass(frozen=True)
class _DeploymentList:
    """One row for each kind that waits, and one for each unit that is placed."""

    deployment_editor: DeploymentEditor
    leader: str
    pick: Callable[[Unit], object]
    lift: Callable[[Unit], object]
    drop: Callable[[Drag], object]

    def draw(self, ui: Canvas, area: FRect) -> None:
        waiting, placed, leaderless = (
            self.deployment_editor.waiting,
            self.deployment_editor.placed,
            self.deployment_editor.leaderless,
        )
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
                    ("Out of command", theme.SMALL.colored(palette.WARNING)) if unit in leaderless else self._note(unit)
                )
                self._draw_row(ui, rows, unit, note, (hex_name(unit.hex), theme.NOTE))
            rows.skip(4)

    def _note(self, unit: Unit) -> Span:
        forces = self.deployment_editor.deployment.forces
        return f"Riding the {forces[unit.mount].name}" if unit.mount else "Starts in the air" * unit.flying, theme.SMALL

    def _draw_row(self, ui: Canvas, rows: Column, unit: Unit, note: Span, value: Span) -> None:
        row, is_in_hand = rows.take(42, 4), unit == self.deployment_editor.in_hand
        card(ui, row, unit.id, partial(self.pick, unit), chosen=is_in_hand)
        ui.controls[-1].on_drag, ui.controls[-1].on_drop = lambda _: self.lift(unit), self.drop
        if is_in_hand:
            keep_in_view(ui, unit.id, row)
        name = (f"{unit.name}, your leader", theme.ROW.colored(palette.GOLD))
        unit_row(ui, row, unit, name if unit.id == self.leader else (unit.name, theme.ROW), note, value)
