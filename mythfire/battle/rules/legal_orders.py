"""Every order that can be given now."""

from collections.abc import Iterator, Sequence
from typing import overload

from mythfire.battle.model.orders import Attack, Buy, End, Enter, Exit, Move, Order, Rally, Resign, Retreat, Truce
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.arrivals import entry_hexes, units_due
from mythfire.battle.rules.leadership import may_move, may_rally
from mythfire.battle.rules.movement import end_mask
from mythfire.battle.rules.replacements import arrival_hexes
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.rules.targeting import (
    AttackPart,
    in_range,
    may_join_up,
    total_strength,
    uses_left,
    why_not_strike,
    why_not_target,
    why_not_together,
)
from mythfire.battle.rules.turn import in_combat
from mythfire.battle.rules.victory.exits import may_exit


class LegalMoves(Sequence[Move]):
    """A unit's walks and then its flights, supposing that it may set out. They are many, so each is made on demand."""

    __slots__ = ("_count", "_flights", "_grid", "_unit", "_walks")

    def __init__(self, position: Position, unit: Unit) -> None:
        self._grid, self._unit = position.setup.board.grid, unit.id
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


def legal_orders(position: Position) -> list[Order]:
    """Every order without its dice or prayer, but of attacks only each target's `full_attack`."""
    if position.outcome:
        return []
    ending = [] if position.pending else [End()]
    return [*phase_orders(position), *ending, *map(Resign, Side), Truce()]


def phase_orders(position: Position) -> Iterator[Order]:
    """The legal orders that end neither the phase nor the battle."""
    if position.pending:
        task = position.pending[0]
        yield from (Retreat(task.unit, place) for place in retreat_paths(position, task))
    elif position.phase is Phase.MOVEMENT:
        for unit in position.forces.of(position.side):
            yield from movement_orders(position, unit)
        yield from comings_and_goings(position)
    elif position.phase is Phase.COMBAT:
        yield from full_attacks(position)
    elif position.phase is Phase.REPLACEMENT:
        for kind, creature in position.setup.tables.creatures.items():
            yield from (Buy(kind, place) for place in arrival_hexes(position, creature))


def is_idle(position: Position) -> bool:
    """Whether the phase has nothing left to do but end."""
    return position.outcome is None and next(phase_orders(position), None) is None


def would_have_combat(position: Position) -> bool:
    """Whether this is a movement phase that, ended now, would leave an attack to make."""
    return position.phase is Phase.MOVEMENT and bool(full_attacks(in_combat(position)))


def movement_orders(position: Position, unit: Unit) -> Sequence[Order]:
    if may_move(position, unit):
        return LegalMoves(position, unit)
    return [Rally(unit.id)] if may_rally(position, unit) else []


def comings_and_goings(position: Position) -> Iterator[Enter | Exit]:
    """G4 and G5, in a movement phase."""
    for unit in units_due(position):
        yield from (Enter(unit.id, place) for place in entry_hexes(position, unit))
    if position.setup.goals:
        yield from (Exit(unit.id) for unit in position.forces.of(position.side) if may_exit(position, unit))


def full_attacks(position: Position) -> list[Attack]:
    """Each enemy's `full_attack`, where there is one."""
    forces, grid = position.forces, position.forces.grid
    enemies = forces.occupied(position.side.enemy)
    near = [
        (unit, hexes)
        for unit in forces.of(position.side)
        if (hexes := enemies & grid.within(unit.hex, unit.creature.longest_range))
    ]
    attacks = []
    for target in forces.of(position.side.enemy) if near else ():
        place = grid.bit[target.hex]
        units = [unit for unit, hexes in near if hexes & place]
        if units and (parts := _strongest(position, units, [target])):
            attacks.append(attack_order(parts, [target]))
    return attacks


def attack_order(parts: Sequence[AttackPart], targets: Sequence[Unit]) -> Attack:
    return Attack(tuple(target.id for target in targets), tuple(part.attacker for part in parts))


def possible_attack_parts(position: Position, unit: Unit, targets: Sequence[Unit]) -> list[AttackPart]:
    """Each way for a unit to join an attack, strongest first."""
    parts = []
    for weapon in unit.creature.attacks:
        for heads in range(1, uses_left(position, unit, weapon) + 1) if in_range(unit, weapon, targets[0]) else ():
            part = AttackPart(unit, weapon, heads)
            if why_not_strike(position, part, targets):
                # What bars so many heads bars more.
                break
            parts.append(part)
    return sorted(parts, key=lambda part: -part.strength)


def full_attack(position: Position, targets: Sequence[Unit]) -> list[AttackPart]:
    """All who can join, each at its strongest; nobody if that makes no legal attack."""
    return _strongest(position, position.forces.of(position.side), targets)


def _strongest(position: Position, units: Sequence[Unit], targets: Sequence[Unit]) -> list[AttackPart]:
    if why_not_target(position, targets):
        return []
    parts = [ways[0] for unit in units if (ways := possible_attack_parts(position, unit, targets))]
    if not parts:
        return []
    legal = [group for group in may_join_up(parts, targets) if not why_not_together(group, targets)]
    return legal[0] if len(legal) == 1 else max(legal, key=total_strength, default=[])
