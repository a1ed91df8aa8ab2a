"""Command (L1) and rallying (L2)."""

from fractions import Fraction

from mythfire.battle.model.board import Board
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.events import Change, Rallied
from mythfire.battle.model.position import DoneInPhase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Forces, Unit
from mythfire.geometry.hexes import Hex

RALLY_FACES = (5, 6)
RALLY_CHANCE = Fraction(len(RALLY_FACES), len(FACES))


def would_follow(leader: Unit, unit: Unit) -> bool:
    """L1, leaving aside the distance."""
    return leader.side is unit.side and leader.leads(winged=unit.creature.fly > 0)


def leaders_on(forces: Forces, unit: Unit) -> list[Unit]:
    """Of a unit and its rider, whichever leads."""
    return [forces[each] for each in (unit.id, unit.rider) if each and forces[each].creature.leads]


def in_command(forces: Forces, unit: Unit) -> bool:
    return unit.creature.is_self_directed or forces.has_leader_in_range(unit)


def may_move(position: Position, unit: Unit) -> bool:
    """M1 and L1, for a unit of the side that is moving."""
    done = position.done
    return unit.id not in done.moved and (unit.id in done.rallied or in_command(position.forces, unit))


def may_rally(position: Position, unit: Unit) -> bool:
    """L2, for a unit of the side that is moving."""
    done = position.done
    return unit.id not in done.rally_rolled and unit.id not in done.moved and not in_command(position.forces, unit)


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
    if may_rally(position, unit):
        return None
    if unit.id in position.done.moved:
        return Refusal("L2", f"The {unit.name} has already moved, so it cannot rally.")
    if unit.id in position.done.rally_rolled:
        return Refusal("L2", f"The {unit.name} has already rolled to rally in this phase.")
    return Refusal("L2", f"The {unit.name} is in command, and needs no rally.")


def rally(position: Position, unit: Unit, face: int, *, prayed: bool) -> Change:
    succeeded = face in RALLY_FACES
    done = position.done
    done = DoneInPhase(
        done.moved, done.rally_rolled | {unit.id}, done.rallied | {unit.id} if succeeded else done.rallied
    )
    return Change(position.after(position.forces, done), (Rallied(unit, face, prayed, succeeded),))
