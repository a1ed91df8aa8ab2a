"""What each piece could attack from a hex, and with whom."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from mythfire.ai.battle.situation import Piece, Placement, Situation, placed_unit
from mythfire.ai.battle.ways_out import WaysOut, ways_out
from mythfire.battle.model.tables import Weapon
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_safe
from mythfire.battle.rules.targeting import AttackPart, uses_left, why_not_strike
from mythfire.geometry.hexes import distance

Targets = tuple[Piece, ...]

_WIDEST_SPREAD = 3
_SPREAD_AMONG = 6
"""Only so many of the targets in range are tried in spreads, as their combinations multiply."""


@dataclass(eq=False, slots=True)
class AimedWeapon:
    """One use of a weapon, aimed."""

    piece: Piece
    unit: Unit
    """As it stands when it strikes."""
    weapon: Weapon
    targets: Targets
    gap: int
    """Hexes to the nearest of them."""
    ways_out: WaysOut


Aims = tuple[AimedWeapon, ...]
"""Aims at the same targets."""


@dataclass(eq=False, slots=True)
class WeaponOptions:
    """One use of a weapon, with every way to aim it. A Hydra has five."""

    weapon: Weapon
    singles: Aims
    spreads: Aims


class Aimer:
    """Hands out one object for each aim, so that what is worked out for a group of them is found again."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._verdicts: dict[tuple[Piece, int, bool, bool, Piece], bool] = {}
        self._safe: dict[tuple[str, bool, Piece], bool] = {}
        self.options = cache(self._options)

    def strongest(self, piece: Piece, placement: Placement, target: Piece) -> Aims:
        """Its strongest weapon that can hit the target from there, once for each head that may go at it."""
        aims = [aim for option in self.options(piece, placement) for aim in option.singles if aim.targets[0] is target]
        if len(aims) < 2:
            return tuple(aims)
        best = max(aims, key=lambda aim: aim.weapon.strength)
        return (best,) * min(aims.count(best), best.weapon.most_against(target.creature.size))

    def _options(self, piece: Piece, placement: Placement) -> list[WeaponOptions]:
        situation, options = self._situation, []
        for at, weapon in enumerate(piece.creature.attacks):
            if not (near := situation.ring(placement.hex, *weapon.range) & situation.enemy_hexes):
                continue
            unit = placed_unit(piece, placement)
            in_range = (enemy for enemy in situation.theirs if near & situation.bit[enemy.unit.hex])
            if prey := [enemy for enemy in in_range if self._may_strike(piece, unit, at, enemy)]:
                singles = tuple([self._aim(piece, unit, weapon, (enemy,)) for enemy in prey])
                spreads = tuple([self._aim(piece, unit, weapon, targets) for targets in _spreads(weapon, prey)])
                uses = uses_left(situation.position, unit, weapon)
                options += [WeaponOptions(weapon, singles, spreads) for _ in range(uses)]
        return options

    def _may_strike(self, piece: Piece, unit: Unit, weapon: int, enemy: Piece) -> bool:
        """Once the enemy is in range, the hex makes no difference."""
        key = piece, weapon, unit.flying, not unit.mount, enemy
        if (verdict := self._verdicts.get(key)) is None:
            position, part = self._situation.position, AttackPart(unit, piece.creature.attacks[weapon])
            is_fresh = enemy.unit.id not in position.done.attacked
            verdict = self._verdicts[key] = is_fresh and not why_not_strike(position, part, [enemy.unit])
        return verdict

    def _aim(self, piece: Piece, unit: Unit, weapon: Weapon, targets: Targets) -> AimedWeapon:
        situation, first = self._situation, targets[0]
        if targets[1:]:
            gap = min(distance(unit.hex, target.unit.hex) for target in targets)
            safe = is_safe(situation.position, unit, [target.unit for target in targets])
        else:
            gap = 1 if weapon.range[1] == 1 else distance(unit.hex, first.unit.hex)
            safe = gap > 1 or self._is_safe_beside(unit, first)
        return AimedWeapon(piece, unit, weapon, targets, gap, ways_out(situation, unit, first.unit, gap, is_safe=safe))

    def _is_safe_beside(self, unit: Unit, enemy: Piece) -> bool:
        """C8. It is the same for all of a kind, on any side of the enemy."""
        if (safe := self._safe.get(key := (unit.creature.kind, unit.flying, enemy))) is None:
            safe = self._safe[key] = is_safe(self._situation.position, unit, [enemy.unit])
        return safe


def _spreads(weapon: Weapon, prey: list[Piece]) -> Iterator[Targets]:
    """C5, where the weapon is a match for the whole group."""
    if weapon.spread and not weapon.fire:
        for width in range(2, min(len(prey), _WIDEST_SPREAD, int(weapon.strength)) + 1):
            for targets in combinations(prey[:_SPREAD_AMONG], width):
                if weapon.strength >= sum(target.creature.defense for target in targets) and all(
                    distance(first.unit.hex, second.unit.hex) <= 1 for first, second in combinations(targets, 2)
                ):
                    yield targets


def may_join(aim: AimedWeapon, group: Aims) -> bool:
    """S1's duel, S4 and S5."""
    heads, is_duel = 1, any(target.is_hero for target in aim.targets)
    for other in group:
        if other.piece is not aim.piece:
            if is_duel and (other.piece.is_hero or aim.piece.is_hero):
                return False
        elif other.weapon is aim.weapon:
            heads += 1
        else:
            return False
    return heads == 1 or all(heads <= aim.weapon.most_against(target.creature.size) for target in aim.targets)


def attack_parts(group: Aims) -> list[AttackPart]:
    return [AttackPart(aim.unit, aim.weapon, heads) for aim, heads in Counter(group).items()]
