"""Still pictures of a tile, a map, a battle or a war. They need no window."""

import io
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect, Surface

from mythfire.art import palette
from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.battle.text.outcome_words import status_words
from mythfire.common.words import counted
from mythfire.files.errors import FileError, file_error
from mythfire.files.formats.battle import RefusedOrder, open_battle
from mythfire.files.formats.header import kind_of, open_document
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tables import OfferedTables, standard_tables, tables_of_game
from mythfire.files.formats.tile import read_tile
from mythfire.files.formats.versions import FileKind
from mythfire.files.games import open_under
from mythfire.files.storage.folders import typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.geometry.hexes import plus
from mythfire.geometry.tiles import CLEAR, HALF_HEXES, LONE_CENTER, SPOTS, LaidTile, Tile
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.pen import Pen, draw_zone, number_hexes
from mythfire.ui.board.terrain.picture import BoardPicture
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas, PointerAndFocus
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.parts.battle_status import draw_players

_HEX_HEIGHT = 70
_WIDEST = 3600
_USUAL_CHART_WIDTH = 1600
_CAPTION = 64
_MARGIN_IN_HEXES = 2.4


class StillBoard:
    """The board in an area of a picture, whole or so many steps nearer."""

    def __init__(self, ui: Canvas, area: FRect, board: Board, zoom: int = 0) -> None:
        self._ui, self._area, self._terrain = ui, area, BoardPicture(board)
        self._camera = Camera(board)
        self._camera.set_area(inset(area, 16), ui.scale)
        self._camera.zoom(zoom)
        self._draw()

    def work(self, seconds: float) -> bool:
        """True while there is more to paint."""
        self._terrain.work(seconds)
        return self._terrain.busy

    def finished(self) -> Pen:
        while self.work(1):
            pass
        self._draw()
        return Pen(self._ui, self._camera)

    def _draw(self) -> None:
        self._terrain.draw(self._ui.surface, self._ui.px_rect(self._area), self._camera.layout, self._camera.origin)


class CaptionedBoard:
    """A board under a caption. `draw` adds what stands on it."""

    def __init__(self, board: Board, title: str, note: str, width: int | None, draw: Callable[[Pen], None]) -> None:
        bounds = HexLayout(_HEX_HEIGHT).bounds(board).inflate([_MARGIN_IN_HEXES * _HEX_HEIGHT] * 2)
        # A large field gets smaller hexes, but not a smaller caption.
        shrink = min(1, _WIDEST / max(bounds.size))
        scale = width / (bounds.width * shrink) if width else 1
        ui, area = _under_a_caption((bounds.width * shrink, bounds.height * shrink), scale, title, note)
        self._board, self._draw, self._field = board, draw, StillBoard(ui, area, board)

    def work(self, seconds: float) -> bool:
        return self._field.work(seconds)

    def finished(self) -> Surface:
        pen = self._field.finished()
        number_hexes(pen, self._board)
        self._draw(pen)
        return pen.ui.surface


def _under_a_caption(size: tuple[float, float], scale: float, title: str, note: str) -> tuple[Canvas, FRect]:
    """A new picture, and its area of that size."""
    surface = Surface((round(size[0] * scale), round((size[1] + _CAPTION) * scale)))
    surface.fill(palette.TABLE)
    ui = Canvas(surface, scale, PointerAndFocus(), {})
    column = Column(ui.rect)
    bar = column.take(_CAPTION, 0)
    ui.fill(bar, palette.PANEL)
    caption = inset(bar, 24, 0)
    used = ui.text(note, caption.midright, theme.BODY.sized(17).colored(palette.MUTED), RIGHT, caption.width / 2)
    ui.fitted_text(title, caption.midleft, theme.TITLE, caption.width - used - 24)
    return ui, column.rest


def as_png(picture: Surface) -> bytes:
    content = io.BytesIO()
    pygame.image.save(picture, content, "picture.png")
    return content.getvalue()


def picture_of_file(
    path: Path, offered: OfferedTables | None, at: int | None = None, width: int | None = None
) -> Surface:
    """Raises FileError."""
    node, tables = open_document(path), offered.tables if offered else standard_tables()
    if kind_of(node) is FileKind.CAMPAIGN:
        return _war_picture(node, offered, at, width or _USUAL_CHART_WIDTH)
    return _board_picture(node, tables, offered, at, width).finished()


