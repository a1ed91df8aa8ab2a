"""A moment of a battle. Positions never change; an order makes a new one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from mythfire.battle.model.board import Board
from mythfire.battle.model.goals import GoalProgress, HoldGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Weapon
from mythfire.battle.model.units import Forces, Unit
from mythfire.geometry.hexes import Hex


class Phase(StrEnum):
    MOVEMENT = "movement"
    COMBAT = "combat"
    REPLACEMENT = "replacement"
    OVER = "over"


class Victory(StrEnum):
    MAJOR = "major"
    MINOR = "minor"
    DRAW = "draw"


class Ending(StrEnum):
    DESTRUCTION = "destruction"  # V1
    RESIGNATION = "resignation"  # V1
    STALEMATE = "stalemate"  # V2
    LAST_TURN = "last turn"  # V3
    QUIET = "quiet turns"  # V3
    TRUCE = "truce"  # V3
    GOAL = "goal"  # G1
    DEPARTURE = "departure"  # G4
    BREAKING = "breaking"  # G6


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Side | None
    kind: Victory
    cause: Ending


class WeaponUse(NamedTuple):
    """A use of a weapon in this phase."""

    unit: str
    weapon: Weapon
    heads: int
    hexes: frozenset[Hex]


class DoneInPhase(NamedTuple):
    """What has been used up in this phase."""

    moved: frozenset[str] = frozenset()
    rally_rolled: frozenset[str] = frozenset()
    rallied: frozenset[str] = frozenset()
    weapon_uses: tuple[WeaponUse, ...] = ()
    attacked: frozenset[str] = frozenset()


_NOTHING_DONE = DoneInPhase()
_NO_GOALS = GoalProgress()


class PendingFall(NamedTuple):
    """C9: a rider whose mount is gone, and who has yet to reach the ground."""

    unit: str


class PendingRetreat(NamedTuple):
    """R2: a retreat that has yet to be made."""

    unit: str
    """Of a pair, the mount."""
    steps: int
    away_from: tuple[Hex, ...]
    struck: tuple[str, ...]
    """Whichever of rider and mount got a retreat result, and dies if there is no way out."""


class Position(NamedTuple):
    setup: Setup
    forces: Forces
    first: Side
    side: Side
    turn: int = 1
    phase: Phase = Phase.MOVEMENT
    done: DoneInPhase = _NOTHING_DONE
    pending: tuple[PendingFall | PendingRetreat, ...] = ()
    """What is left of the last attack, in R1's order. The first of them waits for its owner's choice."""
    savings: tuple[float, float] = (0, 0)
    prayed: frozenset[Side] = frozenset()
    fallen: tuple[Unit, ...] = ()
    last_loss_turn: int = 0
    outcome: Outcome | None = None
    progress: GoalProgress = _NO_GOALS

    @classmethod
    def opening(cls, setup: Setup) -> "Position":
        setup = setup.with_first_settled()
        first = setup.first or Side.WEST
        progress = GoalProgress(
            claims=tuple(goal.held_by if isinstance(goal, HoldGoal) else None for goal in setup.goals),
            to_come=tuple(unit for arrival in setup.arrivals for unit in arrival.units),
        )
        return cls(setup, Forces.on(setup.board.grid, setup.units), first=first, side=first, progress=progress)

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def chooser(self) -> Side:
        """Who gives the next order: the side to act, or the owner of a unit that waits (R4)."""
        return self.forces[self.pending[0].unit].side if self.pending else self.side

    def after(self, forces: Forces, done: DoneInPhase) -> "Position":
        """Most orders change only these two."""
        setup, _, first, side, turn, phase, _, *rest = self
        return _position_of((setup, forces, first, side, turn, phase, done, *rest))

    def in_phase(self, turn: int, phase: Phase, side: Side) -> "Position":
        """At its start, with nothing done yet."""
        setup, forces, first, _, _, _, _, *rest = self
        return _position_of((setup, forces, first, side, turn, phase, _NOTHING_DONE, *rest))

    def saved_points(self, side: Side) -> float:
        return self.savings[side is Side.EAST]

    def with_points_added(self, side: Side, points: float) -> "Position":
        west, east = self.savings
        return self._replace(savings=(west + points, east) if side is Side.WEST else (west, east + points))

    def ever_fielded(self) -> list[Unit]:
        return [*self.forces, *self.fallen, *self.progress.departed]

    def all_units(self) -> list[Unit]:
        """Those that have been on the board, and those still to come."""
        return [*self.ever_fielded(), *self.progress.to_come]


_position_of: Callable[[tuple[object, ...]], Position] = partial(tuple.__new__, Position)
"""From all its fields in order. Every order makes a position, and `_replace` is several times slower."""
