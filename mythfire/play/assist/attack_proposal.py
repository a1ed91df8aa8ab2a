"""The attack to propose on a target: the fewest and safest attackers that reach the best column.

One who adds no column still joins if it makes a kill likelier, as a Hero's second die does, or if its fire goes on to
another enemy.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from operator import add
from typing import NamedTuple

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.position import PendingRetreat, Position
from mythfire.battle.model.rolls import Harm, Roll, harm_to_attacker, nearest_hexes
from mythfire.battle.model.tables import Result
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import PossibleResult, chance_to_destroy, forecast, outright_chance
from mythfire.battle.rules.legal_orders import possible_attack_parts
from mythfire.battle.rules.odds import is_distant, is_safe, odds_of, rolls_of, shifted
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.rules.targeting import AttackPart, may_join_up, why_not_target, why_not_together
from mythfire.battle.text.forecast_words import chance_words
from mythfire.geometry.hexes import Hex, distance

Ways = Mapping[Unit, Sequence[AttackPart]]
"""For each unit that could join an attack, the ways that it could, strongest first."""

_SETBACKS = (Result.AX, Result.AR2, Result.AR1)


class ProposedAttack(NamedTuple):
    parts: tuple[AttackPart, ...]
    roll: Roll
    """The main roll."""
    results: list[PossibleResult]
    """Of the main roll, were there no other. Attacks are compared by these."""
    results_with_fire: list[PossibleResult]
    """As the attack panel gives them: fire's extra rolls may clear a way out, or block one."""
    fire_gain: Fraction
    """The points that fire's extra rolls are expected to destroy, less those of friends."""

    @property
    def kill_chance(self) -> Fraction:
        return chance_to_destroy(self.results, self.roll.targets[0].side)

    @property
    def chances_in_words(self) -> str:
        results, side = self.results_with_fire, self.roll.attackers[0].side
        loss = f", {chance_words(results, side)} to lose a unit" if chance_to_destroy(results, side) else ""
        return f"{chance_words(results, side.enemy)} to destroy{loss}"

    @property
    def merit(self) -> tuple[int, Fraction, Fraction]:
        return self.roll.column, self.kill_chance, self.fire_gain


def ways_to_join(position: Position, targets: Sequence[Unit]) -> dict[Unit, list[AttackPart]]:
    units = [] if why_not_target(position, targets) else position.forces.of(position.side)
    return {unit: ways for unit in units if (ways := possible_attack_parts(position, unit, targets))}


def weighed(position: Position, parts: Sequence[AttackPart], targets: Sequence[Unit]) -> ProposedAttack:
    """For a legal attack."""
    main, *extras = rolls_of(position, parts, targets)
    alone = forecast(position, [main])[0]
    with_fire = forecast(position, [main, *extras])[0] if extras else alone
    return ProposedAttack(tuple(parts), main, alone, with_fire, _fire_gain(extras))


def propose_attack(
    position: Position, targets: Sequence[Unit], ways: Ways | None = None, including: Collection[str] = ()
) -> ProposedAttack | None:
    """From all who could join, unless `ways` names fewer. None if they can make no attack.

    Those with the ids in `including` join in any case.
    """
    ways = ways_to_join(position, targets) if ways is None else ways
    found = [
        (weighed(position, parts, targets), price)
        for team in may_join_up([each[0] for each in ways.values()], targets)
        if not why_not_together(team, targets) and {part.unit.id for part in team}.issuperset(including)
        for parts, price in _Search(position, targets, team).cheapest(ways, including)
    ]
    found.sort(key=lambda each: each[1])
    return max((attack for attack, _ in found), key=lambda attack: attack.merit, default=None)


def best_first(attacks: Iterable[ProposedAttack | None]) -> list[ProposedAttack]:
    return sorted(filter(None, attacks), key=lambda attack: attack.merit, reverse=True)


def surplus_attackers(position: Position, parts: Sequence[AttackPart], targets: Sequence[Unit]) -> set[Unit]:
    """Each of these could stay out of a legal attack, and leave it as good."""
    merit = weighed(position, parts, targets).merit
    rests = {part.unit: [other for other in parts if other is not part] for part in parts}
    return {
        unit
        for unit, rest in rests.items()
        if not why_not_together(rest, targets) and weighed(position, rest, targets).merit >= merit
    }


