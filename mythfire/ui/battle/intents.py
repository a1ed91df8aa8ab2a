"""What a click comes to. The phases work that out, and the screen carries it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mythfire.battle.model.orders import Order
from mythfire.battle.model.refusal import Refusal


@dataclass(frozen=True)
class Confirm:
    order: Order
    headline: str
    text: str
    yes: str
    is_reminder: bool = False
    """It only points out something left undone, so the settings can turn it off."""


@dataclass(frozen=True)
class Either:
    """A click that could mean several things, each with its label."""

    meanings: Sequence[tuple[str, Callable[[], "Intent"]]]


Intent = Order | Refusal | Confirm | Either | None
