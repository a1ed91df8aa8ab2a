"""Parchment, and the watercolor washes on it."""

import pygame

from mythfire.ui.board.terrain.color_ramps import BLANK, ColorRamps, Ramp
from mythfire.ui.board.terrain.lattice import KindGrid, Lattice
from mythfire.ui.board.terrain.noise import FloatArray, noise
from mythfire.ui.board.terrain.styles import style_of

_PARCHMENT: Ramp = ((-25, "#efe3c0"), (0, "#e9deb6"), (35, "#dcd7a8"))
_GRAIN: Ramp = ((-50, "#ebe9e4"), (30, "#ffffff"))


class GroundPainter:
    """At a zoom where a pixel is `pixel` map units wide."""

    def __init__(self, grid: KindGrid, pixel: float) -> None:
        self._grid = grid
        self._pixel = pixel
        looks = [style_of(name) for name in grid.names]
        self._parchment = ColorRamps([_PARCHMENT])
        self._grain = ColorRamps([_GRAIN])
        self._washes = ColorRamps([BLANK, *(look.wash for look in looks)], pixel)
        self._waters = ColorRamps([BLANK, *(look.water for look in looks)], pixel)

    def paint(self, xs: FloatArray, ys: FloatArray, rivers: pygame.Surface | None) -> pygame.Surface:
        """The ground at every crossing of `xs` and `ys`, with the rivers running over shores into lakes."""
        # The brush strays a little from the hex sides.
        blots = noise("blots", xs, ys, 13)
        stray_x = 4.5 * noise("stray x", xs, ys, 37) + 0.9 * blots
        stray_y = 4.5 * noise("stray y", xs, ys, 31) - 0.7 * blots
        kinds, depth = Lattice(self._grid, xs + stray_x, ys[:, None] + stray_y).patches()

        meadows = 34 * noise("meadows", xs, ys, 230)
        meadows += 1.6 * stray_x
        canvas = self._parchment.paint(meadows)
        canvas.blit(self._washes.paint(depth, kinds))
        if rivers is not None:
            canvas.blit(rivers)
        canvas.blit(self._waters.paint(depth, kinds))
        grain = 24 * noise("grain", xs, ys, 1.37 * self._pixel) + 8 * blots + 2.5 * stray_y
        canvas.blit(self._grain.paint(grain), special_flags=pygame.BLEND_RGB_MULT)
        return canvas
