"""Laying, turning and removing tiles."""

from pygame import Vector2, draw

from mythfire.art import palette
from mythfire.art.palette import DANGER, GOLD, INK, WARNING
from mythfire.geometry.hexes import Axial
from mythfire.geometry.tiles import LaidTile
from mythfire.mapgen.editing import tile_edits
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.labels import bubble, bubble_size
from mythfire.ui.kit.layout import Column, Point, centered, inset
from mythfire.ui.screens.editor import tile_choices
from mythfire.ui.screens.editor.tools.tile_palette import TilePalette
from mythfire.ui.screens.editor.tools.tool import Mode, Tool, warning
from mythfire.ui.screens.editor.workspace import Workspace

LAY = Mode("Lay", "A", "Click a free place (N) to add the tile, or a tile to replace it. A right click picks one up.")
TURN = Mode("Turn", "T", "Click a tile on the board to turn it a sixth, clockwise.")
REMOVE = Mode("Remove", "E", "Click a tile to take it off the table, with all that lies on it.")

_SEAM = "#8d7a55"
_FREE_PLACE_SIZE = 0.88


class TileTool(Tool):
    name = "Tiles"
    headline = "Lay tiles"
    modes = (LAY, TURN, REMOVE)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._read: TilePalette | None = None
        self._readings = 0
        self._foreseen: tuple[object, EditResult] | None = None
        self._keyed: tuple[Axial, Point | None] | None = None
        """The free place that N has come to, and where the pointer was. Moving the pointer ends it."""

    @property
    def has_begun(self) -> bool:
        return self._keyed_place is not None

    @property
    def _keyed_place(self) -> Axial | None:
        router = self.workspace.app.router
        is_on = self.mode == LAY and not router.focus
        return self._keyed[0] if is_on and self._keyed and self._keyed[1] == router.pointer else None

    @property
    def _palette(self) -> TilePalette:
        """Read again when a draft with other tables is opened, and when the player's files change."""
        ground = self.workspace.draft.draft_map
        if self._read is None or self._read.tables.terrain != ground.tables.terrain:
            self._read = TilePalette(self.workspace.app, ground.tables, ground.plan.tiles[0], self.set_mode)
        elif self._readings != self.workspace.readings:
            self._read.read_again()
        self._readings = self.workspace.readings
        return self._read

    def fill(self, ui: Canvas, column: Column) -> None:
        self._palette.draw(ui, column, self.workspace.draft.plan.tiles)
        ui.shortcut("N", "Next free place", self._key_next, repeats=True)
        if place := self._keyed_place:
            ui.shortcut("Enter", "Lay the tile there", lambda: self.workspace.apply(self._foresee(place)))

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        draft, view = self.workspace.draft, self.workspace.view
        for laid in draft.plan.tiles:
            draw.aalines(pen.ui.surface, _SEAM, True, self._corners(pen, laid.place))
        for place in tile_edits.free_places(draft) if self.mode == LAY else ():
            draw.aalines(pen.ui.surface, palette.LINE, True, self._corners(pen, place, _FREE_PLACE_SIZE))
            pen.ui.icon("plus", view.tile_spot(place), 26, palette.LINE_LIT)
        if aim := self._aim(at):
            self._draw_aim(pen, aim)

    def draw_over(self, pen: Pen, at: Point | None) -> None:
        view = self.workspace.view
        if (place := self._aim(at)) and (lines := warning(self._foresee(place))):
            _draw_note(pen, view.tile_spot(place), lines)
        if self._keyed_place:
            area = pen.camera.area
            pen.tag(
                "N goes on · R rotates · Enter lays",
                (area.centerx, area.top + 24),
                color=palette.IVORY,
                edge=palette.IVORY,
            )

    def click(self, at: Point) -> None:
        self.workspace.apply(self._foresee(self.workspace.view.tile_place_at(at)))

    def pick(self, at: Point) -> None:
        if laid := tile_edits.tile_at(self.workspace.draft, self.workspace.view.tile_place_at(at)):
            self._palette.pick_up(laid)

    def erase(self, at: Point) -> None:
        self.workspace.apply(tile_edits.remove(self.workspace.draft, self.workspace.view.tile_place_at(at)))

    def let_go(self) -> None:
        self._keyed = None

    def _aim(self, at: Point | None) -> Axial | None:
        draft, place = (
            self.workspace.draft,
            self._keyed_place or (self.workspace.view.tile_place_at(at) if at else None),
        )
        is_aim = place and (
            tile_edits.tile_at(draft, place) or (self.mode == LAY and place in tile_edits.free_places(draft))
        )
        return place if is_aim else None

    def _key_next(self) -> None:
        view, router = self.workspace.view, self.workspace.app.router
        place = tile_edits.next_free_place(self.workspace.draft, self._keyed[0] if self._keyed else None)
        self.set_mode()
        self._keyed, router.focus = (place, router.pointer), None
        view.reveal_tile(place)

    def _foresee(self, place: Axial) -> EditResult:
        """What a click would do. It takes a new board to tell, so the last answer is kept."""
        draft, palette = self.workspace.draft, self._palette
        new = LaidTile(palette.in_hand.tile, place, palette.facing)
        question = draft, self.mode, new
        if self._foreseen is None or self._foreseen[0] != question:
            action = tile_edits.turn if self.mode == TURN else tile_edits.remove
            self._foreseen = question, tile_edits.lay(draft, new) if self.mode == LAY else action(draft, place)
        return self._foreseen[1]

    def _draw_aim(self, pen: Pen, place: Axial) -> None:
        ui, view, palette = pen.ui, self.workspace.view, self._palette
        center, height = view.tile_spot(place), ui.px(view.tile_layout.height)
        outcome = self._foresee(place)
        is_harmless = isinstance(outcome, Edit) and self.mode != REMOVE
        if not is_harmless:
            ui.image(tile_choices.hexagon(height, DANGER, 0.3), center)
        elif self.mode == TURN:
            ui.box(centered(center, 44, 44), INK, radius=22)
            ui.icon("redo", center, 26, GOLD)
        elif outcome != Edit(self.workspace.draft) or view.is_repainting:
            ui.image(tile_choices.ghost(palette.in_hand, palette.facing, height), center)
        corners = self._corners(pen, place)
        for color, width in ((INK, 6), (GOLD if is_harmless else WARNING, 3)):
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                draw.aaline(ui.surface, color, start, end, ui.px(width))
                draw.aacircle(ui.surface, color, start, ui.px(width) / 2)

    def _corners(self, pen: Pen, place: Axial, scale: float = 1) -> list[Vector2]:
        """In pixels."""
        view = self.workspace.view
        center = Vector2(view.tile_spot(place))
        return [(center + corner) * pen.ui.scale for corner in view.tile_layout.corners((0, 0), scale)]


def _draw_note(pen: Pen, center: Point, lines: list[Span]) -> None:
    rect = centered(center, *bubble_size(pen.ui, lines, 250))
    bubble(pen.ui, lines, rect.clamp(inset(pen.camera.area, 6)), palette.WARNING)
