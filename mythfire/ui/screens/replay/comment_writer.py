"""A comment being written: its text, and the arrows that clicks and drags on the board add to it."""

from mythfire.battle.model.comments import Arrow, Comment
from mythfire.common import limits
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.view import BOARD, BoardView
from mythfire.ui.kit.controls import Drag, Press
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.parts.screen import App

TEXT_BOX = "Comment's text"


class CommentWriter:
    def __init__(self, app: App, board: BoardView, original: Comment) -> None:
        self._app, self._board, self.original = app, board, original
        self.field = TextField(original.text, limits.COMMENT)
        self.arrows = list(original.arrows)
        self.begun_at: Hex | None = None
        """Where the arrow starts that is being drawn."""

    @property
    def comment(self) -> Comment:
        return Comment(self.original.at, " ".join(self.field.text.split()), tuple(self.arrows))

    def click(self, press: Press) -> None:
        """The first begins an arrow, and the second ends it. A right click erases those at a hex."""
        place = self._board.hex_at(press.at)
        if press.secondary:
            self.arrows, self.begun_at = [arrow for arrow in self.arrows if place not in arrow], None
        elif self.begun_at is None:
            self.begun_at = place
        else:
            self._end_at(place)

    def drag(self, drag: Drag) -> None:
        if drag.secondary:
            self._board.camera.pan(drag.by)
        elif drag.is_first:
            self.begun_at = self._board.hex_at(drag.start)

    def drop(self, drag: Drag) -> None:
        if not drag.secondary:
            self._end_at(self._board.hex_at(drag.at))

    def switch_focus(self) -> None:
        self._app.router.focus = TEXT_BOX if self._app.router.focus == BOARD else BOARD

    def take_back_arrow(self) -> None:
        del self.arrows[-1:]

    def _end_at(self, end: Hex | None) -> None:
        """One that is drawn again is erased."""
        start, self.begun_at = self.begun_at, None
        if start is None or end is None:
            return
        if (arrow := Arrow(start, end)) in self.arrows:
            self.arrows.remove(arrow)
        elif len(self.arrows) < limits.ARROWS:
            self.arrows.append(arrow)
        else:
            self._app.messages.complain(f"A comment has at most {limits.ARROWS} arrows.")
