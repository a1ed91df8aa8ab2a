"""Each hex's number, printed at its top."""

from functools import lru_cache

from pygame import SRCALPHA, Surface, draw

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Hex, hex_name
from mythfire.geometry.tiles import CLEAR
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import fonts, theme

_SMALLEST_NUMBERED_HEX = {"close": 62, "always": 34}
_NUMBER = theme.Style(11, color="#6f6040")
_PLATE = f"{theme.PARCHMENT}cd"


def number_hexes(pen: Pen, board: Board, setting: str = "close") -> None:
    camera, ui = pen.camera, pen.ui
    if setting not in _SMALLEST_NUMBERED_HEX or camera.hex_height < _SMALLEST_NUMBERED_HEX[setting]:
        return
    rise, size = (camera.hex_height / 2 - 8) * ui.scale, _NUMBER.size * ui.scale
    for place, x, y in pen.in_view(board.hexes):
        # Among a terrain's symbols, a bare number would be lost.
        label = _label(place, size, board.terrain[place].name != CLEAR)
        ui.surface.blit(label, (round(x - label.width / 2), round(y - rise - label.height / 2)))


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
