"""Random armies thrown together on a board, and random orders of every shape for them."""

import random
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from mythfire.battle.model.board import Board
from mythfire.battle.model.orders import Attack, End, Move, Order, Prayer, Rally
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.deployment import numbered
from mythfire.battle.rules.legal_orders import attack_order, movement_orders, phase_orders, possible_attack_parts
from mythfire.battle.rules.referee import check
from mythfire.battle.rules.stacking import why_not_carry, why_not_place
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import Hex, distance

_ENDS_EARLY = 0.08
_PRAYS = 0.1
_MOVES_WEIGHED = 3
"""Of so many random moves a unit makes the one nearest to an enemy, which keeps the armies at each other."""


def scattered(
    board: Board, armies: Sequence[Sequence[Creature]], ground: Sequence[Hex], chance: Random
) -> tuple[Unit, ...]:
    """West's army and East's, mingled on `ground`, which must have room. Most who could ride do."""
    forces = Forces.on(board.grid, ())
    for side, army in zip(Side, armies, strict=True):
        for number, creature in enumerate(army):
            forces = _with_unit(board, forces, Unit(f"{side}{number}", creature, side, Hex(0)), ground, chance)
    return numbered(forces)


def random_order(position: Position, chance: Random) -> Order:
    """Always legal. It neither resigns nor calls a truce."""
    if not position.pending and chance.random() < _ENDS_EARLY:
        return End()
    if position.phase is Phase.MOVEMENT:
        order = _movement(position, chance)
    else:
        order = chance.choice(list(phase_orders(position)) or [End()])
    if isinstance(order, Attack) and chance.random() < 0.6:
        order = _varied(position, order, chance)
    return _prayed(position, order, chance) if isinstance(order, Attack | Rally) and chance.random() < _PRAYS else order


def _with_unit(board: Board, forces: Forces, unit: Unit, ground: Sequence[Hex], chance: Random) -> Forces:
    creature = unit.creature
    for mount in forces.of(unit.side):
        if not why_not_carry(mount, creature) and chance.random() < 0.8:
            return forces.seated(unit, mount)
    while True:
        flying = not creature.walk or (creature.fly > 0 and chance.random() < 0.5)
        unit = unit._replace(hex=chance.choice(ground), flying=flying)
        if not why_not_place(board, forces, unit):
            return forces.changed(unit)


def _movement(position: Position, chance: Random) -> Order:
    units, enemies = position.forces.of(position.side), position.forces.of(position.side.enemy)

    def gap(order: Order) -> int:
        # The enemy may have only arrivals left.
        return min((distance(order.to, enemy.hex) for enemy in enemies), default=0) if isinstance(order, Move) else 0

    chance.shuffle(units)
    for unit in units:
        if orders := movement_orders(position, unit):
            return min(chance.choices(orders, k=_MOVES_WEIGHED), key=gap)
    return End()


def _varied(position: Position, offered: Attack, chance: Random) -> Attack:
    """Fewer attackers, other heads, and perhaps more targets."""
    first = position.forces[offered.targets[0]]
    near = [unit for unit in position.forces.of(first.side) if unit != first and distance(unit.hex, first.hex) <= 1]
    targets = [first, *chance.sample(near, min(len(near), chance.randint(0, 2)))]
    ways = [possible_attack_parts(position, unit, targets) for unit in position.forces.of(position.side)]
    blows = [chance.choice(each) for each in ways if each and chance.random() < 0.7]
    varied = attack_order(blows, targets)
    return varied if blows and not check(position, varied) else offered


def _prayed(position: Position, order: Attack | Rally, chance: Random) -> Attack | Rally:
    """With a prayer if the gods will hear one: for one of fire's extra rolls if it can be, or else for its own."""
    bystanders = [unit.id for unit in position.forces] if isinstance(order, Attack) else []
    pleas = (replace(order, prayer=Prayer(chance.randint(1, 6), on)) for on in [*bystanders, None])
    return next((plea for plea in pleas if not check(position, plea)), order)


def endless_battle() -> Record:
    """60 points a side on 19 tiles, with replacements, and no clock or goals to end it."""
    setup = open_battle(Folder.SCENARIOS.shipped()["the-plain-of-troy"]).setup
    plain = replace(setup, goals=(), breaks_at=None)
    return Record(replace(plain, replacements=True, quiet_turns=10_000, last_turn=None, seed=1))


def some_order(position: Position, chance: random.Random) -> Order:
    """Units drift toward the enemy, and make every attack that they can."""
    if position.phase is not Phase.MOVEMENT:
        return chance.choice(list(phase_orders(position)) or [End()])
    units = position.forces.of(position.side)
    for unit in chance.sample(units, len(units)):
        if orders := movement_orders(position, unit):
            foe = position.forces.of(position.side.enemy)[0].hex
            few = chance.sample(orders, min(4, len(orders)))
            return min(few, key=lambda order: distance(order.to, foe) if isinstance(order, Move) else 0)
    return End()
