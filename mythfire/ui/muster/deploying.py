"""The deployment screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.rules.chronicle import names_of
from mythfire.rules.deployment import Deployment
from mythfire.rules.hexes import Hex, hex_name
from mythfire.rules.leadership import command_range
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Setup
from mythfire.rules.tables import Tables
from mythfire.rules.units import Unit
from mythfire.rules.words import counted
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, Piece, counter_size, draw_pieces, lay_out, piece_at
from mythfire.ui.board.stamps import Line
from mythfire.ui.board.view import BoardView
from mythfire.ui.dialogs import Answer, PopUp, confirm
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, card, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Drag, Press
from mythfire.ui.kit.labels import addressed, heading
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.muster.frame import Frame
from mythfire.ui.muster.placing import Placing
from mythfire.ui.parts import chrome
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.parts.unit_row import unit_row
from mythfire.ui.parts.zones import draw_zone
from mythfire.ui.screen import Screen


class DeployingScreen(Screen):
    def __init__(
        self, frame: Frame, setup: Setup, deployment: Deployment, keep: Callable[[Deployment], object], done: Answer
    ) -> None:
        super().__init__(frame.app)
        self._frame, self._setup, self._done = frame, setup, done
        self._side = deployment.roster[0].side
        self.placing = Placing(deployment, keep)
        self.board = BoardView(setup.board)
        self.board.camera.frame(deployment.zone or setup.board.hexes)
        self._dragged: str | None = None
        self._inspected = deployment.roster[0]

    @property
    def tables(self) -> Tables:
        return self._setup.tables

    def update(self, seconds: float) -> bool:
        return self.board.update()

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, self._frame.draw(ui))
        right, field = chrome.right_panel(ui, rest)
        with self.board.drawn(ui, field, self._click, self._drag_on_board, self._drop) as pen:
            self._draw_field(pen)
        self._draw_buttons(ui, right)
        self._draw_roster(ui, right)
        unit = self._inspected
        unit_card(
            ui, left.take(372, 12), unit.creature, unit.side, [(counted(unit.creature.cost, "point"), theme.NOTE)]
        )
        heading(ui, left, "Field")
        draw_minimap(ui, left.take(220), self.board, [*self.placing.deployment.forces, *self._setup.units])
        if self._dragged and ui.pointer:
            carried = Piece(
                self.placing.unit(self._dragged)._replace(mount=None), ui.pointer, counter_size(self.board.camera)
            )
            draw_pieces(ui, [carried], Marks([self._dragged]))

    def _draw_field(self, pen: Pen) -> None:
        placing, pointer = self.placing, self.board.pointer(pen.ui)
        deployment, place = placing.deployment, self.board.hex_at(pointer)
        pen.spotlight(deployment.zone)
        if not self._setup.units:
            draw_zone(pen, deployment.board, self._side.enemy)
        pen.outline(
            command_range(deployment.board, [unit for unit in deployment.forces if unit.creature.leads]), Line.COMMAND
        )
        pen.outline(deployment.zone, Line.REACH)
        draw_pieces(pen.ui, lay_out(self._setup.units, pen.camera), Marks())
        faded = {self._dragged: 0.35} if self._dragged else {}
        marks = Marks([placing.in_hand or ""], leaderless={unit.id for unit in placing.leaderless}, opacity=faded)
        draw_pieces(pen.ui, lay_out(deployment.forces, pen.camera), marks)
        pointed = self._unit_at(pointer)
        self._inspected = pointed or (placing.unit(placing.in_hand) if placing.in_hand else self._inspected)
        if place is not None and place in deployment.zone:
            pen.outline([place], Line.CURSOR)
            if placing.in_hand and not pointed and not self._dragged:
                ghost = placing.unit(placing.in_hand)._replace(hex=place, mount=None)
                draw_pieces(pen.ui, lay_out([ghost], pen.camera), Marks(opacity={ghost.id: 0.6}))

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        placing, waiting = self.placing, self.placing.deployment.waiting
        unplaced = waiting and f"The {names_of(waiting)} must still be placed. F places everyone."
        main, second, first = (
            column.take_bottom(theme.MAIN_BUTTON),
            column.take_bottom(36, 6),
            column.take_bottom(theme.BUTTON),
        )
        tip = "Places the whole army, with everyone in command. Press again for another."
        label, tip = ("Place the rest", "") if placing.is_half_done else ("Formation", tip)
        button(ui, first, label, placing.form_up, "F", Look.ACCENT, tip=tip)
        back, clear, undo = split(second, [5, 3, 2], 6)
        held = placing.in_hand or ""
        not_placed = held not in placing.deployment.forces and "Pick a unit on the board first."
        button(ui, back, "Take back", partial(placing.take_back, held), "Del Backspace", why_not=not_placed)
        button(ui, clear, "Clear", placing.clear)
        nothing = not placing.can_undo and "There is nothing to undo."
        icon_button(ui, undo, "undo", "Undo", placing.undo, "Z Ctrl+Z", nothing)
        button(ui, main, self._done.label, self._finish, "Enter", Look.MAIN, why_not=unplaced)

    def _draw_roster(self, ui: Canvas, column: Column) -> None:
        deployment = self.placing.deployment
        addressed(ui, column, self._setup.name_of(self._side), ", deploy")
        advice = (
            "Click or drag units into the lit zone. Drop a rider on a mount to seat it, or a unit on another to swap."
        )
        ui.paragraph(advice, column.take(56, 0), theme.NOTE)
        leaderless = self.placing.leaderless
        with scrolled(ui, "Roster", column.rest) as rows:
            for label, units in (("To place", deployment.waiting), ("Placed", list(deployment.forces))):
                if units:
                    heading(ui, rows, f"{label} · {len(units)}")
                for unit in units:
                    self._draw_row(ui, rows.take(42, 4), unit, is_lost=unit in leaderless)

    def _draw_row(self, ui: Canvas, row: FRect, unit: Unit, *, is_lost: bool) -> None:
        forces = self.placing.deployment.forces
        card(ui, row, unit.id, partial(self.placing.pick, unit.id), chosen=unit.id == self.placing.in_hand)
        if unit.id == self.placing.in_hand:
            keep_in_view(ui, unit.id, row)
        ui.controls[-1].on_drag, ui.controls[-1].on_drop = lambda _: self._lift(unit.id), self._drop
        note = f"Riding the {forces[unit.mount].name}" if unit.mount else "Starts in the air" * unit.flying
        status = ("Out of command", theme.SMALL.colored(theme.WARNING)) if is_lost else (note, theme.SMALL)
        unit_row(ui, row, unit, (unit.name, theme.ROW), status, (hex_name(unit.hex) * (unit.id in forces), theme.NOTE))

    def _unit_at(self, at: Point | None) -> Unit | None:
        piece = at and piece_at(lay_out(self.placing.deployment.forces, self.board.camera), at)
        return piece.unit if piece else None

    def _click(self, press: Press) -> None:
        placing, unit = self.placing, self._unit_at(press.at)
        place, held = unit.hex if unit else self.board.hex_at(press.at), placing.in_hand
        if press.secondary and unit:
            placing.take_back(unit.id)
        elif press.secondary or place is None or (unit and unit.id == held):
            placing.pick(None)
        elif unit and held:
            self.app.push(PopUp(self.app, self._meanings(held, unit)))
        elif held:
            self._adopt(placing.deployment.put(held, place))
        else:
            placing.pick(unit.id if unit else None)

    def _meanings(self, held: str, other: Unit) -> list[Answer]:
        deployment, answers = self.placing.deployment, []
        joined = deployment.place(held, other.hex)
        if not isinstance(joined, Refusal) and joined.forces != deployment.forces:
            mount = joined.forces[held].mount
            label = f"Mount the {joined.forces[mount].name}" if mount else "Share the hex"
            answers.append(Answer(label, partial(self._adopt, joined)))
        if self.placing.unit(held).hex != other.hex or held not in deployment.forces:
            answers.append(Answer(f"Swap with the {other.name}", partial(self._adopt, deployment.swap(held, other.id))))
        return [*answers, Answer(f"Select the {other.name}", partial(self.placing.pick, other.id))]

    def _drag_on_board(self, drag: Drag) -> None:
        if drag.is_first and not drag.secondary and (unit := self._unit_at(drag.start)):
            self._lift(unit.id)
        if not self._dragged:
            self.board.camera.pan(drag.by)

    def _lift(self, unit_id: str) -> None:
        self._dragged = unit_id
        self.placing.pick(unit_id)

    def _drop(self, drag: Drag) -> None:
        dragged, self._dragged = self._dragged, None
        place: Hex | None = self.board.hex_at(drag.at) if self.board.camera.area.collidepoint(drag.at) else None
        if dragged and place is None:
            self.placing.take_back(dragged)
        elif dragged and place is not None:
            self._adopt(self.placing.deployment.put(dragged, place))

    def _adopt(self, changed: Deployment | Refusal) -> None:
        if refusal := self.placing.adopt(changed):
            self.app.hints.complain(refusal)

    def _finish(self) -> None:
        go_on = self._done.action or (lambda: None)
        if lost := self.placing.leaderless:
            text = f"The {names_of(lost)} will start out of command, and must rally to move (rule L2)."
            confirm(self.app, "Leave them without a leader?", text, "Go on", go_on)
        else:
            go_on()
