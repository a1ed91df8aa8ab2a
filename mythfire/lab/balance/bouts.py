"""One battle between two given armies, on a generated field."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mythfire.ai.fields import SIZES, THEMES, generate_map
from mythfire.ai.formation import formation
from mythfire.ai.players import make_player
from mythfire.files.catalog import tiles
from mythfire.lab.balance.armies import Roster
from mythfire.lab.games import MusterError
from mythfire.rules.army import cost_of
from mythfire.rules.board import Board
from mythfire.rules.deployment import Deployment, numbered
from mythfire.rules.record import Record
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Player, Setup
from mythfire.rules.sides import Side
from mythfire.rules.tables import Tables
from mythfire.rules.tiles import Tile
from mythfire.rules.units import Unit


class Bout(NamedTuple):
    """The armies' order says nothing about who moves first, which a die decides."""

    west: Roster
    east: Roster
    field: int
    seed: int


class Verdict(NamedTuple):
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
class Arena:
    tables: Tables
    level: str
    tiles: tuple[Tile, ...]

    @classmethod
    def of(cls, tables: Tables, level: str) -> "Arena":
        """With the shipped tiles only, so that a seed gives the same fields to everyone."""
        shipped = (entry.content for entry in tiles(tables) if not entry.is_own)
        return cls(tables, level, tuple(tile for tile in shipped if isinstance(tile, Tile)))


def fight(arena: Arena, bout: Bout) -> Verdict:
    chance, board = Random(bout.seed), _field(arena, bout.field)
    armies = {Side.WEST: bout.west, Side.EAST: bout.east}
    units = numbered(unit for side in Side for unit in _drawn_up(armies[side], board, side, chance))
    names = {side: Player(side.label) for side in Side}
    record = Record(Setup(board, arena.tables, names, units, seed=chance.getrandbits(60)))
    first = record.position.side
    players = {side: make_player(arena.level, chance.getrandbits(60)) for side in Side}
    while not (position := record.position).outcome:
        if isinstance(refusal := record.play(players[position.chooser].decide(position)), Refusal):
            raise AssertionError(refusal)
    west, east = (cost_of(unit.creature for unit in position.forces.of(side)) / cost_of(armies[side]) for side in Side)
    return Verdict({Side.WEST: 1, None: 0.5, Side.EAST: 0}[position.outcome.winner], west - east, first)


@lru_cache(maxsize=4)
def _field(arena: Arena, number: int) -> Board:
    """The same for both sides. Successive numbers go through all the kinds of country."""
    theme, terrain = list(THEMES)[number % len(THEMES)], arena.tables.terrain
    return Board(generate_map(arena.tiles, terrain, theme=theme, size=SIZES[0], seed=number, fair=True), terrain)


def _drawn_up(army: Roster, board: Board, side: Side, chance: Random) -> list[Unit]:
    deployment = Deployment.begin(board, side, army)
    if isinstance(deployment, Refusal):
        raise MusterError(deployment)
    return list(formation(deployment, chance.getrandbits(60)).forces)
