"""Random battles on generated maps, with the invariants checked after every order and each save replayed.

`python -m benchmarks.soak FIRST COUNT` plays only those, since a battle follows from its number alone.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from mythfire.battle.model.board import Board
from mythfire.battle.model.events import Bought, Destroyed, Ended, Event, Moved, Retreated, Rolled, SetDown
from mythfire.battle.model.orders import Attack, Order, Rally, Resign, Truce
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.files import catalog
from mythfire.files.formats.tables import standard_tables
from mythfire.geometry.hexes import Hex, distance
from mythfire.geometry.tiles import Tile
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.themes import THEMES
from tests.trials.invariants import check_save, check_step
from tests.trials.random_battles import random_order, scattered

BATTLES_A_MAP = 10
_SIZE_WEIGHTS = (14, 1, 1, 1, 2, 2, 1)
_GIVES_UP = 0.001
"""The chance of a resignation or a truce in place of any order."""

_SIGHTS: dict[type, str] = {Retreated: "retreats", SetDown: "riders set down", Bought: "replacements"}


def checked_battle(number: int, path: Path) -> Record:
    """Played to its end and saved at `path`."""
    chance = Random(number)
    record = Record(_setup(_field(number // BATTLES_A_MAP), chance))
    while not (before := record.position).outcome:
        step = record.play(_order(before, chance))
        assert isinstance(step, PlayedOrder), step
        check_step(before, step)
    check_save(record, path)
    return record


def sights(record: Record) -> Iterator[str]:
    """A word for each thing that happened, to show which corners of the rules are reached."""
    yield f"battles on {len(record.setup.board.map.tiles)} tiles"
    if any(isinstance(step.order, Attack) for step in record.steps):
        yield "battles that came to blows"
    for step in record.steps:
        yield "orders"
        if isinstance(step.order, Attack | Rally) and step.order.prayer:
            yield "prayers for an extra roll" if step.order.prayer.on else "prayers"
        yield from filter(None, map(_sight, step.events))


def _sight(event: Event) -> str | None:
    match event:
        case Rolled(roll):
            return "rolls of fire" if roll.is_extra else "spreads" if roll.targets[1:] else "attacks on one target"
        case Moved(before, after) if before.mount != after.mount:
            return "mountings and dismountings"
        case Destroyed(_, trapped):
            return "units trapped" if trapped else "units slain"
        case Ended(outcome):
            return f"ended by {outcome.cause}"
    return _SIGHTS.get(type(event))


@cache
def shipped_tiles() -> list[Tile]:
    listed = catalog.tiles(standard_tables())
    return [each.content for each in listed if isinstance(each.content, Tile) and not each.is_own]


@lru_cache(maxsize=1)
def _field(number: int) -> Board:
    chance, terrain = Random(f"field {number}"), standard_tables().terrain
    theme, size = list(THEMES)[number % len(THEMES)], chance.choices(SIZES, _SIZE_WEIGHTS)[0]
    plan = generate_map(shipped_tiles(), terrain, theme=theme, size=size, seed=number, fair=chance.random() < 0.5)
    return Board(plan, terrain)


def _setup(board: Board, chance: Random) -> Setup:
    tables = standard_tables()
    armies = [_army(tables, chance) for _ in Side]
    return Setup(
        board,
        tables,
        {side: Player(side.label, chance.choice([10, 30, 60])) for side in Side},
        scattered(board, armies, _arena(board, sum(map(len, armies)), chance), chance),
        replacements=chance.random() < 0.4,
        quiet_turns=chance.randint(2, 4),
        last_turn=chance.randint(2, 6),
        seed=chance.getrandbits(60),
    )


def _army(tables: Tables, chance: Random) -> list[Creature]:
    """Half of them have a core of those with the most rules between them: a mount with its rider, a Hero and fire."""
    creatures = list(tables.creatures.values())
    if chance.random() < 0.5:
        return chance.choices(creatures, k=chance.randint(1, 9))
    mount = chance.choice([each for each in creatures if each.carries])
    hero = chance.choice([each for each in creatures if each.is_hero])
    breather = chance.choice([each for each in creatures if any(weapon.fire for weapon in each.attacks)])
    core = [mount, tables.creatures[chance.choice(mount.carries)], hero, breather]
    return core + chance.choices(creatures, k=chance.randint(0, 5))


def _arena(board: Board, units: int, chance: Random) -> list[Hex]:
    """The hexes around some spot, with little more standing room than the units need. A third are on a home edge."""
    spots = sorted(board.edges[chance.choice(list(Side))]) if chance.random() < 1 / 3 else board.hexes
    center = chance.choice(spots)
    nearest = sorted(board.hexes, key=lambda place: distance(place, center))
    firm = [at for at, place in enumerate(nearest) if board.can_stand(place)]
    return nearest[: firm[units + chance.randint(0, units)]]


def _order(position: Position, chance: Random) -> Order:
    if chance.random() < _GIVES_UP:
        endings: list[Order] = [Truce(), *map(Resign, Side)]
        return chance.choice(endings)
    return random_order(position, chance)
