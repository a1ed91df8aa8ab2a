"""Armies and their limits (A1, A2)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Creature
from mythfire.common.words import counted, number, with_article

POINTS_STEP = 10


@dataclass(frozen=True)
class Army:
    name: str
    points: int
    creatures: tuple[Creature, ...]
    """One entry for each unit."""


def cost_of(creatures: Iterable[Creature]) -> float:
    return sum(creature.cost for creature in creatures)


def fliers_among(creatures: Iterable[Creature]) -> int:
    return sum(creature.fly > 0 for creature in creatures)


def why_not_afford(army: Army, creature: Creature) -> Refusal | None:
    lacking = cost_of(army.creatures) + creature.cost - army.points
    if lacking <= 0:
        return None
    return Refusal("A1", f"You are {counted(lacking, 'point')} short of {with_article(creature.name)}.")


def why_too_many_fliers(creatures: Sequence[Creature]) -> Refusal | None:
    fliers = fliers_among(creatures)
    others = len(creatures) - fliers
    if fliers <= others:
        return None
    remedy = f"Add {counted(fliers - others, 'unit')} that cannot fly, or drop {counted(fliers - others, 'flier')}."
    return Refusal("A2", f"Fliers may not outnumber the rest: {counted(fliers, 'flier')} against {others}. {remedy}")


def army_faults(army: Army) -> list[Refusal]:
    faults = []
    if not army.creatures:
        faults.append(Refusal("A1", "An army needs at least one unit."))
    if (cost := cost_of(army.creatures)) > army.points:
        faults.append(Refusal("A1", f"The army costs {number(cost)} points, and may cost {army.points}."))
    if refusal := why_too_many_fliers(army.creatures):
        faults.append(refusal)
    return faults