def _board_picture(
    node: Node, tables: Tables, offered: OfferedTables | None, at: int | None, width: int | None
) -> CaptionedBoard:
    path, kind = node.path, kind_of(node)
    if kind is not FileKind.BATTLE and at is not None:
        raise file_error(path, f"Only a battle or a campaign has orders for --at to count, and this is a {kind} file.")
    if kind is FileKind.TILE:
        return _tile_picture(read_tile(node, typed_name(path), tables.terrain), tables, width)
    if kind is FileKind.MAP:
        tables = tables_of_game(node, offered)
        plan = read_map(node, tables.terrain)
        return _field_picture(Board(plan, tables.terrain), None, plan.title or typed_name(path), width)
    if kind is not FileKind.BATTLE:
        raise node["mythfire"].error(
            f"Only a tile, a map, a battle or a campaign can be drawn, and this says '{kind}'."
        )
    battle = open_under(offered, open_battle, path)
    if battle.needs_muster and not at:
        return _field_picture(battle.setup.board, Position.opening(battle.setup), battle.setup.title, width)
    record, stop = battle.replay()
    return picture_of_battle(record, _place_asked(node, at, len(record.steps), stop), width)


def _war_picture(node: Node, offered: OfferedTables | None, at: int | None, width: int) -> Surface:
    from mythfire.campaign.transcript import war_standing
    from mythfire.files.formats.campaign.campaign import open_campaign
    from mythfire.ui.chart.plan.charting import chart_of
    from mythfire.ui.chart.still import chart_picture

    record, stop = open_under(offered, open_campaign, node.path).replay()
    at = _place_asked(node, at, len(record.steps), stop)
    position, (across, down) = record.position_after(at), chart_of(record.setup.theatre).size
    title = record.setup.title or record.setup.theatre.title or typed_name(node.path)
    note = war_standing(position) + f" · after order {at}" * bool(at)
    ui, area = _under_a_caption((across, down), width / across, title, note)
    pixels = ui.px_rect(area)
    ui.surface.blit(chart_picture(position, pixels.size), pixels)
    return ui.surface


def _place_asked(file: Node, at: int | None, played: int, stop: RefusedOrder | None) -> int:
    if stop and (at is None or at > played):
        raise FileError([stop.fault])
    if at is not None and not 0 <= at <= played:
        raise file_error(file.path, f"The {kind_of(file)} has {counted(played, 'order')}, so there is no order {at}.")
    return played if at is None else at


def picture_of_battle(record: Record, at: int, width: int | None = None) -> CaptionedBoard:
    position: Position = record.position_after(at)

    def draw(pen: Pen) -> None:
        _draw_position(pen, position)
        draw_players(pen.ui, pen.camera.area, position, record.setup)

    note = status_words(position) + f" · after order {at}" * bool(at)
    return CaptionedBoard(position.board, record.setup.title or "Mythfire", note, width, draw)


def _draw_position(pen: Pen, position: Position) -> None:
    goals = goal_overlay(position)
    goals.draw(pen)
    draw_counters(pen.ui, lay_out_counters(position.forces, pen.camera), CounterMarks(emblems=goals.emblems))


def _field_picture(board: Board, opening: Position | None, title: str, width: int | None) -> CaptionedBoard:
    def draw(pen: Pen) -> None:
        for side in Side:
            draw_zone(pen, board, side)
        if opening:
            _draw_position(pen, opening)

    return CaptionedBoard(board, title, counted(len(board.map.tiles), "tile"), width, draw)


def _tile_picture(tile: Tile, tables: Tables, width: int | None) -> CaptionedBoard:
    """Names every part, as a tile file does. A half-hex is not on a lone tile's board, so it is shown beside it."""

    def draw(pen: Pen) -> None:
        height = pen.camera.hex_height
        for name, spot in SPOTS.items():
            x, y = pen.camera.spot(plus(spot, LONE_CENTER))
            if name in HALF_HEXES:
                pen.ui.image(terrain_swatch(tile.terrain.get(spot, CLEAR), pen.ui.px(height * 0.72)), (x, y))
            if name in HALF_HEXES or spot in tile.terrain or any(spot in river for river in tile.rivers):
                pen.ui.text(
                    name,
                    (x, y - height * (0.22 if name in HALF_HEXES else 0.39)),
                    theme.HEAD.colored(palette.INK),
                    CENTER,
                )

    return CaptionedBoard(Board(Map((LaidTile(tile, (0, 0)),)), tables.terrain), tile.name, "tile", width, draw)
