"""What a screen asks the chart to show besides the position, and what a click on it meant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mythfire.battle.model.sides import Side


class Lens(StrEnum):
    PEOPLE = "people"
    WAR = "war"
    TRADE = "trade"


class Feature(StrEnum):
    PLACE = "place"
    HOST = "host"
    FLEET = "fleet"


class ChartTarget(NamedTuple):
    space: str
    feature: Feature = Feature.PLACE


class Journey(NamedTuple):
    """A march's path, as an arrow."""

    side: Side
    path: tuple[str, ...]
    by_sea: bool
    progress: float | None = None
    """From 0 to 1, where a piece is to be shown on its way."""
    kind: str = ""
    """That piece's creature. Without one it is a ship."""


class Tag(NamedTuple):
    """A few words on a plate beside a space."""

    text: str
    side: Side | None = None


@dataclass(frozen=True)
class ChartMarks:
    lens: Lens = Lens.WAR
    zones_of: Side | None = None
    """Whose zones the war lens shows. None shows both sides'."""
    chosen: ChartTarget | None = None
    reach: frozenset[str] = frozenset()
    """Where a click would now do something. The other places are dimmed a little."""
    lit: frozenset[str] = frozenset()
    """What a line of a panel is about."""
    threatened: frozenset[str] = frozenset()
    """What a march would ravage, and where it could be intercepted."""
    journeys: tuple[Journey, ...] = ()
    tags: Mapping[str, tuple[Tag, ...]] = field(default_factory=dict)
