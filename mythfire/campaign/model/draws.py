"""A campaign's dice, which have any number of faces."""

from collections.abc import Callable
from hashlib import sha256

Draw = Callable[[int], int]
"""Rolls one die of so many faces."""


def nth_draw(seed: int | None, n: int, faces: int) -> int:
    """Counted from 1."""
    return int.from_bytes(sha256(f"{seed or 0}:{n}".encode()).digest(), "big") % faces + 1
