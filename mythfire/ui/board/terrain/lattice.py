"""How far each pixel is from hex sides, from the rim, and from other terrain.

The centers of the hexes form a lattice of triangles. A pixel lies in one of them and is pulled by its three
corners, and all these distances follow from those pulls, at a cost that does not grow with the board.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from mythfire.geometry.hexes import Axial
from mythfire.ui.board.terrain.map_units import MAP
from mythfire.ui.board.terrain.noise import FloatArray

Kinds = NDArray[np.uint16]

OFF_BOARD = 0
_HALF_HEX = MAP.height / 2
_MARGIN = 2


class KindGrid:
    """Every hex's terrain as a number, in a margin of OFF_BOARD."""

    def __init__(self, terrain: Mapping[Axial, str]) -> None:
        self.names = sorted(set(terrain.values()))
        """Kind 1 is the first of these."""
        numbers = {name: number for number, name in enumerate(self.names, start=1)}
        qs, rs = (np.array(axis) for axis in zip(*terrain, strict=True))
        self._first = int(qs.min()) - _MARGIN, int(rs.min()) - _MARGIN
        qs, rs = qs - self._first[0], rs - self._first[1]
        self._kinds = np.full((qs.max() + _MARGIN + 1, rs.max() + _MARGIN + 1), OFF_BOARD, np.uint16)
        self._kinds[qs, rs] = [numbers[name] for name in terrain.values()]

    def corners(self, q: FloatArray, r: FloatArray, far_half: NDArray[np.bool_]) -> tuple[Kinds, Kinds, Kinds]:
        """The kinds round a triangle, which is one half of the rhombus from (q, r) to (q + 1, r + 1)."""
        columns, rows = self._kinds.shape
        column = np.clip(q - self._first[0], 0, columns - 2)
        row = np.clip(r - self._first[1], 0, rows - 2)
        index = (column * rows + row).astype(np.intp)
        kinds = self._kinds.ravel()
        return kinds[rows:].take(index), kinds[1:].take(index), kinds.take(index + far_half * (rows + 1))


class Lattice:
    """Pixels at the map positions `x` and `y`. All distances are in map units."""

    def __init__(self, grid: KindGrid, x: FloatArray, y: FloatArray) -> None:
        q = x / (1.5 * MAP.radius)
        r = y / MAP.height - q / 2
        whole_q, whole_r = np.floor(q), np.floor(r)
        part_q, part_r = q - whole_q, r - whole_r
        beyond = part_q + part_r - 1
        self._kinds = grid.corners(whole_q, whole_r, beyond > 0)
        self._pulls = np.minimum(part_q, 1 - part_r), np.minimum(part_r, 1 - part_q), np.abs(beyond)

    def from_sides(self) -> FloatArray:
        a, b, c = self._pulls
        stronger, weaker = np.maximum(a, b), np.minimum(a, b)
        distance: FloatArray = np.abs(stronger - np.maximum(weaker, c)) * _HALF_HEX
        return distance

    def touches_rim(self) -> bool:
        return any(kinds.min() == OFF_BOARD for kinds in self._kinds)

    def past_rim(self) -> FloatArray:
        """Negative on the board. True up to a quarter of a hex either way, and farther than that beyond."""
        pulls = list(zip(self._pulls, self._kinds, strict=True))
        inward = np.maximum.reduce([pull * (kinds != OFF_BOARD) for pull, kinds in pulls])
        outward = np.maximum.reduce([pull * (kinds == OFF_BOARD) for pull, kinds in pulls])
        distance: FloatArray = (outward - inward) * _HALF_HEX
        distance[inward == 0] = _HALF_HEX
        distance[outward == 0] = -_HALF_HEX
        return distance

    def patches(self) -> tuple[Kinds, FloatArray]:
        """Like hexes merged into rounded patches: each pixel's kind, and its depth inside its patch."""
        first, second, third = self._kinds
        # Squaring rounds the corners. What is off the board has no pull, so patches run out to the rim.
        a, b, c = (pull * pull * (kinds != OFF_BOARD) for pull, kinds in zip(self._pulls, self._kinds, strict=True))
        for_first = a + b * (first == second) + c * (first == third)
        for_second = b + c * (second == third)
        own = np.maximum(np.maximum(for_first, for_second), c)
        winner = np.where(own == for_first, first, np.where(own == for_second, second, third))
        ratio = np.sqrt(np.abs(a + b + c - own) / (own + 1e-9))
        return winner, _HALF_HEX * (1 - ratio) / (1 + ratio)
