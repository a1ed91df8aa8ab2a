"""A view of a board that keeps changing, and that neither jumps nor flickers when it does."""

from pygame import Rect, Surface

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Axial, plus
from mythfire.geometry.tiles import TILE_PITCH
from mythfire.mapgen.editing.draft import DraftMap
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.picture import BoardPicture
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.layout import Point, centered

_MARGIN = 1.8
"""Hex heights of bare table round the board, so that there is somewhere to lay the next tile."""
_REPAINTING_SECONDS = 0.02


class _Repainting(BoardPicture):
    """Shows the last finished picture until this one is painted. `moved` is how its hexes have been renamed since."""

    def __init__(self, board: Board, before: "_Repainting | None" = None, moved: Axial = (0, 0)) -> None:
        super().__init__(board)
        self.before: _Repainting | None = before
        self.moved: Axial = moved
        if before and before.before:
            self.before, self.moved = before.before, plus(before.moved, moved)

    def draw(self, target: Surface, viewport: Rect, layout: HexLayout, origin: tuple[int, int]) -> None:
        super().draw(target, viewport, layout, origin)
        if not self.busy:
            self.before = None
        elif self.before:
            x, y = layout.center(self.moved)
            old = self.before.seen(viewport, layout, (origin[0] + round(x), origin[1] + round(y)))
            # A tile that was just laid shows through at once.
            old.set_colorkey(palette.TABLE)
            target.blit(old, viewport)


class DraftView(BoardView):
    picture: _Repainting

    def __init__(self, ground: DraftMap) -> None:
        super().__init__(ground.board)
        self.camera = Camera(ground.board, _MARGIN)
        self._ground, self.picture = ground, _Repainting(ground.board)

    @property
    def is_repainting(self) -> bool:
        return self.picture.before is not None

    @property
    def tile_layout(self) -> HexLayout:
        """In layout units. Tiles are hexagons too, and lie on a hex grid of their own."""
        return HexLayout(self.camera.hex_height * TILE_PITCH)

    def follow(self, ground: DraftMap) -> None:
        """After an edit: every tile stays where it was on the screen."""
        if ground is not self._ground:
            before, moved = self._ground, plus(ground.shift, self._ground.shift, -1)
            self._show(ground, _Repainting(ground.board, self.picture, moved))
            if ground.plan.tiles != before.plan.tiles:
                self.camera.shift(moved)

    def start_over(self, ground: DraftMap) -> None:
        self._show(ground, _Repainting(ground.board))
        self.camera.fit()

    def update(self) -> bool:
        if self.is_repainting:
            self.picture.work(_REPAINTING_SECONDS)
            return True
        return super().update()

    def tile_spot(self, place: Axial) -> Point:
        return self.camera.spot(plus(self._ground.shift, place, TILE_PITCH))

    def tile_place_at(self, at: Point) -> Axial:
        x, y = self.tile_spot((0, 0))
        return self.tile_layout.point_at((at[0] - x, at[1] - y))

    def reveal_tile(self, place: Axial) -> None:
        tile = centered(self.tile_spot(place), self.tile_layout.height, self.tile_layout.height)
        moved = tile.clamp(self.camera.area)
        self.camera.pan((moved.x - tile.x, moved.y - tile.y))

    def _show(self, ground: DraftMap, picture: _Repainting) -> None:
        self._ground, self.board, self.picture = ground, ground.board, picture
        self.camera.set_board(ground.board)
