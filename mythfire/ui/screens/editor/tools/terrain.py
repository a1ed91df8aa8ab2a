"""Painting terrain over the tiles."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from mythfire.battle.model.tables import Terrain
from mythfire.battle.text.terrain_words import terrain_effects
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import EditResult
from mythfire.mapgen.editing.terrain_edits import paint
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card, choices
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, Point, grid
from mythfire.ui.kit.scrolling import arrows_among, scrolled
from mythfire.ui.screens.editor.tools.strokes import PAN, StrokeTool
from mythfire.ui.screens.editor.tools.tool import Mode
from mythfire.ui.screens.editor.workspace import Workspace

_FIRST_CHOICE = "woods"


class TerrainTool(StrokeTool):
    name = "Terrain"
    headline = "Paint terrain"
    modes = (
        Mode("Paint", "A", "Click or drag to paint over the tiles. A right click picks up a hex's terrain."),
        Mode("Erase", "E", "Click or drag to bring back the tile's own terrain. Painted hexes are outlined."),
        PAN,
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._chosen = _FIRST_CHOICE
        self._is_broad = False

    @property
    def _terrain(self) -> Terrain:
        """Another draft's house rules may lack the chosen one."""
        kinds = self.workspace.draft.draft_map.tables.terrain
        return kinds.get(self._chosen) or next(iter(kinds.values()))

    def fill(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Brush")
        choices(ui, column.take(32, 12), "Brush", {False: "One hex", True: "Seven hexes"}, self._is_broad, self._size)
        ui.shortcut("B", "Brush size", partial(self._size, not self._is_broad))
        heading(ui, column, "Terrain")
        kinds = self.workspace.draft.draft_map.tables.terrain
        with scrolled(ui, "terrain", column.rest) as rows:
            cells = dict(zip((f"Paint {name}" for name in kinds), grid(rows, len(kinds), 4, 88, 6), strict=True))
            for (name, cell), terrain in zip(cells.items(), kinds.values(), strict=True):
                self._draw_choice(ui, name, cell, terrain)
            arrows_among(ui, cells, 4)
            rows.skip(6)
            prose(ui, rows, self._terrain.name.title(), theme.NAME, 2)
            prose(ui, rows, terrain_effects(self._terrain))

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult:
        return paint(self.workspace.draft, self._covered(stroke), None if erasing else self._terrain.name)

    def draw_stroke(self, pen: Pen, stroke: Sequence[Hex]) -> None:
        ground, height = self.workspace.draft.draft_map, round(pen.camera.layout.height)
        for place in self._covered(stroke):
            name = ground.printed(place) if self.is_erasing else self._terrain.name
            pen.ui.image(terrain_swatch(name, height), pen.spot(place))

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        if self.is_erasing:
            pen.outline(self.workspace.draft.plan.terrain, LineStyle.COMMAND)
        super().draw_under(pen, at)

    def draw_aim(self, pen: Pen, place: Hex) -> None:
        if not self.is_erasing:
            self.draw_stroke(pen, [place])
        pen.outline(self._covered([place]), LineStyle.TARGET if self.is_erasing else LineStyle.REACH)

    def pick(self, at: Point) -> None:
        if (place := self.workspace.view.hex_at(at)) is not None:
            self._choose(self.workspace.draft.board.terrain[place].name)

    def _draw_choice(self, ui: Canvas, name: str, cell: FRect, terrain: Terrain) -> None:
        kind, is_chosen = terrain.name, terrain == self._terrain and self.mode == self.modes[0]
        card(ui, cell, name, partial(self._choose, kind), chosen=is_chosen, tip=terrain_effects(terrain))
        ui.image(terrain_swatch(kind, ui.px(50)), (cell.centerx, cell.top + 34))
        ui.fitted_text(kind.title(), (cell.centerx, cell.bottom - 15), theme.LABEL.sized(14), cell.width - 8, CENTER)

    def _covered(self, stroke: Sequence[Hex]) -> Collection[Hex]:
        return self.workspace.draft.board.with_neighbors(stroke) if self._is_broad else set(stroke)

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.set_mode()

    def _size(self, is_broad: bool) -> None:
        self._is_broad = is_broad
