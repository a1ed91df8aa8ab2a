"""The creatures and ships of a war, and where they are."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from mythfire.common.frozen import FrozenDict

SHIP = "ship"


class Troop(NamedTuple):
    """A unit of the campaign. It belongs to whoever holds its space (Y1)."""

    kind: str
    number: int
    space: str
    points: float = 0
    owner: str = ""
    """Of a ship: a state, or an area with a navy."""

    @property
    def id(self) -> str:
        return f"{self.kind}{self.number}"

    @property
    def is_ship(self) -> bool:
        return self.kind == SHIP


def points_of(troops: Iterable[Troop]) -> float:
    return sum(troop.points for troop in troops)


class Troops:
    """Never changed, so what it works out is kept for as long as no unit moves."""

    def __init__(self, by_id: Mapping[str, Troop] | None = None, numbered: Mapping[str, int] | None = None) -> None:
        self.by_id: Mapping[str, Troop] = FrozenDict(by_id or {})
        self._numbered = numbered or {}
        """The last number given to each kind. None is used again."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Troops) and (self.by_id, self._numbered) == (other.by_id, other._numbered)

    def __hash__(self) -> int:
        return len(self.by_id)

    def __iter__(self) -> Iterator[Troop]:
        return iter(self.by_id.values())

    def __len__(self) -> int:
        return len(self.by_id)

    def __getitem__(self, troop_id: str) -> Troop:
        return self.by_id[troop_id]

    @cached_property
    def hosts(self) -> Mapping[str, tuple[Troop, ...]]:
        """For each space that has creatures."""
        return _by_space(troop for troop in self if troop.kind != SHIP)

    @cached_property
    def fleets(self) -> Mapping[str, tuple[Troop, ...]]:
        """For each space that has ships."""
        return _by_space(troop for troop in self if troop.kind == SHIP)

    def host(self, space: str) -> tuple[Troop, ...]:
        return self.hosts.get(space, ())

    def fleet(self, space: str) -> tuple[Troop, ...]:
        return self.fleets.get(space, ())

    def points(self, space: str) -> float:
        return points_of(self.host(space))

    def ships_of(self, owner: str) -> list[Troop]:
        """Lowest number first."""
        return [troop for troop in self if troop.owner == owner]

    def with_new(self, kind: str, space: str, points: float = 0, owner: str = "") -> tuple["Troops", Troop]:
        troop = Troop(kind, self._numbered.get(kind, 0) + 1, space, points, owner)
        return Troops({**self.by_id, troop.id: troop}, {**self._numbered, kind: troop.number}), troop

    def moved(self, troops: Iterable[Troop], space: str) -> "Troops":
        return Troops({**self.by_id, **{troop.id: troop._replace(space=space) for troop in troops}}, self._numbered)

    def without(self, troops: Iterable[Troop]) -> "Troops":
        left = dict(self.by_id)
        for troop in troops:
            del left[troop.id]
        return Troops(left, self._numbered)


def _by_space(troops: Iterable[Troop]) -> Mapping[str, tuple[Troop, ...]]:
    found: dict[str, list[Troop]] = {}
    for troop in troops:
        found.setdefault(troop.space, []).append(troop)
    return FrozenDict({space: tuple(here) for space, here in found.items()})
