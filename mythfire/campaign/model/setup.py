"""What is settled before a campaign's first order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from mythfire.battle.model.setup import Player, Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Vocation
from mythfire.campaign.model.theatre import Theatre
from mythfire.common.frozen import freeze_mappings

WAR_RULES_VERSION = 1
"""Rises when a release changes what a campaign's order does."""

DEFAULT_YEARS = 10


class WarPhase(StrEnum):
    COUNCIL = "council"
    OPERATIONS = "operations"
    WINTER = "winter"
    OVER = "over"


class Stakes(NamedTuple):
    """In hundredths."""

    old: int = 0
    west: int = 0
    east: int = 0

    def of(self, side: Side) -> int:
        return self.west if side is Side.WEST else self.east

    def added(self, side: Side, hundredths: int) -> "Stakes":
        old, west, east = self
        return Stakes(old, west + hundredths, east) if side is Side.WEST else Stakes(old, west, east + hundredths)

    def controller(self, on_a_tie: Side | None) -> Side | None:
        """I6. The old order's control is nobody's."""
        greatest = max(self)
        return (None, Side.WEST, Side.EAST)[self.index(greatest)] if self.count(greatest) == 1 else on_a_tie

    @property
    def share(self) -> int:
        """The greatest stake's, in whole percent rounded down."""
        return 100 * max(self) // (sum(self) or 1)


class StateStanding(NamedTuple):
    treasury: int
    will: int
    rate: int
    resentment: int = 0
    revenue: int = 0
    """What E1 to E3 last gave it."""
    at_peace: bool = False


@dataclass(frozen=True)
class SideStart:
    vocation: Vocation = Vocation.POLITICIAN
    influence: int = 0
    renown: int = 0
    dead: tuple[str, ...] = ()


@dataclass(frozen=True)
class WarSetup:
    theatre: Theatre
    tables: Tables
    players: Mapping[Side, Player]
    sides: Mapping[Side, SideStart]
    states: Mapping[str, StateStanding]
    title: str = ""
    briefing: str = ""
    years: int = DEFAULT_YEARS
    """The last year."""
    year: int = 1
    phase: WarPhase = WarPhase.COUNCIL
    holders: Mapping[str, Side | None] = field(default_factory=dict)
    """Where they differ from the theatre's."""
    ravaged: tuple[str, ...] = ()
    hosts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    fleets: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each space, the ships of each owner."""
    stakes: Mapping[str, Stakes] = field(default_factory=dict)
    manpower: Mapping[str, float] = field(default_factory=dict)
    seed: int | None = None
    """Without one, the window draws fresh dice, and all else plays with seed 0."""
    rules: int = WAR_RULES_VERSION
    guided: bool = False
    """Whether a guide explains the first year. No rule asks."""

    def __post_init__(self) -> None:
        freeze_mappings(self, "players", "sides", "states", "holders", "hosts", "fleets", "stakes", "manpower")

    @property
    def seats(self) -> dict[Side, Seat]:
        return {side: player.seat for side, player in self.players.items()}

    @property
    def has_a_computer(self) -> bool:
        return any(player.is_computer for player in self.players.values())

    def name_of(self, side: Side) -> str:
        return self.players[side].name

    def seated(self, seats: Mapping[Side, Seat]) -> "WarSetup":
        players = {side: replace(player, seat=seats.get(side, player.seat)) for side, player in self.players.items()}
        return replace(self, players=players)

    def with_vocations(self, vocations: Mapping[Side, Vocation]) -> "WarSetup":
        sides = {side: replace(was, vocation=vocations.get(side, was.vocation)) for side, was in self.sides.items()}
        return replace(self, sides=sides)
