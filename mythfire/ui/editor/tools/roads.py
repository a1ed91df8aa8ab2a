"""Drawing roads over the tiles."""

from collections.abc import Sequence

from mythfire.rules.hexes import Hex
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.stamps import Line, Wash
from mythfire.ui.editor.drafting.draft import Outcome
from mythfire.ui.editor.drafting.painting import draw_road, erase_roads, stretches
from mythfire.ui.editor.tools.strokes import StrokeTool
from mythfire.ui.editor.tools.tool import Mode
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, Point

_LORE = {
    "Fast going": "A step along a road costs 1, whatever the terrain.",
    "Bridges and passes": "A road bridges a river, and it is the only way on foot over a mountain or a lake.",
    "Mending a seam": "Where a tile's road breaks off at the next tile, draw it on across the seam.",
}


class RoadTool(StrokeTool):
    name = "Roads"
    headline = "Draw roads"
    modes = (
        Mode("Draw", "A", "Drag from hex to hex. Drag back the way you came to shorten the road."),
        Mode("Erase", "E", "Click or drag over the roads that were drawn. They are shown in gold."),
    )

    def fill(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "What roads do")
        for headline, text in _LORE.items():
            prose(ui, column, headline, theme.LABEL, 0)
            prose(ui, column, text, gap=14)

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> Outcome:
        return erase_roads(self.bench.draft, set(stroke)) if erasing else draw_road(self.bench.draft, stroke)

    def extend(self, place: Hex) -> None:
        """A road backs up with the pointer, and ignores a hex whose corner the pointer only grazed."""
        stroke = self.stroke
        if not self.is_erasing:
            while len(stroke) > 1 and place in self.bench.draft.board.neighbors[stroke[-2]]:
                stroke.pop()
            if stroke[-2:-1] == [place]:
                del stroke[-2:]
        if stroke[-1:] != [place]:
            stroke.append(place)

    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None:
        if self.is_erasing:
            pen.hatch(set(stroke), 0.85)
            return
        neighbors = self.bench.draft.board.neighbors
        for road in stretches([stroke], lambda start, end: end in neighbors[start]):
            pen.path(road)

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        if self.is_erasing:
            for road in self.bench.draft.plan.roads:
                pen.path(road)
        super().draw_under(pen, at)
        if (place := self.bench.view.hex_at(at)) is not None:
            pen.wash([place], Wash.DANGER if self.is_erasing else Wash.GOLD)
            pen.outline([place], Line.TARGET if self.is_erasing else Line.REACH)
