"""The places of a field's tiles."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from mythfire.geometry.hexes import Axial, turned

_OBLONGS = {11: (4, 3, 4), 13: (3, 2, 3, 2, 3), 17: (3, 4, 3, 4, 3)}
"""The tiles in each column, from west to east."""

SIZES = (7, *_OBLONGS, 19, 37, 61)
"""In tiles. All but the oblongs are hexagons, of one to four rings."""

CENTER: Axial = (0, 0)
HALF_TURN = 3


def opposite(place: Axial) -> Axial:
    return turned(place, HALF_TURN)


def ring_of(place: Axial) -> int:
    q, r = place
    return max(abs(q), abs(r), abs(q + r))


@dataclass(frozen=True)
class FieldShape:
    rings: float
    """Of tiles around the center. An oblong has the fraction that a hexagon of its size would have."""
    fair: bool
    """Whatever is put in one place is also put, half turned, in the opposite one."""
    oblong: tuple[int, ...] = ()

    @classmethod
    def of_size(cls, tiles: int, *, fair: bool) -> "FieldShape":
        return cls((sqrt(12 * tiles - 3) - 3) / 6, fair, _OBLONGS.get(tiles, ()))

    def __contains__(self, place: Axial) -> bool:
        return place in self.places

    @cached_property
    def places(self) -> tuple[Axial, ...]:
        span = range(-self._home_column, self._home_column + 1)
        columns = zip(span, self.oblong or [len(span) - abs(q) for q in span], strict=True)
        return tuple((q, row - (q + tiles - 1) // 2) for q, tiles in columns for row in range(tiles))

    def is_home(self, place: Axial) -> bool:
        """B3: the outermost columns of tiles hold the zones."""
        return abs(place[0]) == self._home_column

    def needs_symmetry(self, place: Axial) -> bool:
        return self.fair and place == CENTER

    @property
    def _home_column(self) -> int:
        return len(self.oblong) // 2 or int(self.rings)
