"""The places of a field's tiles."""

from dataclasses import dataclass
from functools import cached_property

from mythfire.geometry.hexes import Axial, turned

SIZES = (7, 19, 37, 61)
"""Tiles in a hexagon of one to four rings."""

CENTER: Axial = (0, 0)
HALF_TURN = 3


def opposite(place: Axial) -> Axial:
    return turned(place, HALF_TURN)


def ring_of(place: Axial) -> int:
    q, r = place
    return max(abs(q), abs(r), abs(q + r))


@dataclass(frozen=True)
class FieldShape:
    rings: int
    fair: bool
    """Whatever is put in one place is also put, half turned, in the opposite one."""

    def __contains__(self, place: Axial) -> bool:
        return ring_of(place) <= self.rings

    @cached_property
    def places(self) -> tuple[Axial, ...]:
        span = range(-self.rings, self.rings + 1)
        return tuple((q, r) for q in span for r in span if (q, r) in self)

    def is_home(self, place: Axial) -> bool:
        """B3: the outermost columns of tiles hold the zones."""
        return abs(place[0]) == self.rings

    def needs_symmetry(self, place: Axial) -> bool:
        return self.fair and place == CENTER
