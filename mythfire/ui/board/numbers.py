"""Each hex's number, printed at its top."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import SRCALPHA, Surface, draw

from mythfire.rules.board import Board
from mythfire.rules.hexes import Hex, hex_name
from mythfire.rules.tables import CLEAR
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import fonts, theme

_SMALLEST_NUMBERED_HEX = {"close": 62, "always": 34}
_NUMBER = theme.Style(11, color="#6f6040")
_PLATE = f"{theme.PARCHMENT}cd"


def number_hexes(pen: Pen, board: Board, setting: str = "close") -> None:
    camera, ui = pen.camera, pen.ui
    if setting not in _SMALLEST_NUMBERED_HEX or camera.hex_height < _SMALLEST_NUMBERED_HEX[setting]:
        return
    rise = camera.hex_height / 2 - 8
    for place in _in_view(camera, board):
        x, y = pen.spot(place)
        # Among a terrain's symbols, a bare number would be lost.
        ui.image(_label(place, _NUMBER.size * ui.scale, board.terrain[place].name != CLEAR), (x, y - rise))


def _in_view(camera: Camera, board: Board) -> Iterator[Hex]:
    (left, _), (right, _) = camera.point_at(camera.area.topleft), camera.point_at(camera.area.topright)
    for column in range(left - 1, right + 2):
        x = camera.spot((column, 0))[0]
        (_, top), (_, bottom) = camera.point_at((x, camera.area.top)), camera.point_at((x, camera.area.bottom))
        for slant in range(top, bottom + 1):
            if (place := board.hex_at((column, slant))) is not None:
                yield place


@lru_cache(maxsize=2500)
def _label(place: Hex, size: float, has_plate: bool) -> Surface:
    """Set digit by digit, so that a screenful of new numbers costs ten glyphs."""
    pitch, digits = _digits(size)
    label = Surface((round(4 * pitch + size * 0.4), round(size)), SRCALPHA)
    if has_plate:
        draw.rect(label, _PLATE, label.get_rect(), border_radius=round(size / 3))
    for at, (picture, middle) in enumerate(digits[int(digit)] for digit in hex_name(place)):
        label.blit(picture, (round(size * 0.2 + at * pitch), round(size / 2 - middle)))
    return label


@lru_cache(maxsize=2)
def _digits(size: float) -> tuple[float, list[tuple[Surface, float]]]:
    """Their common width, and each as `fonts.rendered` gives it."""
    style = _NUMBER.sized(size)
    return fonts.width_of("0", style), [fonts.rendered(str(digit), style) for digit in range(10)]
