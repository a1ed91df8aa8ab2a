"""Command (L1) and rallying (L2)."""

from fractions import Fraction

from mythfire.rules.board import Board
from mythfire.rules.dice import FACES
from mythfire.rules.events import Change, Rallied
from mythfire.rules.hexes import Hex, distance
from mythfire.rules.position import Position
from mythfire.rules.refusal import Refusal
from mythfire.rules.tables import Trait
from mythfire.rules.units import Forces, Unit

RALLY_FACES = (5, 6)
RALLY_CHANCE = Fraction(len(RALLY_FACES), len(FACES))


def would_follow(leader: Unit, unit: Unit) -> bool:
    """L1, leaving aside the distance."""
    if not leader.creature.leads or leader.side is not unit.side:
        return False
    return unit.creature.fly > 0 or not leader.on_wax_wings


def leader_of(forces: Forces, unit: Unit) -> Unit | None:
    for leader in forces:
        reach = leader.creature.leads
        if reach and distance(leader.hex, unit.hex) <= reach and would_follow(leader, unit):
            return leader
    return None


def in_command(forces: Forces, unit: Unit) -> bool:
    return Trait.SELF_DIRECTED in unit.creature.traits or leader_of(forces, unit) is not None


def may_move(position: Position, unit: Unit) -> bool:
    """M1 and L1, for a unit of the side that is moving."""
    done = position.done
    return unit.id not in done.moved and (unit.id in done.rallied or in_command(position.forces, unit))


def command_range(board: Board, leaders: list[Unit]) -> frozenset[Hex]:
    covered = 0
    for leader in leaders:
        covered |= board.grid.within(leader.hex, leader.creature.leads)
    return frozenset(board.grid.hexes(covered))


def stranded(before: Position, after: Position) -> list[Unit]:
    """The units that could move before a leader's move, and cannot after it."""
    return [
        unit
        for unit in after.forces.of(before.side)
        if unit.id not in after.done.moved and may_move(before, before.forces[unit.id]) and not may_move(after, unit)
    ]


def why_not_rally(position: Position, unit: Unit) -> Refusal | None:
    if unit.id in position.done.moved:
        return Refusal("L2", f"The {unit.name} has already moved, so it cannot rally.")
    if unit.id in position.done.rally_rolled:
        return Refusal("L2", f"The {unit.name} has already rolled to rally in this phase.")
    if in_command(position.forces, unit):
        return Refusal("L2", f"The {unit.name} is in command, and needs no rally.")
    return None


def rally(position: Position, unit: Unit, face: int, *, prayed: bool) -> Change:
    succeeded = face in RALLY_FACES
    done = position.done._replace(rally_rolled=position.done.rally_rolled | {unit.id})
    if succeeded:
        done = done._replace(rallied=done.rallied | {unit.id})
    return Change(position._replace(done=done), (Rallied(unit, face, prayed, succeeded),))
