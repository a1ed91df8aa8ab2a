"""The board in the battle screen: what lies on it, layer by layer, and what a click on it reaches."""

from collections.abc import Callable

from pygame import FRect

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.ui.battle.hint import Hint
from mythfire.ui.battle.showing import Showing
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.stamps import Line
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.scene import stage_view
from mythfire.ui.scene.pointing import pointing_at


class Field:
    def __init__(self, board: BoardView, showing: Showing, hint: Hint) -> None:
        self._board, self._showing, self._hint = board, showing, hint

    def draw(self, ui: Canvas, area: FRect, draw_standing: Callable[[Pen, Position], None]) -> Unit | None:
        """Gives the unit that is pointed at, on the board or in a panel's list."""
        board, phase, stage = self._board, self._showing.phase, self._showing.stage
        forces = phase.position.forces
        listed = forces.by_id.get(ui.hovered or "")
        board.cursor.lead(phase.focus.hex if phase.focus else None)
        with board.drawn(ui, area, self._click) as pen:
            pointing = pointing_at(board, forces, board.pointer(ui))
            if pointing.place is not None:
                pen.outline([pointing.place], Line.CURSOR)
            if not stage.beat:
                phase.draw_under(pen, pointing)
            pieces = stage_view.draw_units(pen, phase.position, stage, phase.marks())
            if marked := listed or forces.by_id.get(ui.focus or ""):
                pen.outline([marked.hex], Line.KEYS)
            draw_standing(pen, phase.position)
            if not stage.beat:
                phase.draw_over(pen, pointing)
            self._hint.draw_trace(pen)
            stage_view.draw_happening(pen, stage, pieces)
        return pointing.unit or listed

    def _click(self, press: Press) -> None:
        self._showing.hurry()
        phase = self._showing.phase
        if press.secondary:
            phase.cancel()
        else:
            pointing = pointing_at(self._board, phase.position.forces, press.at)
            phase.table.respond(phase.click(pointing, shift=press.shift))
