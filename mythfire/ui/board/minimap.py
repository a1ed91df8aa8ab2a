"""The whole field in small: a preview, or a map to steer the camera by."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import axial
from mythfire.ui.board.counter_art import CounterDetail, counter, token
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.stills import paint_board
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Point

_SMALLEST_COUNTER = 22
_LARGEST_THUMBNAIL = 260

# Thumbnails are many and small, previews few and large.
_thumbnail = lru_cache(maxsize=24)(paint_board)
_preview = lru_cache(maxsize=4)(paint_board)


def draw_preview(ui: Canvas, area: FRect, board: Board, units: Iterable[Unit] = ()) -> None:
    paint = _thumbnail if area.height <= _LARGEST_THUMBNAIL else _preview
    _draw_field(ui, area, paint(board, (ui.px(area.width), ui.px(area.height))), units)


def _draw_field(
    ui: Canvas, area: FRect, painted: tuple[Surface, HexLayout, tuple[int, int]], units: Iterable[Unit]
) -> tuple[Vector2, float]:
    """Gives where hex 0000 came to lie, and a hex's height."""
    picture, layout, origin = painted
    pixels = picture.get_rect(center=ui.px_rect(area).center)
    ui.surface.blit(picture, pixels)
    corner = Vector2(pixels.topleft) + origin
    size = max(ui.px(7), round(layout.height * 0.95))
    for unit in units:
        x, y = (corner + layout.center(axial(unit.hex))) / ui.scale
        if size < ui.px(_SMALLEST_COUNTER):
            ui.image(token(unit.side, size, palette.LIVERY[unit.side].edge), (x, y))
        elif not unit.mount:
            ui.image(counter(unit.creature, unit.side, round(size * 0.86), CounterDetail.FIGURE_ONLY), (x, y))
    return corner / ui.scale, layout.height / ui.scale


def draw_minimap(ui: Canvas, area: FRect, board: BoardView, units: Iterable[Unit]) -> None:
    camera = board.camera
    corner, height = _draw_field(ui, area, board.picture.in_small(max(1, ui.px(min(area.size)))), units)

    def look(at: Point) -> None:
        camera.look_at((Vector2(at) - corner) / height)

    ui.add(Control("Minimap", area, on_click=lambda press: look(press.at), on_drag=lambda drag: look(drag.at)))
    view = camera.in_view
    frame = FRect(corner + Vector2(view.topleft) * height, Vector2(view.size) * height).clip(area.inflate(-2, -2))
    if min(frame.size) > 6:
        ui.box(frame.inflate(2, 2), None, palette.INK, radius=4, width=4)
        ui.box(frame, None, palette.GOLD, radius=3, width=2)