def _fire_gain(extras: Sequence[Roll]) -> Fraction:
    gain = Fraction()
    for roll in extras:
        burned = roll.targets[0]
        sign = -1 if burned.side is roll.attackers[0].side else 1
        gain += sign * outright_chance(roll) * Fraction(burned.creature.cost)
    return gain


class _Effect(NamedTuple):
    """All that a group of attackers brings to the main roll. Groups that agree in it do the same to the target."""

    strength: float
    has_hero: bool
    has_fear: bool
    denies_cover: bool
    nearest: int
    ways_out: frozenset[int]
    """The lengths of retreat that the target could make from those nearest attackers."""

    def joined(self, other: "_Effect", enough: int) -> "_Effect":
        nearest = min(self.nearest, other.nearest)
        return _Effect(
            min(enough, self.strength + other.strength),
            self.has_hero or other.has_hero,
            self.has_fear or other.has_fear,
            self.denies_cover or other.denies_cover,
            nearest,
            frozenset().union(*(each.ways_out for each in (self, other) if each.nearest == nearest)),
        )


_NOBODY = _Effect(0, False, False, False, nearest=1000, ways_out=frozenset())


class _Price(NamedTuple):
    """What it costs to use some attackers, the weightiest matter first. It adds up over a group."""

    fire_loss: float = 0
    may_die: int = 0
    attackers: int = 0
    may_be_harmed: int = 0
    points_at_stake: float = 0
    enemies_in_range: int = 0
    """One that could attack elsewhere is better kept for that."""
    strength: float = 0


class _Search:
    """A crowd has too many subsets to try, so only the cheapest group is kept for each effect."""

    def __init__(self, position: Position, targets: Sequence[Unit], team: Sequence[AttackPart]) -> None:
        self._position, self._targets, self._team = position, targets, team
        self._roll = roll = rolls_of(position, team, targets)[0]
        worst = position.setup.tables.columns[0]
        self._enough = next(
            strength
            for strength in range(len(targets), roll.attack + 1)
            if max(worst, shifted(odds_of(strength, roll.defense), roll.shifted_by.shift)) >= roll.column
        )

    def cheapest(self, ways: Ways, including: Collection[str]) -> Iterator[tuple[tuple[AttackPart, ...], _Price]]:
        groups: dict[_Effect, tuple[tuple[AttackPart, ...], _Price]] = {_NOBODY: ((), _Price())}
        for unit in (part.unit for part in self._team):
            smaller, groups = groups, {} if unit.id in including else dict(groups)
            for part in ways[unit]:
                own_effect, own_price = self._effect(part), self._price(part)
                for effect, (parts, price) in smaller.items():
                    joined = effect.joined(own_effect, self._enough)
                    total = _Price._make(map(add, price, own_price))
                    if joined not in groups or total < groups[joined][1]:
                        groups[joined] = (*parts, part), total
        return (group for effect, group in groups.items() if effect.strength >= self._enough)

    def _effect(self, part: AttackPart) -> _Effect:
        unit, target = part.unit, self._targets[0]
        return _Effect(
            part.strength,
            unit.creature.is_hero,
            part.weapon.fear,
            not (unit.flying or is_distant(unit, self._targets)),
            distance(unit.hex, target.hex),
            frozenset(steps for steps in (1, 2) if self._can_retreat(target, steps, (unit.hex,))),
        )

    def _price(self, part: AttackPart) -> _Price:
        position, unit = self._position, part.unit
        results = set() if is_safe(position, unit, self._targets) else {self._roll.result(face) for face in FACES}
        harms = {harm_to_attacker(unit.creature, result)[0] for result in _SETBACKS if result in results} - {Harm.NONE}
        foes = nearest_hexes(unit.hex, [target.hex for target in self._targets])
        may_die = any(harm is Harm.DESTROYED or not self._can_retreat(unit, harm, foes) for harm in harms)
        burns = (
            _fire_gain(rolls_of(position, [part], self._targets)[1:]) if part.weapon.fire and part.strength >= 1 else 0
        )
        in_range = position.board.grid.within(unit.hex, part.weapon.range[1]) & position.forces.occupied(
            unit.side.enemy
        )
        at_stake = may_die * unit.creature.cost
        return _Price(-float(burns), may_die, 1, bool(harms), at_stake, in_range.bit_count(), part.strength)

    def _can_retreat(self, unit: Unit, steps: int, foes: tuple[Hex, ...]) -> bool:
        return bool(retreat_paths(self._position, PendingRetreat(unit.mount or unit.id, steps, foes, (unit.id,))))
