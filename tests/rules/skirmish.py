"""Seeded random battles: every creature, on a small board crowded enough for every rule to come up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from mythfire.files.tables_file import open_tables
from mythfire.rules.board import Board
from mythfire.rules.hexes import distance
from mythfire.rules.options import actions, attack_order, possible_blows
from mythfire.rules.orders import Attack, End, Order, Prayer, Rally
from mythfire.rules.position import Phase, Position
from mythfire.rules.record import Record
from mythfire.rules.referee import Played, check
from mythfire.rules.setup import Player, Setup
from mythfire.rules.sides import Side
from mythfire.rules.stacking import why_not_place
from mythfire.rules.tiles import LaidTile, Map, Tile
from mythfire.rules.units import Forces, Unit
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")
MOST_ORDERS = 120


@cache
def skirmish(seed: int) -> Record:
    """Shared between tests, so leave it as it is."""
    chance = Random(seed)
    record = Record(random_setup(chance))
    while not record.position.outcome and len(record.steps) < MOST_ORDERS:
        played = record.play(random_order(record.position, chance))
        assert isinstance(played, Played), played
    return record


def steps(seed: int) -> Iterator[tuple[Position, Played]]:
    """Each order with the position before it."""
    record = skirmish(seed)
    return ((record.position_after(done), step) for done, step in enumerate(record.steps))


def random_setup(chance: Random) -> Setup:
    board = _random_board(chance)
    kinds = [*TABLES.creatures, "dragon", "hero", "pegasus"]
    chance.shuffle(kinds)
    forces = Forces.on(board.grid, ())
    for side, army in zip(Side, (kinds[:12], kinds[12:]), strict=True):
        for kind in army:
            forces = _with_unit(board, forces, side, kind, chance)
    players = {side: Player(side.label, chance.choice([10, 30, 60])) for side in Side}
    return Setup(board, TABLES, players, tuple(forces), replacements=chance.random() < 0.7, seed=chance.getrandbits(60))


def random_order(position: Position, chance: Random) -> Order:
    offered = list(actions(position))
    if not position.unsettled and (not offered or chance.random() < 0.12):
        return End()
    order = chance.choice(offered)
    if position.phase is Phase.COMBAT and isinstance(order, Attack) and chance.random() < 0.6:
        order = _varied_attack(position, order, chance)
    if isinstance(order, Attack | Rally) and chance.random() < 0.1:
        prayed = replace(order, prayer=Prayer(chance.randint(1, 6)))
        return order if check(position, prayed) else prayed
    return order


def _varied_attack(position: Position, offered: Attack, chance: Random) -> Attack:
    """Fewer attackers, other heads, and perhaps a second target."""
    first = position.forces[offered.targets[0]]
    near = [unit for unit in position.forces.of(first.side) if unit != first and distance(unit.hex, first.hex) <= 1]
    targets = [first, *chance.sample(near, min(len(near), chance.randint(0, 2)))]
    ways = [possible_blows(position, unit, targets) for unit in position.forces.of(position.side)]
    blows = [chance.choice(each) for each in ways if each and chance.random() < 0.7]
    varied = attack_order(blows, targets)
    return varied if blows and not check(position, varied) else offered


def _random_board(chance: Random) -> Board:
    plan = Map(tuple(LaidTile(Tile("clear"), place) for place in [(0, 0), (1, 0)][: chance.randint(1, 2)]))
    bare = Board(plan, TABLES.terrain)
    kinds = [*TABLES.terrain, "lake", "mountain"]
    terrain = {place: chance.choice(kinds) for place in bare.hexes if chance.random() < 0.5}
    roads = []
    for _ in range(3):
        road = [chance.choice(bare.hexes)]
        for _ in range(6):
            road.append(chance.choice(bare.neighbors[road[-1]]))
        roads.append(tuple(road))
    return Board(plan.overlaid(terrain, tuple(roads)), TABLES.terrain)


def _with_unit(board: Board, forces: Forces, side: Side, kind: str, chance: Random) -> Forces:
    creature = TABLES.creatures[kind]
    unit = Unit(f"{kind}{1 + sum(other.creature is creature for other in forces)}", creature, side, board.hexes[0])
    for mount in forces.of(side):
        if kind in mount.creature.carries and not mount.rider and chance.random() < 0.8:
            rider = unit._replace(hex=mount.hex, flying=mount.flying, mount=mount.id)
            return forces.changed(mount._replace(rider=unit.id), rider)
    while True:
        flying = not creature.walk or (creature.fly > 0 and chance.random() < 0.5)
        unit = unit._replace(hex=chance.choice(board.hexes), flying=flying)
        if not why_not_place(board, forces, unit):
            return forces.changed(unit)
