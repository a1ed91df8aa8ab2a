"""A position as one side's planner sees it, and a plan: where each of its pieces will stand when it has moved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from mythfire.ai.army import needs
from mythfire.ai.battle.combat_odds import CombatOdds
from mythfire.ai.battle.goal_value import GoalValues
from mythfire.ai.battle.time_pressure import time_pressure
from mythfire.ai.battle.weights import PLAIN, Weights
from mythfire.ai.distances import kept_per_board
from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import OPEN_AIR
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Terrain
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.retreats import paths_away
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex

LAST_LEADER = 0.35
"""The share of its followers' cost that a side's only leader is worth besides its own."""

UNSPENT_PRAYER = 0.4
"""The share of its cost that a Hero gains while its side can still pray."""

_DISLODGED = 0.6
"""How often a piece that is driven back from a place is out of it."""

RetreatEnds = tuple[tuple[Mask, Mask], ...]
"""Each first step of a retreat, with the ends that it leads to."""


@dataclass(eq=False, slots=True)
class Piece:
    """A unit with its price. It hashes by identity, which a Unit is too slow to do."""

    unit: Unit
    rank: int
    """Its place among its side's."""
    creature: Creature
    worth: float
    push: float
    """What driving it back is worth to its enemy: nothing, unless that clears a place."""
    is_hero: bool
    follows: bool

    @property
    def speed(self) -> int:
        return max(1, self.creature.walk, self.creature.fly)


class Placement(NamedTuple):
    """Where a piece ends its movement."""

    hex: Hex
    flying: bool
    mount: Piece | None = None


class Situation:
    def __init__(self, position: Position, weights: Weights = PLAIN) -> None:
        self.position = position
        self.board = position.board
        self.bit = self.board.grid.bit
        self.goals = goals = GoalValues(position)
        self.ours = _pieces(position, position.side, weights, goals)
        self.theirs = _pieces(position, position.side.enemy, weights, goals)
        self.leaders = [piece for piece in self.ours if piece.creature.leads]
        self.followers = [piece for piece in self.ours if piece.follows]
        self.has_wax_leader = any(piece.unit.on_wax_wings for piece in self.leaders)
        self.enemy_hexes = self.board.grid.mask(enemy.unit.hex for enemy in self.theirs)
        self.enemy_layers = (
            position.forces.held(position.side.enemy, False),
            position.forces.held(position.side.enemy, True),
        )
        self.by_id = {piece.unit.id: piece for piece in (*self.ours, *self.theirs)}
        self.starts = {piece: self._start(piece.unit) for piece in self.ours}
        self.odds = _odds(tuple(position.setup.tables.combat.items()), weights.cornering)
        self.ring = _rings(self.board)
        """The hexes from `near` to `far` away from a hex."""
        self.retreat_ends = _retreat_ends_on(self.board)
        self.haste, caution = time_pressure(position, goals.expected_lead(position.side), weights.weariness)
        self.caution = weights.caution * caution
        self.prudence = 1 - self.haste
        """The weight of an attacker's risk. As the clock runs out, a poor attack is better than none."""

    def ground(self, place: Hex, flying: bool) -> Terrain:
        return OPEN_AIR if flying else self.board.terrain[place]

    def _start(self, unit: Unit) -> Placement:
        return Placement(unit.hex, unit.flying, self.by_id[unit.mount] if unit.mount else None)


def placed_unit(piece: Piece, placement: Placement) -> Unit:
    """The unit as it would be at a placement."""
    unit = piece.unit
    return Unit(
        unit.id,
        unit.creature,
        unit.side,
        placement.hex,
        placement.flying,
        placement.mount.unit.id if placement.mount else None,
    )


def _pieces(position: Position, side: Side, weights: Weights, goals: GoalValues) -> list[Piece]:
    units = position.forces.of(side)
    leaders = sum(unit.creature.leads > 0 for unit in units)
    led = sum(unit.creature.cost for unit in units if needs.follows(unit.creature))
    air_premium = weights.air_cover and weights.air_cover * _air_threat(position, side)

    def piece(rank: int, unit: Unit) -> Piece:
        creature = unit.creature
        worth = creature.cost + (LAST_LEADER * led / leaders**2 if creature.leads else 0)
        if air_premium:
            worth += air_premium * needs.air_strength(creature)
        if creature.is_hero and side not in position.prayed:
            worth += UNSPENT_PRAYER * creature.cost
        in_the_way = _in_the_way(position, unit, goals) if goals.places else 0
        worth, push = worth + goals.bounties.get(unit.id, 0) + in_the_way, _DISLODGED * in_the_way
        return Piece(unit, rank, creature, worth, push, creature.is_hero, needs.follows(creature))

    return [piece(rank, unit) for rank, unit in enumerate(units)]


