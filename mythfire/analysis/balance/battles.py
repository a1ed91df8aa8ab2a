"""Battles between given armies on generated fields, fought on several cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from mythfire.ai.army.formation import formation
from mythfire.analysis.balance.armies import ArmyList
from mythfire.analysis.self_play.match import MusterError
from mythfire.analysis.self_play.players import player_named
from mythfire.analysis.self_play.process_pool import open_pool
from mythfire.battle.model.board import Board
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.deployment import Deployment, numbered
from mythfire.files.catalog import tiles
from mythfire.geometry.tiles import Tile
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.themes import THEMES
from mythfire.play.seats import ProgramSeats
from mythfire.play.session import Session


class Pairing(NamedTuple):
    """The armies' order says nothing about who moves first, which a die decides."""

    west: ArmyList
    east: ArmyList
    field: int
    seed: int


class PairingResult(NamedTuple):
    score: float
    """West's: 1, a half or 0."""
    margin: float
    """The share of West's army that is left, less the share of East's."""
    first: Side

    @property
    def lead(self) -> float:
        """West's, from -1.5 to 1.5. A rout tells more than a narrow win, so this needs fewer battles than the score."""
        return self.score - 0.5 + self.margin


@dataclass(frozen=True, eq=False)
class StudyConditions:
    tables: Tables
    level: str
    tiles: tuple[Tile, ...]

    @classmethod
    def of(cls, tables: Tables, level: str) -> "StudyConditions":
        """With the shipped tiles only, so that a seed gives the same fields to everyone."""
        shipped = (entry.content for entry in tiles(tables) if not entry.is_own)
        return cls(tables, level, tuple(tile for tile in shipped if isinstance(tile, Tile)))


def fight(conditions: StudyConditions, pairing: Pairing) -> PairingResult:
    chance, board = Random(pairing.seed), _field(conditions, pairing.field)
    armies = {Side.WEST: pairing.west, Side.EAST: pairing.east}
    units = numbered(unit for side in Side for unit in _drawn_up(armies[side], board, side, chance))
    names = {side: Player(side.label) for side in Side}
    record = Record(Setup(board, conditions.tables, names, units, seed=chance.getrandbits(60)))
    first = record.position.side
    seats = ProgramSeats({side: player_named(conditions.level, chance.getrandbits(60)) for side in Side})
    result = Session(record, seats).play_to_the_end()
    west, east = (
        cost_of(unit.creature for unit in result.survivors if unit.side is side) / cost_of(armies[side])
        for side in Side
    )
    return PairingResult({Side.WEST: 1, None: 0.5, Side.EAST: 0}[result.outcome.winner], west - east, first)


@lru_cache(maxsize=4)
def _field(conditions: StudyConditions, number: int) -> Board:
    """The same for both sides. Successive numbers go through all the kinds of country."""
    theme, terrain = list(THEMES)[number % len(THEMES)], conditions.tables.terrain
    return Board(generate_map(conditions.tiles, terrain, theme=theme, size=SIZES[0], seed=number, fair=True), terrain)


def _drawn_up(army: ArmyList, board: Board, side: Side, chance: Random) -> list[Unit]:
    deployment = Deployment.begin(board, side, army)
    if isinstance(deployment, Refusal):
        raise MusterError(deployment)
    return list(formation(deployment, chance.getrandbits(60)).forces)


BattleRunner = Callable[[Sequence[Pairing]], list[PairingResult]]
"""Fights battles, and gives their results in the same order."""

BATTLES_A_FIELD = 12
"""Laying out a field costs about as much as a battle, so successive battles share one."""


@contextmanager
def open_battle_runner(
    conditions: StudyConditions, jobs: int, on_result: Callable[[], object]
) -> Iterator[BattleRunner]:
    """The results are the same for any number of jobs."""
    with open_pool(partial(fight, conditions), jobs, chunk=BATTLES_A_FIELD) as fought:

        def run_battles(pairings: Sequence[Pairing]) -> list[PairingResult]:
            results = []
            for result in fought(pairings):
                results.append(result)
                on_result()
            return results

        yield run_battles
