"""Where a unit could strike in its next turn, if the other side stayed where it is."""

from collections.abc import Iterator
from typing import NamedTuple

from mythfire.rules.bits import Mask
from mythfire.rules.hexes import Hex
from mythfire.rules.movement import end_mask
from mythfire.rules.position import Position
from mythfire.rules.reach import walked
from mythfire.rules.stacking import mounts_for, taken
from mythfire.rules.targeting import why_not_wield
from mythfire.rules.units import Unit


class Threat(NamedTuple):
    ground: frozenset[Hex]
    air: frozenset[Hex]


def threat_of(position: Position, unit: Unit) -> Threat:
    """Supposes that the unit and its mount are in command, or rally."""
    grid = position.board.grid
    ground = air = 0
    for posed, stations in _stations(position, unit):
        for weapon in unit.creature.attacks:
            near, far = weapon.range
            for station in () if why_not_wield(posed, weapon) else grid.hexes(stations):
                hit = grid.within(station, far) & ~grid.within(station, near - 1)
                ground |= hit
                air |= hit if weapon.air else 0
    return Threat(frozenset(grid.hexes(ground)), frozenset(grid.hexes(air)))


def _stations(position: Position, unit: Unit) -> Iterator[tuple[Unit, Mask]]:
    """Each pose that the unit could end its side's movement in, with the hexes where."""
    board, forces = position.board, position.forces
    yield unit, board.grid.bit[unit.hex]
    walks = end_mask(position, unit, flying=False)
    yield unit._replace(flying=False, mount=None), walks & ~taken(forces, unit.side, flying=False)
    yield unit._replace(flying=True), end_mask(position, unit, flying=True)

    mounts = [mount for mount in mounts_for(forces, unit) if walks & board.grid.bit[mount.hex]]
    for mount in [*mounts, *([forces[unit.mount]] if unit.mount else [])]:
        yield unit._replace(flying=mount.flying, mount=mount.id), board.grid.bit[mount.hex]
        for flying in (False, True):
            yield unit._replace(flying=flying, mount=mount.id), end_mask(position, mount, flying)

    if unit.mount:
        # M1: being carried is not the rider's move, so it can ride and then walk.
        rides = end_mask(position, forces[unit.mount], flying=False)
        onward = walked(board, rides, unit.creature.walk, forces.held(unit.side.enemy, False))
        yield unit._replace(flying=False, mount=None), onward & ~taken(forces, unit.side, flying=False)
