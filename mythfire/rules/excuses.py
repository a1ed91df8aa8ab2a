"""Why an attack that a player has not yet spelled out cannot be made: the most telling of its refusals."""

from collections.abc import Sequence

from mythfire.rules import targeting
from mythfire.rules.options import possible_blows
from mythfire.rules.position import Position
from mythfire.rules.refusal import Refusal
from mythfire.rules.targeting import Blow
from mythfire.rules.units import Unit


def why_left_out(position: Position, unit: Unit, targets: Sequence[Unit]) -> Refusal | None:
    weapons = unit.creature.attacks
    fresh = [weapon for weapon in weapons if targeting.uses_left(position, unit, weapon)] or weapons
    if not fresh:
        return Refusal("C1", f"The {unit.name} has no attack.")
    return targeting.why_not_strike(position, Blow(unit, fresh[0]), targets)


def why_no_attack(position: Position, targets: Sequence[Unit]) -> Refusal | None:
    own = position.forces.of(position.side)
    if refusal := targeting.why_not_target(position, targets):
        return refusal
    if blows := [ways[0] for unit in own if (ways := possible_blows(position, unit, targets))]:
        return targeting.why_not_attack(position, blows, targets)
    for unit in own:
        if any(targeting.in_range(unit, weapon, targets[0]) for weapon in unit.creature.attacks):
            return why_left_out(position, unit, targets)
    return Refusal("C2", f"None of your units has the {targets[0].name} within its range.")
