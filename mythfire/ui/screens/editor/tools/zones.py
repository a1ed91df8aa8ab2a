"""Drawing each side's home zone and edge."""

from collections.abc import Sequence
from functools import partial

from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import EditResult
from mythfire.mapgen.editing.terrain_edits import HomePart, paint_home
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, Point
from mythfire.ui.screens.editor.tools.strokes import PAN, StrokeTool
from mythfire.ui.screens.editor.tools.tool import SIDE_LABELS, Mode, labeled
from mythfire.ui.screens.editor.workspace import Workspace

_LORE = {
    HomePart.ZONE: "A side deploys in its zone the army that it has bought.",
    HomePart.EDGE: "Replacements and arrivals enter on a side's edge. Until its zone is drawn, that follows the edge.",
}


class ZoneTool(StrokeTool):
    name = "Zones"
    headline = "Draw home zones"
    shows_zones = True
    modes = (
        Mode("Draw", "A", "Click or drag to add hexes. A right click picks up a zone's side."),
        Mode("Erase", "E", "Click or drag to take hexes away."),
        PAN,
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._side, self._part = Side.WEST, HomePart.ZONE

    def fill(self, ui: Canvas, column: Column) -> None:
        choices(ui, labeled(ui, column, "Side"), "Side", SIDE_LABELS, self._side, partial(setattr, self, "_side"))
        parts = {part: part.title() for part in HomePart}
        choices(ui, labeled(ui, column, "Its"), "Part", parts, self._part, partial(setattr, self, "_part"))
        column.skip(8)
        prose(ui, column, _LORE[self._part], theme.NOTE)

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult:
        return paint_home(self.workspace.draft, self._side, self._part, set(stroke), erasing=erasing)

    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None:
        if self.is_erasing:
            pen.hatch(set(stroke), 0.85)
        else:
            pen.wash(set(stroke), Wash[self._side.name])

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        pen.outline(self._part.of(self.workspace.draft.board)[self._side], LineStyle.COMMAND)
        super().draw_under(pen, at)

    def draw_aim(self, pen: Pen, place: Hex) -> None:
        pen.outline([place], LineStyle.TARGET if self.is_erasing else LineStyle.REACH)

    def pick(self, at: Point) -> None:
        place, zones = self.workspace.view.hex_at(at), self.workspace.draft.board.zones
        self._side = next((side for side in Side if place in zones[side]), self._side)
