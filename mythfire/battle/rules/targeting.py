"""Who may attack whom, and together with whom (C1 to C5, S1, S3 to S5)."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from mythfire.battle.model.orders import Attacker
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Trait, Weapon
from mythfire.battle.model.units import Unit
from mythfire.common.words import counted, listed, number, plural, with_article
from mythfire.geometry.bitboards import BitGrid, Mask
from mythfire.geometry.hexes import distance


class AttackPart(NamedTuple):
    """One attacker's part in an attack."""

    unit: Unit
    weapon: Weapon
    heads: int = 1

    @property
    def strength(self) -> float:
        return self.weapon.strength * self.heads

    @property
    def name(self) -> str:
        return f"{self.unit.name}'s {self.weapon.name}" if self.weapon.name else self.unit.name

    @property
    def attacker(self) -> Attacker:
        return Attacker(self.unit.id, self.weapon.name, self.heads)


def total_strength(parts: Sequence[AttackPart]) -> int:
    """C4."""
    return int(sum(part.strength for part in parts))


def attack_part_of(unit: Unit, attacker: Attacker) -> AttackPart | Refusal:
    """The weapon that an order names."""
    weapons = unit.creature.attacks
    for weapon in weapons:
        if weapon.name == attacker.weapon or (len(weapons) == 1 and not attacker.weapon):
            return AttackPart(unit, weapon, attacker.count)
    if len(weapons) > 1:
        choices = listed([f"{unit.id}.{weapon.name}" for weapon in weapons], "or")
        return Refusal("S4", f"Say which of the {unit.name}'s attacks is meant: {choices}.")
    return Refusal("C1", f"The {unit.name} has no attack" + (f" called '{attacker.weapon}'." if weapons else "."))


def uses_left(position: Position, unit: Unit, weapon: Weapon) -> int:
    """C1, S5."""
    left = weapon.count
    for use in position.done.weapon_uses:
        if use.unit == unit.id and use.weapon == weapon:
            left -= use.heads
    return left


def why_not_wield(unit: Unit, weapon: Weapon) -> Refusal | None:
    """C1's limits on riding and flying."""
    if unit.mount and Trait.FIGHTS_MOUNTED not in unit.creature.traits:
        return Refusal("C1", f"The {unit.name} cannot attack while it rides.")
    if unit.flying and not weapon.from_air:
        return Refusal("C1", f"The {unit.name} cannot attack from the air.")
    return None


def why_not_aim(unit: Unit, weapon: Weapon, target: Unit) -> Refusal | None:
    """C2, leaving aside the range."""
    if target.flying and not weapon.air:
        return Refusal("C2", f"The {AttackPart(unit, weapon).name} cannot hit the {target.name} in the air.")
    if target.creature.size not in weapon.sizes:
        return Refusal("C2", f"The {unit.name} cannot take a {target.creature.size} target like the {target.name}.")
    if target.creature.kind in weapon.spares:
        return Refusal("C2", f"The {unit.name} will not attack {with_article(target.name)}.")
    return None


def in_range(unit: Unit, weapon: Weapon, target: Unit) -> bool:
    return weapon.range[0] <= distance(unit.hex, target.hex) <= weapon.range[1]


def can_hit(unit: Unit, weapon: Weapon, target: Unit) -> bool:
    """As the two stand, whatever has been used in this phase."""
    return in_range(unit, weapon, target) and not (why_not_wield(unit, weapon) or why_not_aim(unit, weapon, target))


def strike_hexes(grid: BitGrid, unit: Unit, weapon: Weapon, target: Unit) -> Mask:
    """Where the unit could hit the target from, in the layer and on the mount that it has now."""
    if why_not_wield(unit, weapon) or why_not_aim(unit, weapon, target):
        return 0
    near, far = weapon.range
    return grid.within(target.hex, far) & ~grid.within(target.hex, near - 1)


def may_join_up(parts: list[AttackPart], targets: Sequence[Unit]) -> list[list[AttackPart]]:
    """The largest groups of these. S1: a Hero fights a Hero alone, so it is either one of them or all the others."""
    if not any(target.creature.is_hero for target in targets):
        return [parts]
    others = [part for part in parts if not part.unit.creature.is_hero]
    return [*([part] for part in parts if part.unit.creature.is_hero), others]