def _in_the_way(position: Position, unit: Unit, goals: GoalValues) -> float:
    """An enemy's share of the stake in the places where it stands."""
    if unit.side is position.side or unit.flying or unit.mount:
        return 0
    bit, enemies = position.board.grid.bit[unit.hex], position.forces.held(unit.side, flying=False)
    return fsum(place.stake / (enemies & place.hexes).bit_count() for place in goals.places if place.hexes & bit)


def _air_threat(position: Position, side: Side) -> float:
    """The points of enemy fliers that each point of a side's air strength keeps at bay."""
    enemies = (unit.creature for unit in position.forces.of(side.enemy))
    fliers = sum(each.cost for each in enemies if each.fly and any(weapon.from_air for weapon in each.attacks))
    cover = sum(needs.air_strength(unit.creature) for unit in position.forces.of(side))
    return fliers / (cover * (cover + 1)) if cover else 0


_odds = lru_cache(maxsize=4)(CombatOdds)


@kept_per_board
def _rings(board: Board) -> Callable[[Hex, int, int], Mask]:
    grid = board.grid

    @cache
    def ring(center: Hex, near: int, far: int) -> Mask:
        return grid.within(center, far) & ~(grid.within(center, near - 1) if near else 0)

    return ring


@kept_per_board
def _retreat_ends_on(board: Board) -> Callable[[Hex, bool, tuple[Hex, ...], int], tuple[RetreatEnds, Mask]]:
    bit = board.grid.bit

    @lru_cache(maxsize=16384)
    def retreat_ends(start: Hex, flying: bool, foes: tuple[Hex, ...], steps: int) -> tuple[RetreatEnds, Mask]:
        """The rules' paths on an empty board, and all their hexes."""
        paths, ends = paths_away(board, start, flying, foes, steps), dict[Mask, Mask]()
        for path in paths:
            # A single step has nothing on its way.
            first_step = bit[path[1]] if steps > 1 else 0
            ends[first_step] = ends.get(first_step, 0) | bit[path[-1]]
        return tuple(ends.items()), board.grid.mask(place for path in paths for place in path)

    return retreat_ends


class Plan(NamedTuple):
    situation: Situation
    placements: dict[Piece, Placement]
    ground: Mask
    air: Mask

    @classmethod
    def standing_still(cls, situation: Situation) -> "Plan":
        forces, side = situation.position.forces, situation.position.side
        return cls(situation, situation.starts, forces.held(side, False), forces.held(side, True))

    def held(self, flying: bool) -> Mask:
        return self.air if flying else self.ground

    def holder(self, placement: Placement) -> Piece | None:
        """Who has that place, or that seat on a mount."""
        if placement.mount:
            return next((piece for piece, other in self.placements.items() if other.mount is placement.mount), None)
        if self.held(placement.flying) & self.situation.bit[placement.hex]:
            return next(piece for piece, other in self.placements.items() if other == placement)
        return None

    def room_for(self, piece: Piece, flying: bool) -> Mask:
        """The hexes of a layer that no friend has."""
        now = self.placements[piece]
        return ~self.held(flying) | (self.situation.bit[now.hex] if now.flying == flying and not now.mount else 0)

    def with_piece(self, piece: Piece, placement: Placement) -> "Plan":
        """For a placement that nobody else holds. A rider goes wherever its mount does."""
        placements, held, bit = self.placements.copy(), [self.ground, self.air], self.situation.bit
        old = placements[piece]
        if not old.mount:
            held[old.flying] &= ~bit[old.hex]
        if placement.mount:
            placement = placements[placement.mount]._replace(mount=placement.mount)
        else:
            held[placement.flying] |= bit[placement.hex]
        placements[piece] = placement
        if piece.creature.carries and (rider := self.holder(seat := placement._replace(mount=piece))):
            placements[rider] = seat
        return Plan(self.situation, placements, *held)

    def position(self) -> Position:
        """With every piece at its placement."""
        riders = {placement.mount: piece.unit.id for piece, placement in self.placements.items()}
        units = (placed_unit(piece, at)._replace(rider=riders.get(piece)) for piece, at in self.placements.items())
        now = self.situation.position
        return now._replace(forces=now.forces.changed(*units))

    def is_deadlocked(self, piece: Piece) -> bool:
        """Whether it is in a circle of pieces that each wait for the next to leave its hex (M5)."""
        if self.placements[piece] not in self.situation.starts.values():
            return False
        leaving = {start: other for other, start in self.situation.starts.items() if self.placements[other] != start}
        waiting = leaving.get(self.placements[piece])
        while waiting and waiting is not piece:
            waiting = leaving.pop(self.placements[waiting], None)
        return waiting is piece
