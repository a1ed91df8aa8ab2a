"""Placing an army before the battle (A3)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mythfire.battle.model.board import Board
from mythfire.battle.model.goals import LEADER, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.stacking import mounts_for, why_not_place
from mythfire.common.words import counted
from mythfire.geometry.hexes import Hex, hex_name


def zone_for(
    board: Board, side: Side, creatures: Sequence[Creature], occupied: Iterable[Hex] = ()
) -> frozenset[Hex] | Refusal:
    """The side's zone, grown until the army fits unmounted.

    It grows only into the side's own half, so that two secret deployments can never collide. It leaves out what is
    `occupied`, since a scenario may stand the other side's units anywhere.
    """
    aloft = sum(creature.starts_in_air for creature in creatures)
    grid = board.grid
    ours, theirs = grid.mask(board.zones[side]), grid.mask(board.zones[side.enemy])
    barred = grid.mask(occupied)
    zone, claimed = ours & ~theirs & ~barred, ours | theirs
    while zone.bit_count() < aloft or (zone & board.standing_mask).bit_count() < len(creatures) - aloft:
        ours, theirs = (grid.grown(each) & grid.everywhere for each in (ours, theirs))
        if not ours & ~claimed:
            return Refusal(
                "A3", f"{side.label}'s half of this field has no room for {counted(len(creatures), 'unit')}."
            )
        zone, claimed = zone | ours & ~(theirs | claimed | barred), claimed | ours | theirs
    return frozenset(grid.hexes(zone))


def numbered(units: Iterable[Unit]) -> tuple[Unit, ...]:
    """With the ids that a battle file gives them: West's first, each rider after its mount.

    Ids need only be distinct within a side beforehand.
    """
    return tuple(renumbering(units).values())


def renumbering(units: Iterable[Unit]) -> dict[tuple[Side, str], Unit]:
    """The `numbered` units, each by its side and the id that it had."""
    given = {(unit.side, unit.id): unit for unit in units}
    serials: Counter[str] = Counter()
    listed = {}
    for unit in (unit for side in Side for unit in given.values() if unit.side is side and not unit.mount):
        unit_id = _next_id(serials, unit)
        rider = given[unit.side, unit.rider] if unit.rider else None
        rider = rider._replace(id=_next_id(serials, rider), mount=unit_id) if rider else None
        listed[unit.side, unit.id] = unit._replace(id=unit_id, rider=rider.id if rider else None)
        if unit.rider and rider:
            listed[unit.side, unit.rider] = rider
    return listed


def with_units(setup: Setup, units: Iterable[Unit]) -> Setup:
    """With these as its listed units. The arrivals are numbered after them (G5), and the goals follow their units.

    A goal that loses all its units with an army falls back on the enemy's leader, or lets any unit leave.
    """
    listed = renumbering(units)
    ids = {unit.id: listed[unit.side, unit.id].id for unit in setup.units if (unit.side, unit.id) in listed}
    serials = Counter(unit.creature.kind for unit in listed.values())
    ids |= {unit.id: _next_id(serials, unit) for arrival in setup.arrivals for unit in arrival.units}
    arrivals = (
        replace(each, units=tuple(unit._replace(id=ids[unit.id]) for unit in each.units)) for each in setup.arrivals
    )
    goals = (_following_its_units(goal, setup, ids) for goal in setup.goals)
    return replace(setup, units=tuple(listed.values()), arrivals=tuple(arrivals), goals=tuple(goals))


def _following_its_units(goal: Goal, setup: Setup, ids: Mapping[str, str]) -> Goal:
    if isinstance(goal, HoldGoal) or goal.units in ((), (LEADER,)):
        return goal
    if kept := tuple(ids[unit_id] for unit_id in goal.units if unit_id in ids):
        return replace(goal, units=kept)
    owner = setup.units_named(goal)[0].side
    if isinstance(goal, SlayGoal):
        return replace(goal, units=(LEADER,), side=owner.enemy)
    return ExitGoal(name=goal.name, side=owner, hexes=goal.hexes)


def _next_id(serials: Counter[str], unit: Unit) -> str:
    serials[unit.creature.kind] += 1
    return f"{unit.creature.kind}{serials[unit.creature.kind]}"


class Deployment(NamedTuple):
    """One side's army, placed or not. Its ids are its own until `numbered` joins it to the other's."""

    board: Board
    zone: frozenset[Hex]
    roster: tuple[Unit, ...]
    forces: Forces

    @classmethod
    def begin(
        cls, board: Board, side: Side, creatures: Sequence[Creature], occupied: Iterable[Hex] = ()
    ) -> "Deployment | Refusal":
        zone = zone_for(board, side, creatures, occupied)
        if isinstance(zone, Refusal):
            return zone
        roster = numbered(Unit(str(at), each, side, Hex(0), each.starts_in_air) for at, each in enumerate(creatures))
        return cls(board, zone, roster, Forces.on(board.grid, ()))

    @property
    def waiting(self) -> list[Unit]:
        return [unit for unit in self.roster if unit.id not in self.forces]

    def place(self, unit_id: str, place: Hex) -> "Deployment | Refusal":
        """Mounts if it can. A mount brings its rider along."""
        unit = self._enlisted(unit_id)._replace(hex=place)
        if place not in self.zone:
            return Refusal("A3", f"Units start in their side's zone, and {hex_name(place)} is outside it.")
        rider = self.forces[unit_id].rider if unit_id in self.forces else None
        lifted = self.take_back(unit_id)
        mount = next((each for each in mounts_for(lifted.forces, unit) if each.hex == place), None)
        if mount and not rider:
            return self._replace(forces=lifted.forces.seated(unit, mount))
        if refusal := why_not_place(self.board, lifted.forces, unit):
            return refusal
        placed = self._replace(forces=lifted.forces.changed(unit))
        return placed.place(rider, place) if rider else placed

    def put(self, unit_id: str, place: Hex) -> "Deployment | Refusal":
        """Like `place`, but changes places with whoever is in the way."""
        placed, aloft = self.place(unit_id, place), self._enlisted(unit_id).flying
        in_the_way = [unit for unit in self.forces.at(place) if unit.flying == aloft and not unit.mount]
        return self.swap(unit_id, in_the_way[0].id) if isinstance(placed, Refusal) and in_the_way else placed

    def swap(self, unit_id: str, other_id: str) -> "Deployment | Refusal":
        """Gives a unit the hex of another, which takes its old one or goes back to wait. Riders stay mounted."""
        moves = [(unit_id, self.forces[other_id].hex)]
        if unit_id in self.forces:
            moves.append((other_id, self.forces[unit_id].hex))
        moves += [(rider, place) for each, place in moves if each in self.forces and (rider := self.forces[each].rider)]
        swapped: Deployment | Refusal = self.take_back(unit_id).take_back(other_id)
        for each, place in moves:
            swapped = swapped if isinstance(swapped, Refusal) else swapped.place(each, place)
        return swapped

    def take_back(self, unit_id: str) -> "Deployment":
        """A mount's rider goes back with it."""
        return self._replace(forces=self.forces.without(self.forces[unit_id])) if unit_id in self.forces else self

    def restored(self, units: Iterable[Unit]) -> "Deployment":
        """With as much of an earlier deployment as still holds, after the army or the field has changed."""
        deployment, enlisted = self, {unit.id for unit in self.roster}
        for unit in numbered(units):
            if unit.id in enlisted and not isinstance(placed := deployment.place(unit.id, unit.hex), Refusal):
                deployment = placed
        return deployment

    def cleared(self) -> "Deployment":
        return self._replace(forces=Forces.on(self.board.grid, ()))

    def _enlisted(self, unit_id: str) -> Unit:
        return next(unit for unit in self.roster if unit.id == unit_id)