def why_not_target(position: Position, targets: Sequence[Unit]) -> Refusal | None:
    for target in targets:
        if target.side is position.side:
            return Refusal("C2", f"The {target.name} is a friend, and only an enemy can be attacked.")
        if target.id in position.done.attacked:
            return Refusal("C3", f"The {target.name} has already been attacked in this phase.")
    for first, second in combinations(targets, 2):
        if first.id == second.id:
            return Refusal("C5", f"The {first.name} is named twice as a target.")
        if distance(first.hex, second.hex) > 1:
            return Refusal(
                "C5",
                f"The {first.name} and the {second.name} are not side by side, as a spread needs.",
            )
    return None


def why_not_strike(position: Position, part: AttackPart, targets: Sequence[Unit]) -> Refusal | None:
    """What keeps one attacker out of an attack, whoever else joins it."""
    unit, weapon, _ = part
    if refusal := _why_used_up(position, part) or why_not_wield(unit, weapon):
        return refusal
    if len(targets) > 1 and weapon.fire:
        return Refusal("S3", f"The {unit.name}'s fire is aimed at one target.")
    if len(targets) > 1 and not weapon.spread:
        return Refusal("C5", f"The {unit.name}'s attack cannot be spread over several targets.")
    for target in targets:
        if refusal := _why_not_hit(position, part, target):
            return refusal
    return None


def why_not_attack(position: Position, parts: Sequence[AttackPart], targets: Sequence[Unit]) -> Refusal | None:
    if refusal := why_not_target(position, targets):
        return refusal
    for part in parts:
        if refusal := why_not_strike(position, part, targets):
            return refusal
    return why_not_together(parts, targets)


def _why_used_up(position: Position, part: AttackPart) -> Refusal | None:
    left = uses_left(position, part.unit, part.weapon)
    if left == 0:
        return Refusal("C1", f"The {part.name} has already attacked in this phase.")
    if part.heads > left and part.weapon.count > 1:
        return Refusal("S5", f"The {part.name} has only {counted(left, 'head')} left in this phase.")
    if part.heads > left:
        return Refusal("C1", f"The {part.name} has only one attack.")
    return None


def _why_not_hit(position: Position, part: AttackPart, target: Unit) -> Refusal | None:
    unit, weapon, heads = part
    if not in_range(unit, weapon, target):
        near, far = weapon.range
        reach = counted(far, "hex") if near in (1, far) else f"{near} to {far} hexes"
        away = distance(unit.hex, target.hex)
        return Refusal("C2", f"The {unit.name} reaches {reach}, and the {target.name} is {away} away.")
    if refusal := why_not_aim(unit, weapon, target):
        return refusal
    size = target.creature.size
    if heads > (most := weapon.most_against(size)):
        return Refusal("S5", f"At most {counted(most, 'head')} can go at a {size} target like the {target.name}.")
    for use in position.done.weapon_uses:
        if use.unit == unit.id and use.weapon != weapon and target.hex in use.hexes:
            return Refusal("S4", f"The {unit.name} has already attacked that hex; each of its attacks goes at another.")
    return None


def why_not_together(parts: Sequence[AttackPart], targets: Sequence[Unit]) -> Refusal | None:
    for first, second in combinations(parts, 2):
        if first.unit.id == second.unit.id and first.weapon != second.weapon:
            return Refusal("S4", f"Each of the {first.unit.name}'s attacks must go at a different hex.")
        if first.unit.id == second.unit.id:
            return Refusal("C1", f"The {first.name} is named twice in one attack.")
    hero = next((part.unit for part in parts if part.unit.creature.is_hero), None)
    if hero and len(parts) > 1 and any(target.creature.is_hero for target in targets):
        return Refusal("S1", f"{plural(hero.name)} duel: the {hero.name} must attack alone, or stay out of it.")
    strength = total_strength(parts)
    if strength < 1:
        weak = number(sum(part.strength for part in parts))
        return Refusal("C4", f"A strength of {weak} is no attack: it takes a partner to reach 1.")
    if strength < len(targets):
        return Refusal("C5", f"A strength of {strength} cannot be spread over {len(targets)} targets.")
    return None
