"""The orders of a campaign. Each prints as it is written in a file, without its draws."""

from dataclasses import dataclass
from enum import StrEnum

from mythfire.battle.model.orders import End, Resign
from mythfire.battle.model.sides import Side


@dataclass(frozen=True, slots=True)
class Sway:
    space: str
    influence: int

    def __str__(self) -> str:
        return f"sway {self.space} {self.influence}"


class Deed(StrEnum):
    SEARCH = "search"
    EXTORT = "extort"
    GUARD = "guard"
    REPAIR = "repair"
    SABOTAGE = "sabotage"
    INVEST = "invest"
    ASSASSINATE = "assassinate"


@dataclass(frozen=True, slots=True)
class Scheme:
    """Any order of the council but a sway."""

    deed: Deed
    space: str = ""

    def __str__(self) -> str:
        return f"{self.deed} {self.space}".strip()


@dataclass(frozen=True, slots=True)
class March:
    general: str
    path: tuple[str, ...]
    units: tuple[str, ...]

    @property
    def goal(self) -> str:
        return self.path[-1]

    def __str__(self) -> str:
        return " ".join(("march", self.general, *self.path, "with", *self.units))


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Allow:
    def __str__(self) -> str:
        return "allow"


@dataclass(frozen=True, slots=True)
class Intercept:
    space: str

    def __str__(self) -> str:
        return f"intercept {self.space}"


@dataclass(frozen=True, slots=True)
class Stand:
    general: str = ""

    def __str__(self) -> str:
        return f"stand {self.general}".strip()


@dataclass(frozen=True, slots=True)
class Withdraw:
    def __str__(self) -> str:
        return "withdraw"


@dataclass(frozen=True, slots=True)
class Report:
    """The result of a battle."""

    winner: Side | None
    fallen: tuple[str, ...] = ()
    """Units and generals."""

    def __str__(self) -> str:
        return " ".join(("result", self.winner or "draw", *(("fallen", *self.fallen) if self.fallen else ())))


@dataclass(frozen=True, slots=True)
class SetRate:
    state: str
    rate: int

    def __str__(self) -> str:
        return f"rate {self.state} {self.rate}"


@dataclass(frozen=True, slots=True)
class Build:
    state: str
    area: str = ""

    def __str__(self) -> str:
        return f"build {self.state}" + (f" for {self.area}" if self.area else "")


@dataclass(frozen=True, slots=True)
class Scrap:
    ship: str

    def __str__(self) -> str:
        return f"scrap {self.ship}"


@dataclass(frozen=True, slots=True)
class Recruit:
    kind: str
    city: str
    to_capital: bool = False

    def __str__(self) -> str:
        return f"recruit {self.kind} {self.city}" + (" to capital" if self.to_capital else "")


@dataclass(frozen=True, slots=True)
class Horse:
    space: str

    def __str__(self) -> str:
        return f"horse {self.space}"


CouncilOrder = Sway | Scheme
WinterOrder = SetRate | Build | Scrap | Recruit | Horse
WarOrder = CouncilOrder | March | Pass | Allow | Intercept | Stand | Withdraw | Report | WinterOrder | End | Resign
