"""Dice and seeds that nobody can foresee."""

import secrets

from mythfire.battle.model.dice import FACES


def fresh_dice(count: int) -> tuple[int, ...]:
    """Each is drawn from the system's randomness as it is rolled."""
    return tuple(FACES[secrets.randbelow(len(FACES))] for _ in range(count))


def new_seed() -> int:
    return secrets.randbelow(10**9)
