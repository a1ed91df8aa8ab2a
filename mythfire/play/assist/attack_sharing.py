"""All the attacks of a phase together: which of them compete for an attacker, and how to share the attackers out."""

from collections.abc import Iterable, Sequence

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.legal_orders import possible_attack_parts
from mythfire.battle.rules.targeting import AttackPart, uses_left
from mythfire.play.assist.attack_proposal import ProposedAttack, best_first, propose_attack


def best_attack_on_each(position: Position) -> list[ProposedAttack]:
    """On each enemy that can be attacked, as if it were the only one. The best come first."""
    attacks = (propose_attack(position, [enemy]) for enemy in position.forces.of(position.side.enemy))
    return best_first(attacks)


def contested(position: Position, attack: ProposedAttack, others: Iterable[ProposedAttack]) -> list[Unit]:
    """Its attackers that another of the attacks counts on too, and that cannot serve in all."""
    rivals = [other for other in others if other is not attack]
    return [part.unit for part in attack.parts if _is_wanted_by(rivals, position, part, attack.roll.targets)]


def shared_attacks(position: Position) -> list[ProposedAttack]:
    """Attacks that can all be made, as the computer would share them out. Those not worth their risk are left out."""
    # A battle between two people must not wait for the planners to load.
    from mythfire.ai.battle.attack_allocation import worthwhile_attacks

    attacks: list[ProposedAttack] = []
    for parts, targets in worthwhile_attacks(position):
        ways = {
            part.unit: [
                way
                for way in possible_attack_parts(position, part.unit, targets)
                if way.weapon == part.weapon and way.heads <= part.heads
            ]
            for part in parts
            if not _is_wanted_by(attacks, position, part, targets)
        }
        if attack := propose_attack(position, targets, ways):
            attacks.append(attack)
    return attacks


def _is_wanted_by(
    others: Iterable[ProposedAttack], position: Position, part: AttackPart, targets: Sequence[Unit]
) -> bool:
    uses = [(each, other.roll.targets) for other in others for each in other.parts if each.unit == part.unit]
    heads = part.heads + sum(each.heads for each, _ in uses if each.weapon == part.weapon)
    # S4: two different attacks of one unit cannot go at one hex.
    hexes = {target.hex for each, aimed_at in uses if each.weapon != part.weapon for target in aimed_at}
    return heads > uses_left(position, part.unit, part.weapon) or any(target.hex in hexes for target in targets)
