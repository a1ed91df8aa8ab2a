"""What lies on the battle's board, layer by layer, and what a click or a drag on it reaches."""

import math
from collections.abc import Callable

from pygame import FRect

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.animation import drawing
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BoardView, Pointing, pointing_at
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Drag, Press
from mythfire.ui.kit.input_router import DOUBLE_PRESS_SECONDS
from mythfire.ui.kit.layout import Point
from mythfire.ui.screens.battle.display import BattleDisplay
from mythfire.ui.screens.battle.hint import Hint


class BattleField:
    def __init__(self, board: BoardView, display: BattleDisplay, hint: Hint) -> None:
        self._board, self._display, self._hint = board, display, hint
        self._is_carrying = False
        self._last_order: tuple[Hex | None, float] = None, -math.inf
        """Where and when a click last gave one."""

    def draw(self, ui: Canvas, area: FRect, draw_standing: Callable[[Pen, Position], None]) -> Unit | None:
        """Gives the unit that is pointed at, on the board or in a panel's list."""
        board, phase, animations = self._board, self._display.phase, self._display.animations
        forces, goals = phase.position.forces, goal_overlay(phase.position)
        listed = forces.get(ui.hovered or "")
        board.cursor.lead(phase.cursor_start)
        with board.drawn(ui, area, self._click, self._drag, self._drop, phase.on_box, is_view=True) as pen:
            pointing = Pointing() if board.is_boxing else self._pointing_at(board.pointer(ui))
            goals.draw_ground(pen)
            if pointing.place is not None:
                pen.outline([pointing.place], LineStyle.CURSOR)
            if not animations.current:
                phase.draw_under(pen, pointing)
            goals.draw_banners(pen)
            counters = drawing.draw_units(pen, phase.position, animations, phase.marks())
            if marked := listed or forces.get(ui.focus or ""):
                pen.outline([marked.hex], LineStyle.KEYS)
            draw_standing(pen, phase.position)
            if not animations.current:
                with goals.explained(pen, None if board.is_boxing else board.pointer(ui)):
                    phase.draw_over(pen, pointing)
            self._hint.draw_trace(pen)
            drawing.draw_effects(pen, animations, counters)
        return pointing.unit or listed

    def _pointing_at(self, at: Point | None) -> Pointing:
        return pointing_at(self._board, self._display.phase.position.forces, at)

    def _click(self, press: Press) -> None:
        phase, pointing = self._display.phase, self._pointing_at(press.at)
        now, (place, then) = phase.context.app.router.now, self._last_order
        if pointing.place == place and now - then < DOUBLE_PRESS_SECONDS:
            # The second half of a double click would pick up whoever has just arrived.
            return
        self._display.hurry()
        phase = self._display.phase
        if press.secondary:
            phase.cancel()
        else:
            phase.context.respond(phase.click(self._pointing_at(press.at), shift=press.shift))
            if self._display.phase is not phase:
                self._last_order = pointing.place, now

    def _drag(self, drag: Drag) -> None:
        if drag.is_first:
            unit = None if drag.secondary else self._pointing_at(drag.start).unit
            self._is_carrying = unit is not None and self._display.phase.pick_up(unit)
            if self._is_carrying:
                self._display.hurry()
        if not self._is_carrying:
            self._board.camera.pan(drag.by)

    def _drop(self, drag: Drag) -> None:
        if self._is_carrying:
            phase, is_on_board = self._display.phase, self._board.camera.area.collidepoint(drag.at)
            phase.context.respond(phase.put_down(self._pointing_at(drag.at if is_on_board else None)))
