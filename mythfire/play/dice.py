"""Dice and seeds that nobody can foresee."""

import secrets

from mythfire.battle.model.dice import FACES


def fresh_draw(faces: int) -> int:
    """Drawn from the system's randomness as it is rolled."""
    return secrets.randbelow(faces) + 1


def fresh_dice(count: int) -> tuple[int, ...]:
    return tuple(fresh_draw(len(FACES)) for _ in range(count))


def new_seed() -> int:
    return secrets.randbelow(10**9)
