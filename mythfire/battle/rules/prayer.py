"""Divine intervention (S2)."""

from collections.abc import Sequence

from mythfire.battle.model.orders import Prayer
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.sides import Side


def why_not_pray(position: Position, side: Side) -> Refusal | None:
    if side in position.prayed:
        return Refusal("S2", "The gods answer a side only once in a battle.")
    if not any(unit.creature.is_hero for unit in position.forces.of(side)):
        return Refusal("S2", "Only a side with a living Hero can call on the gods.")
    return None


def named_roll(position: Position, rolls: Sequence[Roll], prayer: Prayer) -> int | Refusal:
    """Which of an attack's rolls the prayer stands for."""
    if refusal := why_not_pray(position, position.side):
        return refusal
    for index, roll in enumerate(rolls):
        if prayer.on is None or (roll.is_extra and roll.targets[0].id == prayer.on):
            return Refusal("S2", "The gods stay out of a fight between Heroes.") if roll.is_duel else index
    return Refusal("S2", f"This attack makes no extra roll against {prayer.on}.")
