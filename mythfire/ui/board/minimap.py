"""The whole field in small: a preview, or a map to steer the camera by."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect, Surface, Vector2

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import axial
from mythfire.ui.board.camera import FixedCamera
from mythfire.ui.board.counter_art import CounterDetail, counter, token
from mythfire.ui.board.counters import draw_emblems_above
from mythfire.ui.board.goals.overlay import GoalOverlay, goal_overlay
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.terrain.stills import paint_board
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Point

_SMALLEST_COUNTER = 22
_LARGEST_THUMBNAIL = 260
_SMALLEST_HEX_WITH_BANNERS = 15

# Thumbnails are many and small, previews few and large.
_thumbnail = lru_cache(maxsize=24)(paint_board)
_preview = lru_cache(maxsize=4)(paint_board)


def draw_preview(
    ui: Canvas, area: FRect, board: Board, units: Iterable[Unit] = (), goals: Position | None = None
) -> None:
    """It shows the goals as they stand in the position `goals`, and explains the one under the pointer."""
    paint = _thumbnail if area.height <= _LARGEST_THUMBNAIL else _preview
    _draw_field(ui, area, paint(board, (ui.px(area.width), ui.px(area.height))), units, goals)


def _draw_field(
    ui: Canvas,
    area: FRect,
    painted: tuple[Surface, HexLayout, tuple[int, int]],
    units: Iterable[Unit],
    goals: Position | None,
) -> tuple[Vector2, float]:
    """Gives where hex 0000 came to lie, and a hex's height."""
    picture, layout, origin = painted
    pixels = picture.get_rect(center=ui.px_rect(area).center)
    ui.surface.blit(picture, pixels)
    corner = Vector2(pixels.topleft) + origin
    if goals and (overlay := goal_overlay(goals)).signs:
        camera = FixedCamera(goals.board, area, ui.scale, layout, (round(corner.x), round(corner.y)))
        _draw_with_goals(Pen(ui, camera), overlay, list(units))
    else:
        _draw_units(ui, corner, layout, units)
    return corner / ui.scale, layout.height / ui.scale


def _draw_with_goals(pen: Pen, goals: GoalOverlay, units: list[Unit]) -> None:
    ui, camera = pen.ui, pen.camera
    has_room_for_words = camera.hex_height >= _SMALLEST_HEX_WITH_BANNERS and camera.area.height > _LARGEST_THUMBNAIL
    with ui.clipped(camera.area):
        (goals.draw if has_room_for_words else goals.draw_ground)(pen)
        _draw_units(ui, Vector2(camera.origin), camera.layout, units)
        for unit in units:
            x, y = pen.spot(unit.hex)
            draw_emblems_above(ui, goals.emblems.get(unit.id, ()), (x, y - camera.hex_height * 0.4), camera.hex_height)
        if has_room_for_words and ui.pointer and camera.area.collidepoint(ui.pointer):
            goals.explain(pen, ui.pointer)


def _draw_units(ui: Canvas, corner: Vector2, layout: HexLayout, units: Iterable[Unit]) -> None:
    size = max(ui.px(7), round(layout.height * 0.95))
    for unit in units:
        x, y = (corner + layout.center(axial(unit.hex))) / ui.scale
        if size < ui.px(_SMALLEST_COUNTER):
            ui.image(token(unit.side, size, palette.LIVERY[unit.side].edge), (x, y))
        elif not unit.mount:
            ui.image(counter(unit.creature, unit.side, round(size * 0.86), CounterDetail.FIGURE_ONLY), (x, y))


def draw_minimap(
    ui: Canvas, area: FRect, board: BoardView, units: Iterable[Unit], goals: Position | None = None
) -> None:
    camera = board.camera
    corner, height = _draw_field(ui, area, board.picture.in_small(max(1, ui.px(min(area.size)))), units, goals)

    def look(at: Point) -> None:
        camera.look_at((Vector2(at) - corner) / height)

    ui.add(Control("Minimap", area, on_click=lambda press: look(press.at), on_drag=lambda drag: look(drag.at)))
    view = camera.in_view
    frame = FRect(corner + Vector2(view.topleft) * height, Vector2(view.size) * height).clip(area.inflate(-2, -2))
    if min(frame.size) > 6:
        ui.box(frame.inflate(2, 2), None, palette.INK, radius=4, width=4)
        ui.box(frame, None, palette.GOLD, radius=3, width=2)
