"""What can be done now."""

from collections.abc import Iterator, Sequence

from mythfire.rules.leadership import may_move, may_rally
from mythfire.rules.moves import Moves
from mythfire.rules.orders import Attack, Buy, End, Order, Rally, Resign, Retreat, Truce
from mythfire.rules.position import Phase, Position
from mythfire.rules.replacements import arrival_hexes
from mythfire.rules.retreat import ways_out
from mythfire.rules.sides import Side
from mythfire.rules.targeting import (
    Blow,
    in_range,
    total_strength,
    uses_left,
    why_not_strike,
    why_not_target,
    why_not_together,
)
from mythfire.rules.units import Unit


def legal_orders(position: Position) -> list[Order]:
    """Every order without its dice or prayer, but of attacks only each target's `full_attack`."""
    if position.outcome:
        return []
    ending = [] if position.unsettled else [End()]
    return [*actions(position), *ending, *map(Resign, Side), Truce()]


def actions(position: Position) -> Iterator[Order]:
    """The legal orders that end neither the phase nor the battle."""
    if position.unsettled:
        task = position.unsettled[0]
        yield from (Retreat(task.unit, place) for place in ways_out(position, task))
    elif position.phase is Phase.MOVEMENT:
        for unit in position.forces.of(position.side):
            yield from movement_orders(position, unit)
    elif position.phase is Phase.COMBAT:
        yield from full_attacks(position)
    elif position.phase is Phase.REPLACEMENT:
        for kind, creature in position.setup.tables.creatures.items():
            yield from (Buy(kind, place) for place in arrival_hexes(position, creature))


def movement_orders(position: Position, unit: Unit) -> Sequence[Order]:
    if may_move(position, unit):
        return Moves(position, unit)
    return [Rally(unit.id)] if may_rally(position, unit) else []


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
        if units and (blows := _strongest(position, units, [target])):
            attacks.append(attack_order(blows, [target]))
    return attacks


def attack_order(blows: Sequence[Blow], targets: Sequence[Unit]) -> Attack:
    return Attack(tuple(target.id for target in targets), tuple(blow.attacker for blow in blows))


def possible_blows(position: Position, unit: Unit, targets: Sequence[Unit]) -> list[Blow]:
    """Each way for a unit to join an attack, strongest first."""
    blows = []
    for weapon in unit.creature.attacks:
        for heads in range(1, uses_left(position, unit, weapon) + 1) if in_range(unit, weapon, targets[0]) else ():
            blow = Blow(unit, weapon, heads)
            if why_not_strike(position, blow, targets):
                # What bars so many heads bars more.
                break
            blows.append(blow)
    return sorted(blows, key=lambda blow: -blow.strength)


def full_attack(position: Position, targets: Sequence[Unit]) -> list[Blow]:
    """All who can join, each at its strongest; nobody if that makes no legal attack."""
    return _strongest(position, position.forces.of(position.side), targets)


def _strongest(position: Position, units: Sequence[Unit], targets: Sequence[Unit]) -> list[Blow]:
    if why_not_target(position, targets):
        return []
    blows = [ways[0] for unit in units if (ways := possible_blows(position, unit, targets))]
    if not blows:
        return []
    groups = [blows]
    if any(target.creature.is_hero for target in targets):
        # S1: a Hero fights a Hero alone, so it is either one of them or all the others.
        groups = [[blow] for blow in blows if blow.unit.creature.is_hero]
        groups.append([blow for blow in blows if not blow.unit.creature.is_hero])
    legal = [group for group in groups if group and not why_not_together(group, targets)]
    return max(legal, key=total_strength, default=[])
