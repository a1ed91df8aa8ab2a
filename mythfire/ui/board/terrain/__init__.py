"""The painted board: parchment, terrain, rivers, roads, grid and frame.

`Land` says what lies where, in map units. A `Painter` turns any rectangle of it into pixels at one zoom.
Every pixel depends only on its place, so `BoardPicture` can paint the board in pieces that join unseen.
"""

from mythfire.ui.board.terrain.frame import FRAME_WIDTH
from mythfire.ui.board.terrain.picture import BoardPicture
from mythfire.ui.board.terrain.stills import paint_board, terrain_swatch

__all__ = ["FRAME_WIDTH", "BoardPicture", "paint_board", "terrain_swatch"]
