"""Where a war is fought: its spaces, paths, states and generals (Y1, Y2). Each mapping is in the theatre's order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Group, Numbers, Works
from mythfire.common.frozen import FrozenDict, freeze_mappings


def named(name: str) -> str:
    """A space, area, state or general as a player reads it."""
    return name.replace("-", " ").title()


class PathKind(StrEnum):
    LAND = "land"
    SEA = "sea"
    BOTH = "both"
    PORTAGE = "portage"


@dataclass(frozen=True)
class Space:
    name: str
    area: str
    at: tuple[float, float]
    """Longitude and latitude."""
    country: str
    """The theme of its battles' fields."""
    holder: Side | None = None
    walls: int | None = None
    """None for open country."""
    population: int = 0
    group: Group | None = None
    breeds: tuple[str, ...] = ()
    works: Works | None = None

    @property
    def is_fortress(self) -> bool:
        return self.walls is not None

    @property
    def people_words(self) -> str:
        return f"{self.group}{' class' * (self.group is Group.MIDDLE)}, population {self.population}"


@dataclass(frozen=True)
class TheatreArea:
    name: str
    spaces: tuple[str, ...]
    tributary: str | None = None
    """The state that it pays."""
    serfs: bool = False
    navy: int = 0
    price: int | None = None

    @property
    def seat(self) -> str:
        return self.spaces[0]


@dataclass(frozen=True)
class Trade:
    start: str
    ends: tuple[str, ...]
    pays: int


@dataclass(frozen=True)
class Reserve:
    """Y3: the talents that a state spends only in an emergency."""

    talents: int
    unless_rebels: int | None = None
    unless_lost: tuple[str, ...] = ()


@dataclass(frozen=True)
class State:
    name: str
    side: Side
    home: str
    port: str
    treasury: int = 0
    trade: tuple[Trade, ...] = ()
    reserve: Reserve | None = None
    helots: tuple[str, ...] = ()
    """The areas where enemy hosts make them rise (F3)."""


@dataclass(frozen=True)
class General:
    name: str
    side: Side
    skill: int
    is_late: bool = False


@dataclass(frozen=True)
class Bounty:
    states: tuple[str, ...]
    area: str
    spaces: int
    pays: int
    including: str | None = None
    despite_helots: bool = False


@dataclass(frozen=True)
class Levy:
    space: str
    areas: tuple[str, ...]
    untouched: int
    foot: tuple[str, ...]
    horse: tuple[str, ...]
    uneasy: bool = False
    """Whether other holders' zones touch its spaces too."""


@dataclass(frozen=True)
class Theatre:
    title: str
    states: Mapping[str, State]
    generals: Mapping[str, General]
    seamanship: Mapping[Side, int]
    allegiance: Mapping[tuple[Side, Group], Fraction]
    areas: Mapping[str, TheatreArea]
    spaces: Mapping[str, Space]
    paths: Mapping[PathKind, tuple[tuple[str, ...], ...]]
    """Chains: a path joins every two neighbors in one."""
    networks: tuple[tuple[str, ...], ...] = ()
    bounties: tuple[Bounty, ...] = ()
    levies: Mapping[str, Levy] = field(default_factory=dict)
    numbers: Numbers = field(default_factory=Numbers)

    def __post_init__(self) -> None:
        freeze_mappings(self, "states", "generals", "seamanship", "allegiance", "areas", "spaces", "paths", "levies")

    def __hash__(self) -> int:
        return hash(self.title)

    @cached_property
    def by_land(self) -> Mapping[str, tuple[str, ...]]:
        """For each space, those one land path away."""
        return self._neighbors(PathKind.LAND, PathKind.BOTH)

    @cached_property
    def by_sea(self) -> Mapping[str, tuple[str, ...]]:
        return self._neighbors(PathKind.SEA, PathKind.BOTH)

    @cached_property
    def by_portage(self) -> Mapping[str, tuple[str, ...]]:
        return self._neighbors(PathKind.PORTAGE)

    @cached_property
    def yields(self) -> Mapping[str, int]:
        """For each city, the influence that its people give (I8)."""
        spaces = self.spaces.values()
        return FrozenDict({s.name: s.population * self.numbers.yields[s.group] for s in spaces if s.group})

    @cached_property
    def works(self) -> Mapping[str, Works]:
        return FrozenDict({space.name: space.works for space in self.spaces.values() if space.works})

    @cached_property
    def fortresses(self) -> Mapping[str, tuple[str, ...]]:
        """Of each area."""
        areas = self.areas.values()
        return FrozenDict({a.name: tuple(s for s in a.spaces if self.spaces[s].is_fortress) for a in areas})

    @cached_property
    def states_of(self) -> Mapping[Side, tuple[State, ...]]:
        """The leader first."""
        return FrozenDict({side: tuple(s for s in self.states.values() if s.side is side) for side in Side})

    def leader(self, side: Side) -> State:
        return self.states_of[side][0]

    def capital(self, side: Side) -> str:
        return self.areas[self.leader(side).home].seat

    def area_of(self, space: str) -> TheatreArea:
        return self.areas[self.spaces[space].area]

    def price_of(self, area: TheatreArea) -> int:
        return self.numbers.usual_price if area.price is None else area.price

    def allegiance_in(self, side: Side, city: str) -> Fraction:
        group = self.spaces[city].group
        assert group
        return self.allegiance[side, group]

    def _neighbors(self, *kinds: PathKind) -> Mapping[str, tuple[str, ...]]:
        joined: dict[str, dict[str, None]] = {name: {} for name in self.spaces}
        for chain in (chain for kind in kinds for chain in self.paths.get(kind, ())):
            for one, other in pairwise(chain):
                joined[one][other] = joined[other][one] = None
        return FrozenDict({name: tuple(others) for name, others in joined.items()})
