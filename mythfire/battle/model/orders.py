"""Everything that a player can do. An order prints as the notation that `notation.parse_order` reads."""

from dataclasses import dataclass

from mythfire.battle.model.sides import Side
from mythfire.common.frozen import fast_frozen_dataclass
from mythfire.geometry.hexes import Hex, hex_name


@fast_frozen_dataclass
class Move:
    unit: str
    to: Hex
    flying: bool = False

    def __str__(self) -> str:
        return f"{'fly' if self.flying else 'walk'} {self.unit} {hex_name(self.to)}"


@dataclass(frozen=True, slots=True)
class Prayer:
    face: int
    on: str | None = None
    """The unit whose extra roll is named, or None for the order's own roll."""

    def __str__(self) -> str:
        return f"pray {self.face}" + (f" on {self.on}" if self.on else "")


@fast_frozen_dataclass
class Rally:
    unit: str
    prayer: Prayer | None = None
    rolls: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"rally {self.unit}{_luck(self.prayer, self.rolls)}"


@dataclass(frozen=True, slots=True)
class Attacker:
    unit: str
    weapon: str = ""
    count: int = 1

    def __str__(self) -> str:
        return self.unit + (f".{self.weapon}" if self.weapon else "") + (f"*{self.count}" if self.count > 1 else "")


@fast_frozen_dataclass
class Attack:
    targets: tuple[str, ...]
    attackers: tuple[Attacker, ...]
    prayer: Prayer | None = None
    rolls: tuple[int, ...] = ()

    def __str__(self) -> str:
        attackers = " ".join(map(str, self.attackers))
        return f"attack {' '.join(self.targets)} with {attackers}{_luck(self.prayer, self.rolls)}"


@dataclass(frozen=True, slots=True)
class Retreat:
    unit: str
    to: Hex

    def __str__(self) -> str:
        return f"retreat {self.unit} {hex_name(self.to)}"


@dataclass(frozen=True, slots=True)
class Buy:
    kind: str
    at: Hex

    def __str__(self) -> str:
        return f"buy {self.kind} {hex_name(self.at)}"


@dataclass(frozen=True, slots=True)
class Enter:
    unit: str
    at: Hex

    def __str__(self) -> str:
        return f"enter {self.unit} {hex_name(self.at)}"


@dataclass(frozen=True, slots=True)
class Exit:
    unit: str

    def __str__(self) -> str:
        return f"exit {self.unit}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Resign:
    side: Side

    def __str__(self) -> str:
        return f"resign {self.side}"


@dataclass(frozen=True, slots=True)
class Truce:
    def __str__(self) -> str:
        return "truce"


Order = Move | Rally | Attack | Retreat | Buy | Enter | Exit | End | Resign | Truce
_WITH_DICE = Rally, Attack


def dice_of(order: Order) -> tuple[int, ...]:
    return order.rolls if isinstance(order, _WITH_DICE) else ()


def _luck(prayer: Prayer | None, rolls: tuple[int, ...]) -> str:
    return (f" {prayer}" if prayer else "") + (f" rolls {' '.join(map(str, rolls))}" if rolls else "")
