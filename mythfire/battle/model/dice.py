"""Dice that follow from a seed, and how the dice of one roll become a face."""

from collections.abc import Callable
from enum import Enum
from hashlib import sha256

FACES = range(1, 7)

Dice = Callable[[int], tuple[int, ...]]
"""Gives the next so many dice."""


def nth_die(seed: int | None, n: int) -> int:
    """Die 0 picks the first player (A4); the dice of the orders count from 1."""
    return int.from_bytes(sha256(f"{seed or 0}:{n}".encode()).digest(), "big") % 6 + 1


def seeded_dice(seed: int | None, used: int, count: int) -> tuple[int, ...]:
    """The next `count`, once so many have been `used`."""
    return tuple([nth_die(seed, n) for n in range(used + 1, used + count + 1)])


class Keep(Enum):
    """S1: how the dice of one roll become a face."""

    ONLY = "only"
    HIGHER = "higher"
    LOWER = "lower"

    @property
    def dice(self) -> int:
        return 1 if self is Keep.ONLY else 2

    def face(self, thrown: tuple[int, ...]) -> int:
        return min(thrown) if self is Keep.LOWER else max(thrown)
