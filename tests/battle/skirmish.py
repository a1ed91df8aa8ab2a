"""Seeded random battles: every creature, on a small board crowded enough for every rule to come up."""

from collections.abc import Iterator
from functools import cache
from random import Random

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.files.formats.tables import open_tables
from mythfire.geometry.tiles import LaidTile, Tile
from tests.support import SAMPLES
from tests.trials.random_battles import random_order, scattered

TABLES = open_tables(SAMPLES / "tables.yaml")
MOST_ORDERS = 120


@cache
def skirmish(seed: int) -> Record:
    """Shared between tests, so leave it as it is."""
    chance = Random(seed)
    record = Record(random_setup(chance))
    while not record.position.outcome and len(record.steps) < MOST_ORDERS:
        played = record.play(random_order(record.position, chance))
        assert isinstance(played, PlayedOrder), played
    return record


def steps(seed: int) -> Iterator[tuple[Position, PlayedOrder]]:
    """Each order with the position before it."""
    record = skirmish(seed)
    return ((record.position_after(done), step) for done, step in enumerate(record.steps))


def random_setup(chance: Random) -> Setup:
    board = _random_board(chance)
    kinds = [*TABLES.creatures, "dragon", "hero", "pegasus"]
    chance.shuffle(kinds)
    creatures = [TABLES.creatures[kind] for kind in kinds]
    units = scattered(board, (creatures[:12], creatures[12:]), board.hexes, chance)
    players = {side: Player(side.label, chance.choice([10, 30, 60])) for side in Side}
    return Setup(board, TABLES, players, units, replacements=chance.random() < 0.7, seed=chance.getrandbits(60))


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
