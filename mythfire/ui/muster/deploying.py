"""The deployment screen."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.setup import Setup
from mythfire.battle.model.tables import Tables
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.rules.leadership import command_range
from mythfire.battle.text.chronicle import names_of
from mythfire.common.words import counted
from mythfire.geometry.hexes import axial
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, Piece, counter_size, draw_pieces, lay_out, piece_at
from mythfire.ui.board.stamps import Line
from mythfire.ui.board.view import BoardView
from mythfire.ui.dialogs import Answer, PopUp, confirm
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Drag, Press
from mythfire.ui.kit.labels import addressed, heading, prose
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.muster.frame import Frame
from mythfire.ui.muster.placing import Placing
from mythfire.ui.muster.roster import Roster
from mythfire.ui.parts import chrome
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.parts.zones import draw_zone
from mythfire.ui.screen import Screen

_ADVICE = "Click or drag units into the lit zone. Drop a rider on a mount to seat it, or a unit on another to swap."
_LEGIBLE_HEX = 36


class DeployingScreen(Screen):
    def __init__(
        self,
        frame: Frame,
        setup: Setup,
        deployment: Deployment,
        keep: Callable[[Deployment], object],
        done_label: str,
        on_done: Action,
    ) -> None:
        super().__init__(frame.app)
        self._frame, self._setup, self._done_label, self._on_done = frame, setup, done_label, on_done
        self._inspected = deployment.roster[0]
        self._side = self._inspected.side
        self.placing = Placing(deployment, keep, self.app.hints.complain)
        self._roster = Roster(self.placing, self._pick_row, self._lift, self._drop)
        self._dragged: Unit | None = None
        self.board = BoardView(setup.board)
        self.board.camera.frame(deployment.zone or setup.board.hexes)
        by_row = sorted(deployment.zone, key=lambda place: self.board.camera.spot(axial(place))[1])
        self.board.cursor.lead(by_row[len(by_row) // 2] if by_row else None)

    @property
    def tables(self) -> Tables:
        return self._setup.tables

    def unsaved_work(self) -> str:
        return self._frame.unsaved_work()

    def update(self, seconds: float) -> bool:
        return self.board.update()

    def draw(self, ui: Canvas) -> None:
        left, rest = chrome.left_panel(ui, self._frame.draw(ui))
        right, field = chrome.right_panel(ui, rest)
        with self.board.drawn(ui, field, self._click, self._drag_on_board, self._drop) as pen:
            self._draw_field(pen)
        self._draw_buttons(ui, right)
        addressed(ui, right, self._setup.name_of(self._side), ", deploy")
        prose(ui, right, _ADVICE, gap=12)
        self._roster.draw(ui, right.rest)
        creature = self._inspected.creature
        unit_card(ui, left.take(372, 12), creature, self._side, [(counted(creature.cost, "point"), theme.NOTE)])
        heading(ui, left, "Field")
        draw_minimap(ui, left.take(220), self.board, [*self.placing.placed, *self._setup.units])
        if self._dragged and ui.pointer:
            carried = Piece(self._dragged._replace(mount=None), ui.pointer, counter_size(self.board.camera))
            draw_pieces(ui, [carried], Marks([self._dragged.id]))

    def _draw_field(self, pen: Pen) -> None:
        placing, pointer = self.placing, self.board.pointer(pen.ui)
        deployment, held, place = placing.deployment, placing.in_hand, self.board.hex_at(pointer)
        pen.spotlight(deployment.zone)
        if not self._setup.units:
            draw_zone(pen, deployment.board, self._side.enemy)
        leaders = [unit for unit in deployment.forces if unit.creature.leads]
        pen.outline(command_range(deployment.board, leaders), Line.COMMAND)
        pen.outline(deployment.zone, Line.REACH)
        marks = Marks(
            ringed=[held.id] if held else [],
            leaderless={unit.id for unit in placing.leaderless},
            opacity={self._dragged.id: 0.35} if self._dragged else {},
        )
        draw_pieces(pen.ui, lay_out(self._setup.units, pen.camera), Marks())
        draw_pieces(pen.ui, lay_out(deployment.forces, pen.camera), marks)
        pointed = self._unit_at(pointer)
        self._inspected = pointed or held or self._inspected
        if place is not None and place in deployment.zone:
            pen.outline([place], Line.CURSOR)
            if held and not pointed and not self._dragged:
                ghost = held._replace(hex=place, mount=None)
                draw_pieces(pen.ui, lay_out([ghost], pen.camera), Marks(opacity={ghost.id: 0.6}))

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        placing, waiting = self.placing, self.placing.waiting
        main, edits = column.take_bottom(theme.MAIN_BUTTON), column.take_bottom(36, 6)
        tip = "Places the whole army, with everyone in command. Press again for another."
        label, tip = ("Place the rest", "") if placing.is_half_done else ("Formation", tip)
        button(ui, column.take_bottom(theme.BUTTON), label, self._form_up, "F", Look.ACCENT, tip=tip)
        back, clear, undo = split(edits, [5, 3, 2], 6)
        aims = placing.in_hand, self._unit_at(self.board.pointer(ui))
        aim = next((unit for unit in aims if unit and placing.is_placed(unit)), None)
        take_back = partial(placing.take_back, aim or self._inspected)
        button(ui, back, "Take back", take_back, "Del Backspace", why_not=not aim and "Pick a unit on the board first.")
        button(ui, clear, "Clear", placing.clear)
        icon_button(
            ui, undo, "undo", "Undo", placing.undo, "Z Ctrl+Z", not placing.can_undo and "There is nothing to undo."
        )
        unplaced = waiting and f"The {names_of(waiting)} must still be placed. “{label}” (F) does it at once."
        button(ui, main, self._done_label, self._finish, "Enter", Look.MAIN, why_not=unplaced)
        ui.shortcut("N", "Next unit", partial(self._pick_next, 1), repeats=True)
        ui.shortcut("Shift+N", "Previous unit", partial(self._pick_next, -1), repeats=True)

    def _unit_at(self, at: Point | None) -> Unit | None:
        piece = at and piece_at(lay_out(self.placing.deployment.forces, self.board.camera), at)
        return piece.unit if piece else None

    def _click(self, press: Press) -> None:
        placing, held, unit = self.placing, self.placing.in_hand, self._unit_at(press.at)
        place = unit.hex if unit else self.board.hex_at(press.at)
        if press.secondary and unit:
            placing.take_back(unit)
        elif press.secondary or place is None or (unit and unit == held):
            placing.pick(None)
        elif unit and held:
            self.app.push(PopUp(self.app, [Answer(*meaning) for meaning in placing.meanings(held, unit).items()]))
        elif held:
            placing.put(held, place)
        else:
            placing.pick(unit)

    def _pick_row(self, unit: Unit) -> None:
        self.placing.pick(unit)
        self._show_the_held()

    def _pick_next(self, step: int) -> None:
        self.placing.pick_next(step)
        self._show_the_held()

    def _show_the_held(self) -> None:
        if (held := self.placing.in_hand) and self.placing.is_placed(held):
            self.board.camera.reveal([held.hex])
            self.board.cursor.lead(held.hex)

    def _drag_on_board(self, drag: Drag) -> None:
        if drag.is_first and not drag.secondary and (unit := self._unit_at(drag.start)):
            self._lift(unit)
        if not self._dragged:
            self.board.camera.pan(drag.by)

    def _lift(self, unit: Unit) -> None:
        self._dragged = unit
        self.placing.pick(unit)

    def _drop(self, drag: Drag) -> None:
        dragged, self._dragged = self._dragged, None
        place = self.board.hex_at(drag.at) if self.board.camera.area.collidepoint(drag.at) else None
        if dragged and place is not None:
            self.placing.put(dragged, place)
        elif dragged:
            self.placing.take_back(dragged)

    def _form_up(self) -> None:
        """A long zone is seen from too far to read a counter, so the view then closes in on the army."""
        self.placing.form_up()
        camera = self.board.camera
        if places := [unit.hex for unit in self.placing.placed]:
            (camera.frame if camera.hex_height < _LEGIBLE_HEX else camera.reveal)(places)

    def _finish(self) -> None:
        if lost := self.placing.leaderless:
            text = f"The {names_of(lost)} will start out of command, and must rally to move (rule L2)."
            confirm(self.app, "Leave them without a leader?", text, "Go on", self._on_done)
        else:
            self._on_done()
