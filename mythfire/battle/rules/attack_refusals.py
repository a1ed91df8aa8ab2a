"""Why an attack that a player has not yet spelled out cannot be made: the most telling of its refusals."""

from collections.abc import Sequence

from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import targeting
from mythfire.battle.rules.legal_orders import possible_attack_parts
from mythfire.battle.rules.targeting import AttackPart


def why_left_out(position: Position, unit: Unit, targets: Sequence[Unit]) -> Refusal | None:
    weapons = unit.creature.attacks
    fresh = [weapon for weapon in weapons if targeting.uses_left(position, unit, weapon)] or weapons
    if not fresh:
        return Refusal("C1", f"The {unit.name} has no attack.")
    return targeting.why_not_strike(position, AttackPart(unit, fresh[0]), targets)


def why_no_attack(position: Position, targets: Sequence[Unit]) -> Refusal | None:
    own = position.forces.of(position.side)
    if refusal := targeting.why_not_target(position, targets):
        return refusal
    if parts := [ways[0] for unit in own if (ways := possible_attack_parts(position, unit, targets))]:
        return targeting.why_not_attack(position, parts, targets)
    for unit in own:
        if any(targeting.in_range(unit, weapon, targets[0]) for weapon in unit.creature.attacks):
            return why_left_out(position, unit, targets)
    return Refusal("C2", f"None of your units has the {targets[0].name} within its range.")
