"""A unit's legal moves as a sequence. They are many, so none is made until it is asked for."""

from collections.abc import Iterator, Sequence
from typing import overload

from mythfire.rules.movement import end_mask
from mythfire.rules.orders import Move
from mythfire.rules.position import Position
from mythfire.rules.units import Unit


class Moves(Sequence[Move]):
    """Its walks and then its flights, each by hex, supposing that it may set out."""

    __slots__ = ("_count", "_flights", "_grid", "_unit", "_walks")

    def __init__(self, position: Position, unit: Unit) -> None:
        self._grid, self._unit = position.forces.grid, unit.id
        self._walks = end_mask(position, unit, False)
        self._flights = end_mask(position, unit, True) if unit.creature.fly else 0
        self._count = self._walks.bit_count() + self._flights.bit_count()

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Move]:
        for flying, ends in ((False, self._walks), (True, self._flights)):
            yield from (Move(self._unit, place, flying) for place in self._grid.hexes(ends))

    @overload
    def __getitem__(self, at: int) -> Move: ...
    @overload
    def __getitem__(self, at: slice) -> list[Move]: ...
    def __getitem__(self, at: int | slice) -> Move | list[Move]:
        if isinstance(at, slice) or not 0 <= at < self._count:
            return list(self)[at]
        walks = self._count - self._flights.bit_count()
        if at < walks:
            return Move(self._unit, self._grid.nth_hex(self._walks, at))
        return Move(self._unit, self._grid.nth_hex(self._flights, at - walks), flying=True)
