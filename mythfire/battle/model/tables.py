"""The numbers of the game: creatures, the combat table and terrain."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from mythfire.common.frozen import freeze_mappings


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Trait(StrEnum):
    MAN_TYPE = "man-type"  # S7
    HERO = "hero"  # S1, S2
    SELF_DIRECTED = "self-directed"  # L1
    FIGHTS_MOUNTED = "fights-mounted"  # C1
    WAX_WINGS = "wax-wings"  # M2, L1
    STEADFAST = "steadfast"  # S6


class Result(StrEnum):
    """C7, from worst for the attackers to worst for the targets."""

    AX = "AX"
    AR2 = "AR2"
    AR1 = "AR1"
    NR = "NR"
    DR1 = "DR1"
    DR2 = "DR2"
    DX = "DX"


@dataclass(frozen=True, slots=True)
class Weapon:
    """One of a creature's attacks. The files call it an attack; here that word means the order."""

    strength: float
    name: str = ""
    count: int = 1
    range: tuple[int, int] = (1, 1)
    air: bool = False
    spread: bool = True
    from_air: bool = True
    fire: bool = False
    beyond: int = 0
    fear: bool = False
    sizes: tuple[Size, ...] = tuple(Size)
    spares: tuple[str, ...] = ()
    most_on: Mapping[Size, int] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        freeze_mappings(self, "most_on")

    def most_against(self, size: Size) -> int:
        """S5: how many of these may go at one target."""
        return min(self.count, self.most_on.get(size, self.count))


@dataclass(frozen=True, slots=True)
class Picture:
    content: bytes = field(repr=False)
    """A PNG, or an SVG of plain shapes: one group under a `viewBox`."""

    @property
    def is_png(self) -> bool:
        return self.content.startswith(b"\x89PNG\r\n\x1a\n")


class Likeness(NamedTuple):
    """All that a creature's figure depends on."""

    kind: str
    picture: Picture | None = None


@dataclass(frozen=True)
class Creature:
    kind: str
    cost: float
    size: Size
    defense: int
    attacks: tuple[Weapon, ...] = ()
    walk: int = 0
    fly: int = 0
    leads: int = 0
    traits: frozenset[Trait] = frozenset()
    carries: tuple[str, ...] = ()
    description: str = ""
    picture: Picture | None = None

    def __hash__(self) -> int:
        return hash(self.kind)

    @cached_property
    def name(self) -> str:
        return self.kind.replace("-", " ").title()

    @property
    def likeness(self) -> Likeness:
        return Likeness(self.kind, self.picture)

    def without_looks(self) -> "Creature":
        """Only what the rules read."""
        return replace(self, description="", picture=None) if self.description or self.picture else self

    @cached_property
    def is_hero(self) -> bool:
        return Trait.HERO in self.traits

    @cached_property
    def is_self_directed(self) -> bool:
        return Trait.SELF_DIRECTED in self.traits

    @cached_property
    def has_wax_wings(self) -> bool:
        return Trait.WAX_WINGS in self.traits

    @cached_property
    def longest_range(self) -> int:
        return max((weapon.range[1] for weapon in self.attacks), default=0)

    @property
    def starts_in_air(self) -> bool:
        """A3, for a unit that rides nothing."""
        return not self.walk or (self.fly > 0 and self.has_wax_wings)

    @property
    def attack_points(self) -> float:
        """V2."""
        return sum(weapon.strength * weapon.count for weapon in self.attacks)


@dataclass(frozen=True, slots=True)
class Terrain:
    name: str
    cost: int | None = None
    """To enter on the ground. None is impassable."""
    shift: int = 0
    cover: int = 0


@dataclass(frozen=True)
class Tables:
    creatures: Mapping[str, Creature]
    combat: Mapping[int, tuple[Result, ...]]
    """For each odds column, the results of a die of 1 to 6."""
    terrain: Mapping[str, Terrain]

    def __post_init__(self) -> None:
        freeze_mappings(self, "creatures", "combat", "terrain")

    def __hash__(self) -> int:
        return len(self.creatures)

    def likeness(self, kind: str) -> Likeness:
        return self.creatures[kind].likeness if kind in self.creatures else Likeness(kind)

    @cached_property
    def columns(self) -> tuple[int, ...]:
        return tuple(sorted(self.combat))

    def without_looks(self) -> "Tables":
        """Only what the rules read."""
        return replace(self, creatures={kind: each.without_looks() for kind, each in self.creatures.items()})

    @property
    def picture_bytes(self) -> int:
        return sum(len(creature.picture.content) for creature in self.creatures.values() if creature.picture)

    @cached_property
    def has_fliers(self) -> bool:
        return any(creature.fly for creature in self.creatures.values())
