"""What an order set off, for the chronicle to word and the map to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import CouncilOrder, March
from mythfire.campaign.model.position import Encounter, Party, WarOutcome
from mythfire.campaign.model.troops import Troop


class LedgerLine(NamedTuple):
    """One term of a sum, which can be asked why."""

    label: str
    amount: int
    why: str = ""
    spaces: tuple[str, ...] = ()
    """Where to look on the map."""
    rule: str = ""
    """If it is not that of the whole sum."""


def total(lines: "Ledger") -> int:
    return sum(line.amount for line in lines)


Ledger = tuple[LedgerLine, ...]


@dataclass(frozen=True, slots=True)
class CouncilRevealed:
    orders: Mapping[Side, tuple[CouncilOrder, ...]]


@dataclass(frozen=True, slots=True)
class AssassinationTried:
    side: Side
    die: int
    succeeded: bool
    gain: int
    renown_lost: int


@dataclass(frozen=True, slots=True)
class WorksGuarded:
    side: Side
    space: str
    guard: int


@dataclass(frozen=True, slots=True)
class WorksRepaired:
    side: Side
    space: str


@dataclass(frozen=True, slots=True)
class SabotageTried:
    side: Side
    space: str
    die: int
    succeeded: bool
    gain: int


@dataclass(frozen=True, slots=True)
class ControlChanged:
    space: str
    was: Side | None
    now: Side | None


@dataclass(frozen=True, slots=True)
class AreaJoined:
    area: str
    side: Side
    was_attacked: bool


class Grievance(Enum):
    SWAY = auto()  # I7
    RATE = auto()  # E4
    RESENTMENT = auto()  # E7


@dataclass(frozen=True, slots=True)
class TributaryRebelled:
    area: str
    state: str
    cause: Grievance


@dataclass(frozen=True, slots=True)
class IncomeGained:
    side: Side
    lines: Ledger
    upkeep: int


@dataclass(frozen=True, slots=True)
class InvestmentsReturned:
    side: Side
    returns: tuple[int, ...]
    """Of those before any seizure."""
    was_seized: bool
    handed_back: int


@dataclass(frozen=True, slots=True)
class SidePassed:
    side: Side


@dataclass(frozen=True, slots=True)
class MarchBegan:
    side: Side
    order: March
    party: Party
    cost: int


@dataclass(frozen=True, slots=True)
class Ravaged:
    space: str


@dataclass(frozen=True, slots=True)
class FleetAllowed:
    side: Side


@dataclass(frozen=True, slots=True)
class SeaBattleFought:
    space: str
    mover: Side
    ships: Mapping[Side, int]
    dice: Mapping[Side, int]
    totals: Mapping[Side, int]
    winner: Side | None


@dataclass(frozen=True, slots=True)
class HostWithdrew:
    side: Side
    space: str
    to: str
    """The space itself, behind its walls."""
    is_shameful: bool
    """Whether it is a success for the enemy (F1)."""


@dataclass(frozen=True, slots=True)
class HostStood:
    encounter: Encounter


@dataclass(frozen=True, slots=True)
class BattleDecided:
    encounter: Encounter
    winner: Side | None


@dataclass(frozen=True, slots=True)
class SiegeLaid:
    side: Side
    space: str
    die: int
    modifiers: Ledger
    succeeded: bool


@dataclass(frozen=True, slots=True)
class SpaceTaken:
    side: Side
    space: str


@dataclass(frozen=True, slots=True)
class MarchEnded:
    side: Side
    order: March
    has_arrived: bool


@dataclass(frozen=True, slots=True)
class TroopsFled:
    side: Side
    troops: tuple[Troop, ...]
    to: str


class Fate(Enum):
    FELL = auto()
    SANK = auto()
    CAPTURED = auto()
    DISBANDED = auto()


@dataclass(frozen=True, slots=True)
class TroopsLost:
    side: Side
    troops: tuple[Troop, ...]
    fate: Fate


@dataclass(frozen=True, slots=True)
class GeneralDied:
    general: str


@dataclass(frozen=True, slots=True)
class SuccessesCounted:
    successes: Mapping[Side, int]


@dataclass(frozen=True, slots=True)
class WillChanged:
    state: str
    change: LedgerLine
    will: int


@dataclass(frozen=True, slots=True)
class HelotsRose:
    state: str


@dataclass(frozen=True, slots=True)
class StateDeclined:
    state: str


@dataclass(frozen=True, slots=True)
class PeaceMade:
    state: str


@dataclass(frozen=True, slots=True)
class RevenueCollected:
    state: str
    lines: Ledger


@dataclass(frozen=True, slots=True)
class RateMoved:
    state: str
    was: int
    rate: int


@dataclass(frozen=True, slots=True)
class TroopsRaised:
    side: Side | None
    troops: tuple[Troop, ...]
    cost: int
    """Nothing for a levy."""


@dataclass(frozen=True, slots=True)
class HorseOrdered:
    side: Side
    space: str


@dataclass(frozen=True, slots=True)
class ResentmentChanged:
    state: str
    was: int
    resentment: int


@dataclass(frozen=True, slots=True)
class ShipsKept:
    state: str
    ships: int
    cost: int


@dataclass(frozen=True, slots=True)
class GeneralCame:
    general: str
    was_dead: bool


@dataclass(frozen=True, slots=True)
class YearBegan:
    year: int


@dataclass(frozen=True, slots=True)
class WarEnded:
    outcome: WarOutcome


CouncilEvent = (
    CouncilRevealed
    | AssassinationTried
    | WorksGuarded
    | WorksRepaired
    | SabotageTried
    | ControlChanged
    | AreaJoined
    | TributaryRebelled
    | IncomeGained
    | InvestmentsReturned
)
MarchEvent = SidePassed | MarchBegan | Ravaged | FleetAllowed | HostWithdrew | MarchEnded | TroopsFled
FightEvent = SeaBattleFought | HostStood | BattleDecided | SiegeLaid | SpaceTaken | TroopsLost | GeneralDied
FortuneEvent = SuccessesCounted | WillChanged | HelotsRose | StateDeclined | PeaceMade | RevenueCollected | WarEnded
WinterEvent = RateMoved | TroopsRaised | HorseOrdered | ResentmentChanged | ShipsKept | GeneralCame | YearBegan
WarEvent = CouncilEvent | MarchEvent | FightEvent | FortuneEvent | WinterEvent
