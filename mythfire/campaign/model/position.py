"""A moment of a war. Positions never change; an order makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mythfire.battle.model.position import Victory
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Aptitudes, Numbers
from mythfire.campaign.model.orders import CouncilOrder, March
from mythfire.campaign.model.setup import Stakes, StateStanding, WarPhase, WarSetup
from mythfire.campaign.model.theatre import General, Theatre
from mythfire.campaign.model.troops import Troop, Troops, points_of
from mythfire.common.frozen import FrozenDict


class Waiting(StrEnum):
    INTERCEPTION = "interception"
    DEFENSE = "defense"
    BATTLE = "battle"


class Readiness(StrEnum):
    READY = "ready"
    USED = "used"
    DEAD = "dead"
    LATE = "late"


class WarEnding(StrEnum):
    WILL = "will"  # F5
    LAST_YEAR = "last year"  # F5
    CAPITAL = "capital"  # Y6
    RESIGNATION = "resignation"  # Y5


@dataclass(frozen=True, slots=True)
class WarOutcome:
    winner: Side | None
    kind: Victory
    cause: WarEnding


class People(NamedTuple):
    """Of one city."""

    stakes: Stakes
    controller: Side | None
    manpower: float = 0


class SideStanding(NamedTuple):
    influence: int
    renown: int
    deaths: int
    """Of its generals, in all."""
    dominant: bool = True
    council: tuple[CouncilOrder, ...] = ()
    """Secret until both sides have ended."""
    successes: int = 0
    has_taken_fortress: bool = False


class MarchUnderWay(NamedTuple):
    """One that waits for an answer or a battle. Its units are still where they stood."""

    order: March
    side: Side
    waiting: Waiting | None = None
    defender: str = ""
    """The general under whom the host stands."""
    has_ravaged_goal: bool = False
    """False if the goal was ravaged already."""


class DoneInWinter(NamedTuple):
    rates: frozenset[str] = frozenset()
    builders: tuple[str, ...] = ()
    """A state for each ship that it has built."""
    new_ships: frozenset[str] = frozenset()
    horse: frozenset[tuple[Side, str]] = frozenset()


class WarPosition(NamedTuple):
    setup: WarSetup
    year: int
    phase: WarPhase
    side: Side
    """Who gives the next order. During a battle, the mover."""
    sides: Mapping[Side, SideStanding]
    states: Mapping[str, StateStanding]
    generals: Mapping[str, Readiness]
    holders: Mapping[str, Side | None]
    people: Mapping[str, People]
    troops: Troops
    ravaged: frozenset[str] = frozenset()
    guards: Mapping[str, int] = FrozenDict()
    """For the works that have one."""
    sabotaged: frozenset[str] = frozenset()
    marched: frozenset[str] = frozenset()
    has_passed: bool = False
    march: MarchUnderWay | None = None
    winter: DoneInWinter = DoneInWinter()
    outcome: WarOutcome | None = None

    @property
    def theatre(self) -> Theatre:
        return self.setup.theatre

    @property
    def numbers(self) -> Numbers:
        return self.setup.theatre.numbers

    @property
    def waiting(self) -> Waiting | None:
        return self.march.waiting if self.march else None

    def aptitudes(self, side: Side) -> Aptitudes:
        return self.numbers.vocations[self.setup.sides[side].vocation]

    def will(self, side: Side) -> int:
        """Its leading state's."""
        return self.states[self.theatre.leader(side).name].will

    def rank(self, side: Side) -> int:
        """I1."""
        return min(1 + self.sides[side].renown // self.numbers.renown_a_rank, self.numbers.highest_rank)

    def generals_of(self, side: Side, *readiness: Readiness) -> list[General]:
        generals = self.theatre.generals.values()
        return [each for each in generals if each.side is side and self.generals[each.name] in readiness]

    def has_host(self, side: Side, space: str) -> bool:
        return self.holders[space] is side and space in self.troops.hosts

    def troops_of(self, side: Side | None) -> list[Troop]:
        return [troop for troop in self.troops if self.holders[troop.space] is side]

    def party(self, march: March) -> "Party":
        """What is left of a march's units."""
        units = [self.troops[unit] for unit in march.units if unit in self.troops.by_id]
        return Party(tuple(u for u in units if not u.is_ship), tuple(u for u in units if u.is_ship))


class Party(NamedTuple):
    creatures: tuple[Troop, ...]
    ships: tuple[Troop, ...]

    @property
    def points(self) -> float:
        return points_of(self.creatures)


@dataclass(frozen=True)
class Encounter:
    """O7: who meets whom, and where. A battle is set up from this alone."""

    space: str
    country: str
    attacker: Side
    hosts: Mapping[Side, tuple[Troop, ...]]
    generals: Mapping[Side, General | None]
