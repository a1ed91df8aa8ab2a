"""Walking and flying (M1 to M6)."""

from mythfire.battle.model.events import Change, Moved
from mythfire.battle.model.position import DoneInPhase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.leadership import RALLY_FACES, may_move
from mythfire.battle.rules.pathfinding import Route, cheapest_route, reachable
from mythfire.battle.rules.stacking import mounts_for, why_not_carry, why_not_share
from mythfire.common.words import listed
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, distance, hex_name


def speed_of(unit: Unit, flying: bool) -> int:
    return unit.creature.fly if flying else unit.creature.walk


def why_not_set_out(position: Position, unit: Unit) -> Refusal | None:
    """What keeps a unit of the moving side from moving at all."""
    if unit.id in position.done.moved:
        return Refusal("M1", f"The {unit.name} has already moved in this phase.")
    if not may_move(position, unit):
        remedy = (
            "" if unit.id in position.done.rally_rolled else f", or rally it on {listed(map(str, RALLY_FACES), 'or')}"
        )
        return Refusal("L1", f"The {unit.name} is out of command. Bring a leader within range{remedy}.")
    return None


def why_not_in_layer(position: Position, unit: Unit, flying: bool) -> Refusal | None:
    """M2 and M6: what keeps a unit from walking, or from flying, wherever it is bound."""
    if not speed_of(unit, flying):
        return Refusal("M2", f"The {unit.name} cannot {'fly' if flying else 'walk'}.")
    if flying and unit.creature.has_wax_wings and not unit.on_wax_wings:
        return Refusal("M2", f"The {unit.name} has landed, and never flies again.")
    if unit.mount and flying:
        return Refusal("M6", f"The {unit.name} can leave its mount only on foot.")
    if unit.mount and unit.flying:
        return Refusal("M6", f"The {unit.name} cannot dismount until its mount has landed.")
    if unit.flying and not flying and not position.board.can_stand(unit.hex):
        return Refusal("M2", f"The {unit.name} cannot land on the {position.board.terrain[unit.hex].name} below it.")
    return None


def passable_mask(position: Position, unit: Unit, flying: bool) -> Mask:
    """Every hex that a move could enter, whether or not it could end there, and its start."""
    enemies = position.forces.held(unit.side.enemy, flying)
    return reachable(position.board, unit.hex, speed_of(unit, flying), flying, enemies)


def passable_hexes(position: Position, unit: Unit, flying: bool) -> list[Hex]:
    return position.board.grid.hexes(passable_mask(position, unit, flying))


def end_mask(position: Position, unit: Unit, flying: bool) -> Mask:
    """Where a move in that layer could end, supposing that the unit may set out."""
    speed, forces = speed_of(unit, flying), position.forces
    # Nothing but a lack of speed keeps a unit on the ground from walking, and most moves are such walks.
    if not speed or ((flying or unit.flying) and why_not_in_layer(position, unit, flying)):
        return 0
    barred = forces.taken(unit.side, flying)
    if not flying:
        for mount in mounts_for(forces, unit):
            barred &= ~forces.grid.bit[mount.hex]
    reached = reachable(position.setup.board, unit.hex, speed, flying, forces.held(unit.side.enemy, flying))
    return reached ^ reached & barred


def ends(position: Position, unit: Unit, flying: bool) -> list[Hex]:
    return position.forces.grid.hexes(end_mask(position, unit, flying))


def route_to(position: Position, unit: Unit, to: Hex, flying: bool) -> Route:
    """The path of a legal move."""
    route = _route(position, unit, to, flying, heed_zones=True)
    if route is None or route.cost > speed_of(unit, flying):
        # M3's single step, which may cost more than a way round.
        return Route((unit.hex, to), (0, position.board.step_cost(unit.hex, to) or 1))
    return route


def stopped_by(position: Position, unit: Unit, place: Hex, flying: bool) -> list[Unit]:
    """M4: the enemies whose zone of control covers a hex."""
    return [
        enemy
        for enemy in position.forces.of(unit.side.enemy)
        if enemy.flying == flying and not enemy.mount and distance(enemy.hex, place) == 1
    ]


def why_not_move(position: Position, unit: Unit, to: Hex, flying: bool) -> Refusal | None:
    if refusal := why_not_set_out(position, unit):
        return refusal
    if end_mask(position, unit, flying) & position.setup.board.grid.bit[to]:
        return None
    return (
        why_not_in_layer(position, unit, flying)
        or _why_not_end(position, unit, to, flying)
        or _why_out_of_reach(position, unit, to, flying)
    )


def move(position: Position, unit: Unit, to: Hex, flying: bool) -> Change:
    forces = position.forces
    mounts = not flying and forces.held(unit.side, False) & position.setup.board.grid.bit[to]
    if unit.mount:
        forces = forces.changed(forces[unit.mount]._replace(rider=None))
    if mounts:
        forces = forces.seated(unit, forces.at(to)[0])
    elif unit.mount:
        forces = forces.changed(unit._replace(hex=to, mount=None))
    else:
        forces = forces.carried(unit, to, flying)
    done = position.done
    done = DoneInPhase(done.moved | {unit.id}, done.rally_rolled, done.rallied)
    return Change(position.after(forces, done), (Moved(unit, forces[unit.id]),))


def _why_not_end(position: Position, unit: Unit, to: Hex, flying: bool) -> Refusal | None:
    board, forces = position.board, position.forces
    if to == unit.hex and flying == unit.flying:
        return Refusal("M2", f"The {unit.name} is already in {hex_name(to)}.")
    if not flying and not board.can_stand(to):
        return Refusal("B4", f"The {board.terrain[to].name} at {hex_name(to)} is impassable on foot.")
    if not flying and any(mount.hex == to for mount in mounts_for(forces, unit)):
        return None
    crowded = why_not_share(forces, unit._replace(hex=to, flying=flying))
    if crowded and not flying and Trait.MAN_TYPE in unit.creature.traits:
        there = forces.at(to)[0]
        if there.side is unit.side and there.creature.carries:
            return why_not_carry(there, unit.creature) or crowded
    return crowded


def _why_out_of_reach(position: Position, unit: Unit, to: Hex, flying: bool) -> Refusal:
    speed, where = speed_of(unit, flying), hex_name(to)
    heedless = _route(position, unit, to, flying, heed_zones=False)
    if heedless and heedless.cost <= speed:
        place, enemy = next(
            (place, enemy) for place in heedless.hexes[1:-1] for enemy in stopped_by(position, unit, place, flying)
        )
        return Refusal(
            "M4",
            f"The {unit.name} would have to stop at {hex_name(place)}, in the {enemy.name}'s zone of control.",
        )
    unopposed = cheapest_route(position.board, unit.hex, to, flying=flying, barred=0, stops=0)
    if unopposed is None:
        return Refusal("B4", f"Impassable ground lies across every way to {where}.")
    if unopposed.cost <= speed:
        return Refusal("M3", f"An enemy blocks the {unit.name}'s way to {where}.")
    return Refusal("M3", f"It takes {unopposed.cost} moves to reach {where}, and the {unit.name} has {speed}.")


def _route(position: Position, unit: Unit, to: Hex, flying: bool, *, heed_zones: bool) -> Route | None:
    enemies = position.forces.held(unit.side.enemy, flying)
    stops = position.forces.grid.grown(enemies) if heed_zones else 0
    return cheapest_route(position.board, unit.hex, to, flying=flying, barred=enemies, stops=stops)
