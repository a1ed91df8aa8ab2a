"""What the pointer is on, and whose card is shown for it."""

from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Forces, Unit
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.pieces import lay_out, piece_at
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.layout import Point


class Pointing(NamedTuple):
    place: Hex | None = None
    unit: Unit | None = None


def pointing_at(board: BoardView, forces: Forces, at: Point | None) -> Pointing:
    """A counter, or else the hex and the lowest unit in it."""
    if at and (piece := piece_at(lay_out(forces, board.camera), at)):
        return Pointing(piece.unit.hex, piece.unit)
    place = board.hex_at(at)
    return Pointing(place, next(iter(forces.at(place)), None) if place is not None else None)


class Inspection:
    """The card stays on the last unit looked at, for as long as that lives."""

    def __init__(self, position: Position) -> None:
        self._unit = position.ever_fielded()[0]
        self._side: Side | None = None

    def of(self, position: Position, looked_at: Unit | None) -> Unit:
        kept = position.forces.by_id.get(self._unit.id) if self._side is position.side else None
        self._unit = looked_at or kept or next(iter(position.forces.of(position.side)), position.ever_fielded()[0])
        self._side = position.side
        return self._unit
