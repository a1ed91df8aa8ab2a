"""Drawing roads over the tiles."""

from collections.abc import Sequence

from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import EditResult
from mythfire.mapgen.editing.terrain_edits import cut_roads, draw_road, erase_roads, restore_printed_roads, straight
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, Point
from mythfire.ui.screens.editor.tools.strokes import PAN, StrokeTool
from mythfire.ui.screens.editor.tools.tool import Mode
from mythfire.ui.screens.editor.workspace import Workspace

_LORE = {
    "Fast going": "A step along a road costs 1, whatever the terrain.",
    "Bridges and passes": "A road bridges a river, and it is the only way on foot over a mountain or a lake.",
    "Mending a seam": "Where a tile's road breaks off at the next tile, draw it on across the seam.",
}


class RoadTool(StrokeTool):
    name = "Roads"
    headline = "Draw roads"
    modes = (
        Mode("Draw", "A", "Drag along the road's way, or click its start, each bend, and its end twice."),
        Mode(
            "Erase", "E", "Click or drag over any road, drawn or printed on its tile. The drawn ones are shown in gold."
        ),
        PAN,
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._road_end: Hex | None = None
        """Of the road that is being clicked out."""

    @property
    def has_begun(self) -> bool:
        return self._road_end is not None

    def set_mode(self, mode: Mode | None = None) -> None:
        super().set_mode(mode)
        self._road_end = None

    def let_go(self) -> None:
        super().let_go()
        self._road_end = None

    def click_hex(self, place: Hex) -> None:
        if self.is_erasing:
            super().click_hex(place)
            return
        start, self._road_end = self._road_end, None if place == self._road_end else place
        if start is not None and start != place:
            self.finish(straight(self.workspace.draft.board, start, place))

    def fill(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "What roads do")
        for headline, text in _LORE.items():
            prose(ui, column, headline, theme.LABEL, 0)
            prose(ui, column, text, gap=14)
        if self.workspace.draft.plan.no_roads:
            button(ui, column.take(32), "Bring back the printed roads", self._restore)

    def _restore(self) -> None:
        self.workspace.apply(restore_printed_roads(self.workspace.draft))

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult:
        return erase_roads(self.workspace.draft, set(stroke)) if erasing else draw_road(self.workspace.draft, stroke)

    def extend(self, place: Hex) -> None:
        """A road backs up with the pointer, and ignores a hex whose corner the pointer only grazed."""
        stroke = self.stroke
        if not self.is_erasing:
            while len(stroke) > 1 and place in self.workspace.draft.board.neighbors[stroke[-2]]:
                stroke.pop()
            if stroke[-2:-1] == [place]:
                del stroke[-2:]
        if stroke[-1:] != [place]:
            stroke.append(place)

    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None:
        if self.is_erasing:
            pen.hatch(set(stroke), 0.85)
            return
        neighbors = self.workspace.draft.board.neighbors
        for road in cut_roads([stroke], lambda start, end: end in neighbors[start]):
            pen.path(road)

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        if self.is_erasing:
            for road in self.workspace.draft.plan.roads:
                pen.path(road)
        super().draw_under(pen, at)
        if self._road_end is not None:
            pen.outline([self._road_end], LineStyle.REACH)

    def draw_aim(self, pen: Pen, place: Hex) -> None:
        pen.wash([place], Wash.DANGER if self.is_erasing else Wash.GOLD)
        pen.outline([place], LineStyle.TARGET if self.is_erasing else LineStyle.REACH)
        if self._road_end is not None and not self.stroke:
            self.draw_stroke(pen, straight(self.workspace.draft.board, self._road_end, place))
