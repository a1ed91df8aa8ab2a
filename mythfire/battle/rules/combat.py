"""An attack, from the order to its results."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from mythfire.battle.model.events import Change, Rolled
from mythfire.battle.model.orders import Attack
from mythfire.battle.model.position import Position, WeaponUse
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import Roll
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.prayer import named_roll
from mythfire.battle.rules.retreats import apply_effects
from mythfire.battle.rules.targeting import AttackPart, attack_part_of, why_not_attack


class CheckedAttack(NamedTuple):
    """A legal attack that waits for its dice."""

    parts: tuple[AttackPart, ...]
    rolls: tuple[Roll, ...]
    named: Mapping[int, int]
    """The face that the gods give, by the index of its roll."""

    @property
    def dice_needed(self) -> int:
        return sum(roll.keep.dice for index, roll in enumerate(self.rolls) if index not in self.named)


def check_attack(position: Position, order: Attack) -> CheckedAttack | Refusal:
    """For an order whose units are all on the board."""
    forces = position.forces
    parts = []
    for attacker in order.attackers:
        part = attack_part_of(forces[attacker.unit], attacker)
        if isinstance(part, Refusal):
            return part
        parts.append(part)
    targets = [forces[target] for target in order.targets]
    if refusal := why_not_attack(position, parts, targets):
        return refusal
    rolls = rolls_of(position, parts, targets)
    if order.prayer is None:
        return CheckedAttack(tuple(parts), rolls, {})
    index = named_roll(position, rolls, order.prayer)
    return index if isinstance(index, Refusal) else CheckedAttack(tuple(parts), rolls, {index: order.prayer.face})


def attack(position: Position, plan: CheckedAttack, dice: tuple[int, ...]) -> Change:
    targets = plan.rolls[0].targets
    hexes = frozenset(target.hex for target in targets)
    done = position.done._replace(
        weapon_uses=position.done.weapon_uses
        + tuple(WeaponUse(part.unit.id, part.weapon, part.heads, hexes) for part in plan.parts),
        attacked=position.done.attacked | {target.id for target in targets},
    )
    rolled = tuple(_rolled(plan, dice))
    effects = [effect for event in rolled for effect in event.roll.effects(event.face)]
    spent = Change(position._replace(done=done), rolled)
    return spent.then(apply_effects(spent.position, effects))


def _rolled(plan: CheckedAttack, dice: tuple[int, ...]) -> Iterator[Rolled]:
    left = iter(dice)
    for index, roll in enumerate(plan.rolls):
        if index in plan.named:
            yield Rolled(roll, (), plan.named[index])
        else:
            thrown = tuple(islice(left, roll.keep.dice))
            yield Rolled(roll, thrown, roll.keep.face(thrown))
