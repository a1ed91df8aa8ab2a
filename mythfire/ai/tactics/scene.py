"""A position as one side's planner sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from mythfire.ai import needs
from mythfire.ai.geography import within
from mythfire.ai.tactics.clock import urge
from mythfire.ai.tactics.judgment import PLAIN, Judgment
from mythfire.ai.tactics.odds import Odds
from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.hexes import Hex
from mythfire.rules.position import Position
from mythfire.rules.rolls import OPEN_AIR
from mythfire.rules.sides import Side
from mythfire.rules.tables import Creature, Terrain
from mythfire.rules.units import Unit

LAST_LEADER = 0.35
"""The share of its followers' cost that a side's only leader is worth besides its own."""

UNSPENT_PRAYER = 0.4
"""The share of its cost that a Hero gains while its side can still pray."""


@dataclass(eq=False, slots=True)
class Piece:
    """A unit with its price. It hashes by identity, which a Unit is too slow to do."""

    unit: Unit
    creature: Creature
    worth: float
    is_hero: bool
    follows: bool


class Post(NamedTuple):
    """Where a piece ends its movement."""

    hex: Hex
    flying: bool
    mount: Piece | None = None


class Scene:
    def __init__(self, position: Position, judgment: Judgment = PLAIN) -> None:
        self.position = position
        self.board = position.board
        self.bit = self.board.grid.bit
        self.ours = _pieces(position, position.side, judgment)
        self.theirs = _pieces(position, position.side.enemy, judgment)
        self.enemy_hexes = self.board.grid.mask(enemy.unit.hex for enemy in self.theirs)
        self.by_id = {piece.unit.id: piece for piece in (*self.ours, *self.theirs)}
        self.starts = {piece: self._start(piece.unit) for piece in self.ours}
        self.odds = _odds(tuple(position.setup.tables.combat.items()), judgment.cornering)
        self.ring = _rings(self.board)
        """The hexes from `near` to `far` away from a hex."""
        self.urge = urge(position)

    def ground(self, place: Hex, flying: bool) -> Terrain:
        return OPEN_AIR if flying else self.board.terrain[place]

    def _start(self, unit: Unit) -> Post:
        return Post(unit.hex, unit.flying, self.by_id[unit.mount] if unit.mount else None)


def posed(piece: Piece, post: Post) -> Unit:
    """The unit as it would be at a post."""
    unit = piece.unit
    return Unit(unit.id, unit.creature, unit.side, post.hex, post.flying, post.mount.unit.id if post.mount else None)


def _pieces(position: Position, side: Side, judgment: Judgment) -> list[Piece]:
    units = position.forces.of(side)
    leaders = sum(unit.creature.leads > 0 for unit in units)
    led = sum(unit.creature.cost for unit in units if needs.follows(unit.creature))
    air_premium = judgment.air_cover and judgment.air_cover * _menace_from_the_air(position, side)

    def piece(unit: Unit) -> Piece:
        creature = unit.creature
        worth = creature.cost + (LAST_LEADER * led / leaders**2 if creature.leads else 0)
        if air_premium:
            worth += air_premium * needs.air_strength(creature)
        if creature.is_hero and side not in position.prayed:
            worth += UNSPENT_PRAYER * creature.cost
        return Piece(unit, creature, worth, creature.is_hero, needs.follows(creature))

    return [piece(unit) for unit in units]


def _menace_from_the_air(position: Position, side: Side) -> float:
    """The points of enemy fliers that each point of a side's air strength keeps at bay."""
    enemies = (unit.creature for unit in position.forces.of(side.enemy))
    fliers = sum(each.cost for each in enemies if each.fly and any(weapon.from_air for weapon in each.attacks))
    cover = sum(needs.air_strength(unit.creature) for unit in position.forces.of(side))
    return fliers / (cover * (cover + 1)) if cover else 0


_odds = lru_cache(maxsize=4)(Odds)


@lru_cache(maxsize=4)
def _rings(board: Board) -> Callable[[Hex, int, int], Mask]:
    grid = board.grid

    @cache
    def ring(center: Hex, near: int, far: int) -> Mask:
        return within(grid, grid.bit[center], far) & ~(within(grid, grid.bit[center], near - 1) if near else 0)

    return ring
