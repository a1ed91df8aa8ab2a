"""Where a unit could strike in its next turn, if the other side stayed where it is."""

from collections.abc import Iterator
from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Weapon
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.movement import speed_of, why_not_in_layer
from mythfire.battle.rules.pathfinding import reachable, reachable_on_foot
from mythfire.battle.rules.targeting import why_not_aim, why_not_wield
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, beyond


class Threat(NamedTuple):
    ground: frozenset[Hex]
    air: frozenset[Hex]


def threat_of(position: Position, unit: Unit) -> Threat:
    """Supposes the worst: that it and its mounts are in command or rally, and that its friends make way."""
    grid = position.board.grid
    ground = air = 0
    for posed, stations in firing_positions(position, unit):
        for weapon in unit.creature.attacks:
            near, far = weapon.range
            for station in () if why_not_wield(posed, weapon) else grid.hexes(stations):
                hit = grid.within(station, far) & ~grid.within(station, near - 1)
                burned = _behind(position, posed._replace(hex=station), weapon, hit)
                ground |= hit | burned
                air |= (hit if weapon.air else 0) | burned
    return Threat(frozenset(grid.hexes(ground)), frozenset(grid.hexes(air)))


def _behind(position: Position, unit: Unit, weapon: Weapon, hit: Mask) -> Mask:
    """S3: where fire would go on to, past the enemies that stand in `hit`."""
    forces, grid = position.forces, position.board.grid
    if not (weapon.fire and weapon.beyond):
        return 0
    targets = (foe for place in grid.hexes(hit & forces.occupied(unit.side.enemy)) for foe in forces.at(place))
    places = (beyond(unit.hex, foe.hex) for foe in targets if not why_not_aim(unit, weapon, foe))
    return grid.mask(place for place in places if place is not None and place in position.board)


def firing_positions(position: Position, unit: Unit) -> Iterator[tuple[Unit, Mask]]:
    """Each pose that the unit could end its side's movement in, with the hexes where."""
    board, forces, enemy = position.board, position.forces, unit.side.enemy
    yield unit, board.grid.bit[unit.hex]
    yield unit._replace(flying=True), _ends(position, unit, flying=True)

    walks = _ends(position, unit, flying=False)
    if unit.mount and unit.creature.walk:
        # M1: being carried is not the rider's move, so it can ride and then walk.
        rides = _ends(position, forces[unit.mount], flying=False)
        walks |= reachable_on_foot(board, rides, unit.creature.walk, forces.held(enemy, False)) & ~forces.occupied(
            enemy
        )
    yield unit._replace(flying=False, mount=None), walks

    # A mount that has a rider can be rid of it first. One that must land or come nearer has no move left after.
    for mount in forces.of(unit.side):
        is_at_hand = unit.creature.kind in mount.creature.carries and not mount.flying and mount.id != unit.id
        if mount.id == unit.mount or (is_at_hand and walks & board.grid.bit[mount.hex]):
            for flying in (False, True):
                yield unit._replace(flying=flying, mount=mount.id), _ends(position, mount, flying)


def _ends(position: Position, unit: Unit, flying: bool) -> Mask:
    """Where a move could end, or begin, if no friend were in the way."""
    if why_not_in_layer(position, unit, flying):
        return 0
    forces, enemy = position.forces, unit.side.enemy
    reached = reachable(position.board, unit.hex, speed_of(unit, flying), flying, forces.held(enemy, flying))
    return reached & ~forces.occupied(enemy)
