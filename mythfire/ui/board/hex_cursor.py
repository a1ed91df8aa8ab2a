"""A hex picked by the arrow keys, for playing without a pointer."""

import math

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import NAMEABLE, Hex, axial
from mythfire.ui.board.camera import Camera

ARROWS = {"Up": -1, "Down": 1, "Left": -NAMEABLE, "Right": NAMEABLE}
"""By name, so that Left and Right keep to one row."""


class HexCursor:
    def __init__(self) -> None:
        self._place: Hex | None = None
        self._led_to: Hex | None = None
        self.corner: Hex | None = None
        """Where it was when Shift went down, while the arrows are dragging from there."""
        self.is_gathering = False
        """It has just added to the selection itself, and stays where it is to add more."""

    def lead(self, place: Hex | None) -> None:
        """Jumps to what has just been selected in another way."""
        if place is not None and place != self._led_to and not self.is_gathering:
            self._place = place
        self._led_to, self.is_gathering = place, False

    def place(self, board: Board, camera: Camera) -> Hex:
        """It starts in the middle of the view, and comes back there when it is panned out of sight."""
        if self._place is None or self._place not in board or not camera.sees_any([self._place]):
            self._place = min(board.hexes, key=lambda place: math.dist(camera.spot(axial(place)), camera.area.center))
        return self._place

    def press(self, key: str, board: Board, camera: Camera) -> bool:
        """Whether the key was an arrow."""
        if key not in ARROWS:
            return False
        here, step = self.place(board, camera), ARROWS[key]
        # At the rim, the next column may have only a hex half a row up or down.
        aside = (near for near in board.neighbors[here] if abs(near - here - step) == 1 and abs(step) > 1)
        self._place = Hex(here + step) if Hex(here + step) in board else next(aside, here)
        camera.reveal([self._place])
        return True
