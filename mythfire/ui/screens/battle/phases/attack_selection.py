"""The combat phase: how clicks put an attack together."""

from collections.abc import Collection
from typing import NamedTuple

from mythfire.battle.model.orders import Attack, End
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import combat, targeting
from mythfire.battle.rules.attack_refusals import why_left_out, why_no_attack
from mythfire.battle.rules.forecast import PossibleResult, forecast
from mythfire.battle.rules.legal_orders import attack_order, full_attack, possible_attack_parts
from mythfire.battle.rules.targeting import AttackPart
from mythfire.battle.text.unit_names import names_of
from mythfire.geometry.hexes import distance
from mythfire.play.assist.attack_proposal import ProposedAttack, propose_attack, surplus_attackers, ways_to_join
from mythfire.play.assist.attack_sharing import best_attack_on_each, shared_attacks
from mythfire.ui.board.view import Pointing
from mythfire.ui.screens.battle.phases.phase_view import Confirm, Intent, next_unit


class AttackForecast(NamedTuple):
    order: Attack
    rolls: tuple[Roll, ...]
    results: list[list[PossibleResult]]


class AttackSelection:
    def __init__(self, position: Position, *, shared: bool = False, required: Collection[tuple[str, str]] = ()) -> None:
        """`required` are the ids of attackers and their targets, to be proposed whether or not they add anything."""
        self.position, self._required = position, required
        self.possible_attacks = {attack.roll.targets[0]: attack for attack in best_attack_on_each(position)}
        """Each enemy that can be attacked, with the best attack on it. The best odds come first."""
        self.plan = shared_attacks(position) if shared else None
        """How to share out the attackers, if the player has asked."""
        self.surplus: set[Unit] = set()
        """Those of the chosen that add nothing."""
        self.unneeded: set[Unit] = set()
        """Those that the proposal left out, for as long as it is not changed."""
        self.targets: list[Unit] = []
        self.ways: dict[Unit, list[AttackPart]] = {}
        """For each unit that could join the attack, the ways that it could."""
        self.chosen: dict[Unit, AttackPart] = {}
        """In the order that they were picked, which is the order that they breathe fire and retreat in."""
        self.preview: AttackForecast | Refusal | None = None

    @property
    def offered(self) -> list[ProposedAttack]:
        return list(self.possible_attacks.values()) if self.plan is None else self.plan

    def click(self, pointing: Pointing, *, spread: bool = False) -> Intent:
        """With `spread`, which is Shift held down, an enemy joins the targets or leaves them."""
        unit = pointing.unit
        if unit is None:
            self.cancel()
            return None
        if unit.side is self.position.side:
            return self.toggle(unit) if self.targets else self._aim_with(unit)
        if spread and self.targets:
            return self.drop_target(unit) if unit in self.targets else self.aim_at([*self.targets, unit])
        if self.targets == [unit]:
            return self.aim_at_next_in_stack()
        planned = (attack.roll.targets for attack in self.plan or () if unit in attack.roll.targets)
        return self.aim_at(list(next(planned, [unit])))

    def cancel(self) -> None:
        self.targets, self.ways, self.chosen, self.preview = [], {}, {}, None

    def aim_at(self, targets: list[Unit], including: Collection[str] = ()) -> Refusal | None:
        """Proposes the best attack on them, or the one that the plan has."""
        ways = ways_to_join(self.position, targets)
        planned = (each for each in self.plan or () if list(each.roll.targets) == targets and not including)
        needed = {unit.id for unit in ways for target in targets if (unit.id, target.id) in self._required}
        attack = (
            next(planned, None)
            or propose_attack(self.position, targets, ways, needed.union(including))
            or propose_attack(self.position, targets, ways)
        )
        if attack is None:
            return why_no_attack(self.position, targets)
        self.targets, self.ways, self.chosen = targets, ways, {part.unit: part for part in attack.parts}
        self._look_ahead()
        self.unneeded = ways.keys() - self.chosen
        return None

    def aim_at_next(self, step: int = 1) -> Refusal | None:
        targets = {attack.roll.targets[0]: attack.roll.targets for attack in self.offered[::step]}
        first = next_unit(self.targets[0] if self.targets else None, list(targets))
        return self.aim_at(list(targets[first])) if first else None

    def aim_at_next_in_stack(self) -> Refusal | None:
        stack = self.position.forces.at(self.targets[0].hex) if self.targets else []
        target = (
            next_unit(self.targets[0], [unit for unit in stack if unit in self.possible_attacks]) if stack else None
        )
        return self.aim_at([target]) if target else None

    def drop_target(self, unit: Unit) -> Refusal | None:
        if rest := [target for target in self.targets if target != unit]:
            return self.aim_at(rest)
        self.cancel()
        return None

    def alternatives(self) -> list[Unit]:
        """The target's rider, mount or neighbor in the stack, where that could be attacked instead."""
        stack = self.position.forces.at(self.targets[0].hex) if len(self.targets) == 1 else []
        return [unit for unit in stack if unit in self.possible_attacks and unit not in self.targets]

    def additions(self) -> list[Unit]:
        """The enemies that the attack could be spread to."""
        near = (
            unit for unit in self.possible_attacks if not targeting.why_not_target(self.position, [*self.targets, unit])
        )
        return [unit for unit in near if full_attack(self.position, [*self.targets, unit])]

    def toggle(self, unit: Unit) -> Refusal | None:
        if unit not in self.ways:
            return why_left_out(self.position, unit, self.targets)
        if self.chosen.pop(unit, None) is None:
            self.chosen[unit] = self.ways[unit][0]
        self._look_ahead()
        return None

    def choose(self, part: AttackPart) -> None:
        self.chosen[part.unit] = part
        self._look_ahead()

    def is_spent(self, unit: Unit) -> bool:
        weapons = unit.creature.attacks
        return bool(weapons) and not any(targeting.uses_left(self.position, unit, weapon) for weapon in weapons)

    def end(self) -> Intent:
        if not self.offered:
            return End()
        targets = names_of(target for attack in self.offered for target in attack.roll.targets)
        return Confirm(
            End(), "End combat?", f"You could still attack the enemy {targets}.", "End combat", is_reminder=True
        )

    def _look_ahead(self) -> None:
        parts, self.surplus, self.unneeded = list(self.chosen.values()), set(), set()
        if not parts:
            self.preview = Refusal("C4", "An attack needs at least one attacker.")
            return
        order = attack_order(parts, self.targets)
        plan = combat.check_attack(self.position, order)
        if isinstance(plan, Refusal):
            self.preview = plan
        else:
            self.preview = AttackForecast(order, plan.rolls, forecast(self.position, plan.rolls))
            self.surplus = surplus_attackers(self.position, parts, self.targets)

    def _aim_with(self, unit: Unit) -> Refusal | None:
        """A click on one's own unit finds it a target."""
        enemies = sorted(self.position.forces.of(unit.side.enemy), key=lambda enemy: distance(unit.hex, enemy.hex))
        for enemy in enemies:
            if enemy in self.possible_attacks and possible_attack_parts(self.position, unit, [enemy]):
                return self.aim_at([enemy], including=[unit.id])
        return why_left_out(self.position, unit, enemies[:1]) or why_no_attack(self.position, enemies[:1])
