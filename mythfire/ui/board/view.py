"""The board in a part of the window, to pan, zoom and point at, by the pointer or by the arrow keys."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.text.terrain_words import terrain_effects
from mythfire.geometry.hexes import Hex, around, axial, hex_name
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counter_art import draw_faces_ahead
from mythfire.ui.board.counters import counter_at, lay_out_counters
from mythfire.ui.board.hex_cursor import ARROWS, HexCursor
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen, number_hexes
from mythfire.ui.board.terrain.picture import BoardPicture
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.labels import pill
from mythfire.ui.kit.layout import Point, spanning
from mythfire.ui.kit.zoom_buttons import zoom_buttons

BOARD = "Board"
"""The id of the board's control."""

_KEY_PAN = 70
_PANS = {"Left": (_KEY_PAN, 0), "Right": (-_KEY_PAN, 0), "Up": (0, _KEY_PAN), "Down": (0, -_KEY_PAN)}


class BoardView:
    def __init__(self, board: Board, units: Sequence[Unit] = ()) -> None:
        """The counters of `units` are made ready for every zoom, as time allows."""
        self.board = board
        self.camera = Camera(board)
        self.picture = BoardPicture(board)
        self.cursor = HexCursor()
        self._units = units
        self._last_layout = self.camera.layout
        self._faces: Iterator[object] | None = None
        self._box: FRect | None = None

    @property
    def is_boxing(self) -> bool:
        return self._box is not None

    def set_board(self, board: Board) -> None:
        self.board, self.picture = board, BoardPicture(board)
        self.camera.set_board(board)

    def update(self) -> bool:
        """True while some of the terrain in view is still to be painted."""
        return self.picture.busy

    def hex_at(self, at: Point | None) -> Hex | None:
        return self.board.hex_at(self.camera.point_at(at)) if at else None

    def pointer(self, ui: Canvas) -> Point | None:
        """Where the keys' cursor is, or the pointer if it is on the board and on nothing that lies over it."""
        if ui.focus == BOARD:
            return self._cursor_spot()
        return ui.pointer if ui.hovered == BOARD else None

    @contextmanager
    def drawn(
        self,
        ui: Canvas,
        area: FRect,
        on_click: Callable[[Press], object],
        on_drag: Callable[[Drag], object] | None = None,
        on_drop: Callable[[Drag], object] | None = None,
        on_box: Callable[[FRect], object] | None = None,
        *,
        is_view: bool = False,
    ) -> Iterator[Pen]:
        """Draws the terrain, lets the caller draw on it, then adds the zoom buttons and the terrain's name.

        `on_box` is given a box that was drawn with Shift, by a drag or by the arrow keys. `is_view` promises that the
        panels will notice for themselves whatever a drag changes.
        """
        camera = self.camera
        camera.set_area(area, ui.scale)
        on_drag = on_drag or (lambda drag: camera.pan(drag.by))
        control = Control(BOARD, area, on_click=on_click, on_drag=on_drag, on_drop=on_drop, on_wheel=self._wheel)
        control.is_view = is_view or on_drop is None
        if on_box:
            control.on_drag = lambda drag: self._stretch_box(drag) if _is_boxing(drag) else on_drag(drag)
            control.on_drop = lambda drag: self._drop_box(on_box) if _is_boxing(drag) else on_drop and on_drop(drag)
        else:
            self._box = None
        control.on_key, control.cursor = (
            partial(self._key, on_click, on_box),
            self._cursor_spot() if ui.focus == BOARD else None,
        )
        ui.add(control)
        ui.shortcut("K", "Pick hexes with the arrow keys", partial(ui.give_focus, None if ui.focus == BOARD else BOARD))
        for key, by in _PANS.items():
            ui.shortcut(key, "Pan", partial(camera.pan, by), repeats=True)
        if camera.layout != self._last_layout:
            # Stretching the terrain takes the frame's spare time.
            self._last_layout, ui.sprites.allowance = camera.layout, 0
        with ui.clipped(area):
            self.picture.draw(ui.surface, ui.px_rect(area), camera.layout, camera.origin)
            if self.picture.busy:
                ui.frame_tasks.append(self.picture.work)
            elif self._units:
                ui.frame_tasks.append(partial(self._draw_a_face, ui.scale))
            pen = Pen(ui, camera)
            ui.place_message = pen.place_message
            number_hexes(pen, self.board, ui.hex_numbers)
            if ui.focus == BOARD:
                pen.outline([self.cursor.place(self.board, camera)], LineStyle.KEYS)
            yield pen
            if box := self._box or (on_box and ui.focus == BOARD and self._keys_box()):
                ui.box(box.inflate(2, 2), None, palette.INK, radius=3, width=4)
                ui.box(box, None, palette.GOLD, radius=2, width=2)
            if ui.focus == BOARD:
                words = "Arrows move · Enter picks · " + "Shift picks several · " * bool(on_box) + "K leaves"
                pill(ui, words, pen.clear_place((ui.width_of(words, theme.LABEL), 22)).center, edge=palette.IVORY)
            corner = FRect(area.right - 152, area.bottom - 52, 136, 36)
            zoom_buttons(ui, corner, camera.zoom, camera.fit, "0", "Show the whole field")
            if (place := self.hex_at(self.pointer(ui))) is not None:
                self._terrain_plate(ui, area, place)

    def _draw_a_face(self, scale: float, _seconds: float) -> None:
        self._faces = self._faces or draw_faces_ahead(self._units, scale)
        if next(self._faces, None) is None:
            self._units = ()

    def _cursor_spot(self) -> Point:
        return self.camera.spot(axial(self.cursor.place(self.board, self.camera)))

    def _key(self, on_click: Callable[[Press], object], on_box: Callable[[FRect], object] | None, key: str) -> bool:
        cursor, plain = self.cursor, key.removeprefix("Shift+")
        corner, cursor.corner, cursor.is_gathering = cursor.corner, None, plain != key and plain in ("Enter", *ARROWS)
        if plain == "Enter":
            on_click(Press(self._cursor_spot(), shift=plain != key))
            return True
        if plain == key or not on_box or plain not in ARROWS:
            return cursor.press(key, self.board, self.camera)
        cursor.corner = cursor.place(self.board, self.camera) if corner is None else corner
        cursor.press(plain, self.board, self.camera)
        if box := self._keys_box():
            on_box(box)
        return True

    def _keys_box(self) -> FRect | None:
        if self.cursor.corner is None:
            return None
        margin = 0.6 * self.camera.hex_height
        return spanning(self.camera.spot(axial(self.cursor.corner)), self._cursor_spot()).inflate(margin, margin)

    def _stretch_box(self, drag: Drag) -> None:
        self._box = spanning(drag.start, drag.at).inflate(1, 1)

    def _drop_box(self, on_box: Callable[[FRect], object]) -> None:
        box, self._box = self._box, None
        if box:
            on_box(box)

    def _wheel(self, at: Point, notches: float) -> None:
        self.camera.zoom(notches, at)

    def _terrain_plate(self, ui: Canvas, area: FRect, place: Hex) -> None:
        terrain, has_road = self.board.terrain[place], self.board.has_road(place)
        name = f"{terrain.name.title()}{' with a road' * has_road} · {hex_name(place)}"
        effects = terrain_effects(terrain, has_road=has_road)
        width = min(area.width - 184, 68 + max(ui.width_of(name, theme.LABEL), ui.width_of(effects, theme.SMALL)))
        plate = FRect(area.left + 16, area.bottom - 64, width, 48)
        ui.box(plate, palette.PANEL, palette.LINE)
        ui.image(terrain_swatch(terrain.name, ui.px(34)), (plate.left + 28, plate.centery))
        ui.text(name, (plate.left + 56, plate.top + 15), theme.LABEL, most=width - 64)
        ui.fitted_text(effects, (plate.left + 56, plate.top + 33), theme.SMALL, width - 64)


def _is_boxing(drag: Drag) -> bool:
    return drag.shift and not drag.secondary


class Pointing(NamedTuple):
    place: Hex | None = None
    unit: Unit | None = None


def pointing_at(board: BoardView, forces: Forces, at: Point | None) -> Pointing:
    """A counter, or else the hex and the lowest unit in it."""
    if at is None:
        return Pointing()
    point = board.camera.point_at(at)
    # A counter reaches no farther than the next hex.
    near = {board.board.hex_at(each) for each in (point, *around(point))}
    if placed := counter_at(lay_out_counters([unit for unit in forces if unit.hex in near], board.camera), at):
        return Pointing(placed.unit.hex, placed.unit)
    place = board.board.hex_at(point)
    return Pointing(place, next(iter(forces.at(place)), None) if place is not None else None)
