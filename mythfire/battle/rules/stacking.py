"""Who may share a hex (M5) and who may ride whom (M6)."""

from mythfire.battle.model.board import Board
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Forces, Unit
from mythfire.common.words import listed, with_article
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, hex_name


def why_not_share(forces: Forces, newcomer: Unit) -> Refusal | None:
    """M5, for a unit that would end where `newcomer` says, without mounting."""
    where = hex_name(newcomer.hex)
    for other in forces.at(newcomer.hex):
        if other.side is not newcomer.side:
            return Refusal("M5", f"The enemy {other.name} holds {where}, and enemies never share a hex.")
        if other.flying == newcomer.flying and other.id not in (newcomer.id, newcomer.rider):
            layer = "in the air" if other.flying else "on the ground"
            return Refusal("M5", f"The {other.name} is already {layer} in {where}; there is room for only one.")
    return None


def why_not_be_in_layer(creature: Creature, *, flying: bool) -> Refusal | None:
    has_speed = creature.fly if flying else creature.walk
    return None if has_speed else Refusal("M2", f"The {creature.name} cannot {'fly' if flying else 'land'}.")


def why_no_hex(board: Board, place: Hex) -> Refusal | None:
    return None if place in board.terrain else Refusal("T2", f"There is no hex {hex_name(place)} on this board.")


def why_not_place(board: Board, forces: Forces, unit: Unit) -> Refusal | None:
    """For a unit that is put on the board without moving there."""
    if refusal := why_no_hex(board, unit.hex) or why_not_be_in_layer(unit.creature, flying=unit.flying):
        return refusal
    if not unit.flying and not board.can_stand(unit.hex):
        terrain = board.terrain[unit.hex].name
        return Refusal("B4", f"The {unit.name} cannot stand in the {terrain} at {hex_name(unit.hex)}.")
    return why_not_share(forces, unit)


def room_to_place(board: Board, forces: Forces, side: Side, creature: Creature) -> Mask:
    """P2: where a newcomer could be put, in the layer that A3 gives it."""
    flying = creature.starts_in_air
    return (board.grid.everywhere if flying else board.standing_mask) & ~forces.taken(side, flying)


def why_not_carry(mount: Unit, rider: Creature) -> Refusal | None:
    """M6, leaving aside where the two are."""
    carries = mount.creature.carries
    if not carries:
        return Refusal("M6", f"The {mount.name} carries no riders.")
    if rider.kind not in carries:
        riders = listed([with_article(kind.title()) for kind in carries], "or")
        return Refusal("M6", f"The {mount.name} carries only {riders}.")
    if mount.rider or mount.mount:
        return Refusal(
            "M6", f"The {mount.name} already has a rider." if mount.rider else f"The {mount.name} is riding."
        )
    return None


def with_unit(board: Board, forces: Forces, unit: Unit) -> Forces | Refusal:
    """Puts a unit on the board without moving there. On foot, it mounts a friend in its hex that can carry it."""
    friends = [other for other in forces.at(unit.hex) if other.side is unit.side]
    mount = next((friend for friend in friends if not why_not_carry(friend, unit.creature)), None)
    if mount and not unit.flying:
        return forces.seated(unit, mount)
    return why_not_place(board, forces, unit) or forces.changed(unit)


def mounts_for(forces: Forces, unit: Unit) -> list[Unit]:
    """M6: the friends that `unit` would mount by ending a walk in their hex."""
    carriers = forces.index(unit.side).carriers.get(unit.creature.kind)
    if not carriers or unit.rider:
        return []
    others = [forces[other_id] for other_id in carriers if other_id != unit.id]
    return [other for other in others if not (other.flying or other.rider or other.mount)]
