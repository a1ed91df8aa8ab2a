"""Tools that work along a drag. The board is changed once, when the button is let go."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil

from pygame import Vector2

from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import Draft, EditResult
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.layout import Point
from mythfire.ui.screens.editor.tools.tool import Mode, Tool
from mythfire.ui.screens.editor.workspace import Workspace

PAN = Mode("Pan", "V", "Drag to move the view. In the other modes, a right drag or the arrow keys do that.")

_SAMPLES_A_HEX = 6
"""So close together that a fast hand skips no hex."""


class StrokeTool(Tool):
    """Its modes are to add, to erase and to pan."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.stroke: list[Hex] = []
        self._drying: tuple[Draft, Sequence[Hex]] | None = None
        """The last stroke and the draft that it made, to be shown until the board's picture has caught up."""

    @abstractmethod
    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult: ...

    @abstractmethod
    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None: ...

    @abstractmethod
    def draw_aim(self, pen: Pen, place: Hex) -> None: ...

    @property
    def is_erasing(self) -> bool:
        return self.mode == self.modes[1]

    def extend(self, place: Hex) -> None:
        self.stroke.append(place)

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        if self._drying and self._drying[0] is self.workspace.draft and self.workspace.view.is_repainting:
            self.draw_stroke(pen, self._drying[1])
        self.draw_stroke(pen, self.stroke)
        if self.mode != PAN and (place := self.workspace.view.hex_at(at)) is not None:
            self.draw_aim(pen, place)

    def click(self, at: Point) -> None:
        if self.mode != PAN and (place := self.workspace.view.hex_at(at)) is not None:
            self.click_hex(place)

    def click_hex(self, place: Hex) -> None:
        self.finish([place])

    def erase(self, at: Point) -> None:
        if (place := self.workspace.view.hex_at(at)) is not None:
            self.workspace.apply(self.outcome([place], erasing=True))

    def drag(self, drag: Drag) -> None:
        if self.mode == PAN:
            super().drag(drag)
            return
        by = Vector2(drag.by)
        samples = ceil(by.length() * _SAMPLES_A_HEX / self.workspace.view.camera.hex_height)
        for left in range(samples, -1, -1):
            x, y = drag.at - by * left / samples
            self._pass_over((x, y))

    def drop(self, at: Point) -> None:
        stroke, self.stroke = self.stroke, []
        if stroke:
            self.finish(stroke)

    def finish(self, stroke: Sequence[Hex]) -> None:
        self.workspace.apply(self.outcome(stroke, erasing=self.is_erasing))
        self._drying = self.workspace.draft, stroke

    def let_go(self) -> None:
        self.stroke = []

    def _pass_over(self, at: Point) -> None:
        view = self.workspace.view
        place = view.hex_at(at) if view.camera.area.collidepoint(at) else None
        if place is not None and self.stroke[-1:] != [place]:
            self.extend(place)
