"""A hex picked by the arrow keys, for playing without a pointer."""

import math

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import NAMEABLE, Hex, axial
from mythfire.ui.board.camera import Camera

_STEPS = {"Up": -1, "Down": 1, "Left": -NAMEABLE, "Right": NAMEABLE}
"""By name, so that Left and Right keep to one row."""


class Cursor:
    def __init__(self) -> None:
        self._place: Hex | None = None
        self._led_to: Hex | None = None

    def lead(self, place: Hex | None) -> None:
        """Jumps to what has just been selected in another way."""
        if place is not None and place != self._led_to:
            self._place = place
        self._led_to = place

    def place(self, board: Board, camera: Camera) -> Hex:
        """It starts in the middle of the view, and comes back there when it is panned out of sight."""
        if self._place is None or self._place not in board or not camera.sees_any([self._place]):
            self._place = min(board.hexes, key=lambda place: math.dist(camera.spot(axial(place)), camera.area.center))
        return self._place

    def press(self, key: str, board: Board, camera: Camera) -> bool:
        """Whether the key was an arrow."""
        if key not in _STEPS:
            return False
        here, step = self.place(board, camera), _STEPS[key]
        # At the rim, the next column may have only a hex half a row up or down.
        aside = (near for near in board.neighbors[here] if abs(near - here - step) == 1 and abs(step) > 1)
        self._place = Hex(here + step) if Hex(here + step) in board else next(aside, here)
        camera.reveal([self._place])
        return True
