"""The hex grid, and the frame round the board."""

import pygame

from mythfire.ui.board.terrain.color_ramps import ColorRamps, Ramp
from mythfire.ui.board.terrain.lattice import Lattice

FRAME_WIDTH = 0.29
"""How far the frame and its shadow reach past the outer hexes, in hex heights. The corners reach farthest."""

_FRAME: Ramp = (
    (-14, "#4a351400"),
    (-5, "#4a351416"),
    (-1.2, "#4a35144c"),
    (-0.8, "#4a3a1e"),
    (0.2, "#4a3a1e"),
    (0.6, "#e2cd96"),
    (3.6, "#9c8148"),
    (4.2, "#17140f"),
    (8, "#2b261d"),
    (15, "#332c21"),
    (15.8, "#17140f"),
    (16.4, "#b3975a"),
    (19, "#6b5630"),
    (19.5, "#07090bd0"),
    (23, "#07090b00"),
)
_UNDER_FRAME: Ramp = ((8, "#ffffff"), (9, "#00000000"))
_TO_RIM: Ramp = ((0, "#ffffff"), (0.1, "#ffffff00"))
_GRID_INK = "#453516"


class BoardFrame:
    """At a zoom where a pixel is `pixel` map units wide."""

    def __init__(self, pixel: float) -> None:
        half_line = max(0.5 * pixel, 0.55)
        # Lines cannot get thinner than a pixel, so on small hexes they fade instead.
        strength = round(255 * min(0.31, 1.2 / pixel))
        ink, none = f"{_GRID_INK}{strength:02x}", f"{_GRID_INK}00"
        self._grid = ColorRamps([((half_line, ink), (half_line + 0.01, none))], pixel)
        self._frame = ColorRamps([_FRAME], min(pixel, 4))
        self._under_frame = ColorRamps([_UNDER_FRAME])
        self._to_rim = ColorRamps([_TO_RIM], pixel)

    def draw_grid(self, canvas: pygame.Surface, lattice: Lattice) -> None:
        canvas.blit(self._grid.paint(lattice.from_sides()))

    def surround(self, canvas: pygame.Surface, lattice: Lattice) -> None:
        """Frame the board, and clear what lies outside."""
        if lattice.touches_rim():
            past_rim = lattice.past_rim()
            canvas.blit(self._under_frame.paint(past_rim), special_flags=pygame.BLEND_RGBA_MULT)
            canvas.blit(self._frame.paint(past_rim))

    def trim(self, canvas: pygame.Surface, lattice: Lattice) -> None:
        """Clear what lies outside the board, leaving no frame."""
        canvas.blit(self._to_rim.paint(lattice.past_rim()), special_flags=pygame.BLEND_RGBA_MULT)
