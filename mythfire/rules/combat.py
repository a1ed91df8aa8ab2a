"""An attack, from the order to its results."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mythfire.rules.aftermath import suffer
from mythfire.rules.events import Change, Rolled
from mythfire.rules.orders import Attack
from mythfire.rules.position import Position, Swing
from mythfire.rules.prayer import named_roll
from mythfire.rules.refusal import Refusal
from mythfire.rules.rolls import Roll, rolls_of
from mythfire.rules.targeting import Blow, blow_of, why_not_attack


class Plan(NamedTuple):
    """A legal attack that waits for its dice."""

    blows: tuple[Blow, ...]
    rolls: tuple[Roll, ...]
    named: dict[int, int]
    """The face that the gods give, by the index of its roll."""

    @property
    def dice_needed(self) -> int:
        return sum(roll.keep.dice for index, roll in enumerate(self.rolls) if index not in self.named)


def plan_attack(position: Position, order: Attack) -> Plan | Refusal:
    """For an order whose units are all on the board."""
    forces = position.forces
    blows = []
    for attacker in order.attackers:
        blow = blow_of(forces[attacker.unit], attacker)
        if isinstance(blow, Refusal):
            return blow
        blows.append(blow)
    targets = [forces[target] for target in order.targets]
    if refusal := why_not_attack(position, blows, targets):
        return refusal
    rolls = rolls_of(position, blows, targets)
    if order.prayer is None:
        return Plan(tuple(blows), rolls, {})
    index = named_roll(position, rolls, order.prayer)
    return index if isinstance(index, Refusal) else Plan(tuple(blows), rolls, {index: order.prayer.face})


def attack(position: Position, plan: Plan, dice: tuple[int, ...]) -> Change:
    targets = plan.rolls[0].targets
    hexes = frozenset(target.hex for target in targets)
    done = position.done._replace(
        swings=position.done.swings + tuple(Swing(blow.unit.id, blow.weapon, blow.heads, hexes) for blow in plan.blows),
        attacked=position.done.attacked | {target.id for target in targets},
    )
    rolled = tuple(_rolled(plan, dice))
    effects = [effect for event in rolled for effect in event.roll.effects(event.face)]
    spent = Change(position._replace(done=done), rolled)
    return spent.then(suffer(spent.position, effects))


def _rolled(plan: Plan, dice: tuple[int, ...]) -> Iterator[Rolled]:
    left = iter(dice)
    for index, roll in enumerate(plan.rolls):
        if index in plan.named:
            yield Rolled(roll, (), plan.named[index])
        else:
            thrown = tuple(islice(left, roll.keep.dice))
            yield Rolled(roll, thrown, roll.keep.face(thrown))
