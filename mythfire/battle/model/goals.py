"""What a battle is fought for besides destruction (G1 to G4), and the units that come late to it (G5)."""

from dataclasses import dataclass
from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import Hex

LEADER = "leader"
"""Stands for the enemy's leader among the units to slay, since an army that is yet to be bought has no ids."""


@dataclass(frozen=True, kw_only=True)
class _GoalTerms:
    name: str
    side: Side | None = None
    """None leaves it open to both."""
    points: float = 0
    wins: bool = False

    def is_open_to(self, side: Side) -> bool:
        return self.side in (None, side)


@dataclass(frozen=True, kw_only=True)
class HoldGoal(_GoalTerms):
    hexes: tuple[Hex, ...]
    each_turn: bool = False
    held_by: Side | None = None
    """As the battle opens."""


@dataclass(frozen=True, kw_only=True)
class SlayGoal(_GoalTerms):
    units: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ExitGoal(_GoalTerms):
    hexes: tuple[Hex, ...]
    units: tuple[str, ...] = ()
    """With none, any unit may leave, and scores its cost."""


Goal = HoldGoal | SlayGoal | ExitGoal


@dataclass(frozen=True)
class Arrival:
    side: Side
    turn: int
    units: tuple[Unit, ...]
    """Their hexes mean nothing."""
    at: tuple[Hex, ...] = ()
    """With none, the side's own edge."""


class GoalProgress(NamedTuple):
    """How the goals and the arrivals stand."""

    claims: tuple[Side | None, ...] = ()
    """For each goal, who holds it or has met it."""
    earned: tuple[float, float] = (0, 0)
    """The goals' points so far, West's and East's."""
    departed: tuple[Unit, ...] = ()
    to_come: tuple[Unit, ...] = ()

    def claimed(self, at: int, side: Side) -> "GoalProgress":
        return self._replace(claims=(*self.claims[:at], side, *self.claims[at + 1 :]))

    def with_points_added(self, side: Side, points: float) -> "GoalProgress":
        west, east = self.earned
        return self._replace(earned=(west + points, east) if side is Side.WEST else (west, east + points))
