"""The engine and its files in a usual battle, in one ten times the size, and at the limits."""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

import mythfire
from mythfire.ai.army.muster import with_computer_armies
from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.orders import End
from mythfire.battle.model.position import Phase
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import cost_of
from mythfire.common import limits
from mythfire.files.formats.battle import save_text
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage import disk
from mythfire.files.storage.folders import home
from mythfire.geometry.tiles import LaidTile
from mythfire.mapgen.field_shape import FieldShape
from mythfire.mapgen.generator import generate_map
from tests.trials.random_battles import scattered, some_order
from tests.trials.soak import shipped_tiles

_RINGS_AT_THE_LIMIT = 6
_JUMPS = 200
_COMPARED = ("play", "save", "open", "megabytes")


class Costs(NamedTuple):
    play: float
    save: float
    open: float
    jump: float
    """The slowest tenth take longer. All four are milliseconds of processor time."""
    megabytes: float

    def __str__(self) -> str:
        times = f"play {self.play:,.0f} ms, save {self.save:,.0f} ms, open {self.open:,.0f} ms"
        return f"{times}, nine jumps in ten within {self.jump:.1f} ms, memory {self.megabytes:.1f} MB"


def measure() -> Iterator[str]:
    usual = _costs(usual_battle(), repeats=9)
    yield f"7 tiles, 20 points, 3,000 orders: {usual}"
    # The job grows in two ways, its length and its size, so each is also measured alone.
    for name, record in {
        "7 tiles, 20 points, 30,000 orders": usual_battle(orders=30_000),
        "61 tiles, 200 points, 3,000 orders": big_battle(orders=3000),
        "61 tiles, 200 points, 30,000 orders": big_battle(),
    }.items():
        costs = _costs(record, repeats=3)
        ratios = (f"{each} {getattr(costs, each) / getattr(usual, each):.1f}" for each in _COMPARED)
        yield f"{name}: {costs}"
        yield f"  times the usual: {', '.join(ratios)}"
    largest = f"{limits.TILES} tiles, {limits.UNITS_A_SIDE} units a side, {limits.ORDERS:,} orders"
    yield f"{largest}: {_costs(largest_battle(), repeats=1)}"


def usual_battle(orders: int = 3000) -> Record:
    return _fought(_mustered(tiles=7, points=20), orders)


def big_battle(orders: int = 30_000) -> Record:
    """61 tiles and 200 points a side."""
    return _fought(_mustered(tiles=61, points=200), orders)


def largest_battle() -> Record:
    return _fought(largest_setup(), limits.ORDERS)


def largest_setup() -> Setup:
    tables, chance = standard_tables(), Random(1)
    sheets = cycle(tile for tile in shipped_tiles() if not tile.roads and not tile.rivers)
    places = FieldShape(_RINGS_AT_THE_LIMIT, fair=False).places
    board = Board(Map(tuple(LaidTile(next(sheets), place) for place in places)), tables.terrain)
    armies = [chance.choices(list(tables.creatures.values()), k=limits.UNITS_A_SIDE) for _ in Side]
    return replace(_endless(board, limits.POINTS), units=scattered(board, armies, board.hexes, chance))


def _endless(board: Board, points: int) -> Setup:
    players = {side: Player(side.label, points) for side in Side}
    return Setup(board, standard_tables(), players, (), replacements=True, quiet_turns=limits.TURNS, seed=1)


def _mustered(tiles: int, points: int) -> Setup:
    terrain = standard_tables().terrain
    plan = generate_map(shipped_tiles(), terrain, theme="mixed", size=tiles, seed=1, fair=True)
    setup = with_computer_armies(_endless(Board(plan, terrain), points), seed=1)
    if isinstance(setup, Refusal):
        raise ValueError(setup)
    return setup


def _fought(setup: Setup, orders: int) -> Record:
    """A side buys only to make good its losses, so the armies stay the size that they began."""
    record, chance = Record(setup), Random(1)
    while len(record.steps) < orders:
        position = record.position
        is_whole = position.phase is Phase.REPLACEMENT and (
            cost_of(unit.creature for unit in position.forces.of(position.side)) >= setup.players[position.side].points
        )
        if isinstance(refusal := record.play(End() if is_whole else some_order(position, chance)), Refusal):
            raise ValueError(refusal)
    return record


def _costs(record: Record, repeats: int) -> Costs:
    setup, path, chance = record.setup, home() / "battle.yaml", Random(1)

    def play() -> Record:
        # On a new board, which remembers nothing of the first playing.
        again = Record(replace(setup, board=Board(setup.board.map, setup.tables.terrain)))
        for step in record.steps:
            again.play(step.order)
        return again

    def usually(action: Callable[[], object]) -> float:
        return median(_milliseconds(action) for _ in range(repeats))

    places = [chance.randint(0, len(record.steps)) for _ in range(_JUMPS)]
    return Costs(
        play=usually(play),
        save=usually(lambda: disk.overwrite(path, save_text(record))),
        open=usually(partial(mythfire.load, path)),
        jump=sorted(_milliseconds(partial(record.position_after, at)) for at in places)[_JUMPS * 9 // 10],
        megabytes=_megabytes(partial(mythfire.load, path)),
    )


def _milliseconds(action: Callable[[], object]) -> float:
    # The collector would otherwise charge the action for sweeping every battle that the benchmark holds.
    gc.freeze()
    try:
        started = process_time()
        action()
        return 1000 * (process_time() - started)
    finally:
        gc.unfreeze()


def _megabytes(action: Callable[[], object]) -> float:
    """The most that Python holds for it at any moment."""
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
