"""What a click comes to. The phases work that out, and the screen carries it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mythfire.rules.hexes import Hex
from mythfire.rules.orders import Order
from mythfire.rules.refusal import Refusal
from mythfire.rules.units import Unit


class Pointing(NamedTuple):
    """What is under the pointer."""

    place: Hex | None = None
    unit: Unit | None = None


@dataclass(frozen=True)
class Confirm:
    order: Order
    headline: str
    text: str
    yes: str


@dataclass(frozen=True)
class Either:
    """A click that could mean several things, each with its label."""

    meanings: Sequence[tuple[str, Callable[[], "Intent"]]]


Intent = Order | Refusal | Confirm | Either | None
