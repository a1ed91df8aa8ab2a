"""A march, and all that can come of it: interception, battle and siege, with the enemy's best answers."""

from functools import cached_property
from typing import NamedTuple

from mythfire.ai.campaign.battle_estimate import BattleEstimate
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.sketch import Sketch, add
from mythfire.ai.campaign.judgment.threats import die_chance
from mythfire.ai.campaign.operations.odds import SeaOdds, battle_odds, sea_odds
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import Party, Readiness
from mythfire.campaign.rules.operations.sieges import is_safe_capital

_WAR = 12.0
"""Winning it outright."""


class Choice(NamedTuple):
    """What each of the enemy's answers gives the mover."""

    if_resisted: float
    if_not: float


class Venture:
    """The appraisal is the mover's. Every worth here is a gain over the position, before the march's cost."""

    def __init__(self, appraisal: Appraisal, march: March, party: Party) -> None:
        self.appraisal, self.march, self.party = appraisal, march, party
        self.position, self.side = appraisal.position, appraisal.side
        self.goal, self.points = march.goal, party.points
        self.holder = self.position.holders[self.goal]
        self.defenders = 0 if self.holder is self.side else self.position.troops.points(self.goal)

    @cached_property
    def worth(self) -> float:
        return min(self.interception) if self.ambush else self.arrival

    @cached_property
    def ambush(self) -> str | None:
        """O5: where the enemy has most ships to meet it."""
        start = self.appraisal.start
        if not self.party.ships:
            return None
        watched, bit = start.atlas.watched_by(start.enemy.fleets), start.atlas.bit
        return max((space for space in self.march.path[1:] if bit[space] & watched), key=self._cover, default=None)

    @cached_property
    def at_sea(self) -> SeaOdds:
        assert self.ambush
        return sea_odds(
            self.position, self.side, self.march, self.ambush, len(self.party.ships), self._cover(self.ambush)
        )

    @cached_property
    def interception(self) -> Choice:
        appraisal, odds, successes = self.appraisal, self.at_sea, self.position.numbers.sea_successes
        own, enemy = appraisal.own.prices, appraisal.enemy.prices
        fought = (
            odds.wins * (self.arrival + appraisal.successes_worth(successes))
            + odds.loses * appraisal.successes_worth(-successes)
            + odds.enemy_sunk * enemy.ship
            - odds.sunk * own.ship
            - odds.all_sink * (self.points * own.point + self._general_worth(self.march.general))
        )
        return Choice(fought, self.arrival)

    @cached_property
    def arrival(self) -> float:
        if self.holder is self.side:
            return self.appraisal.gain(self.moved_in(self.set_out.copy()))
        if not self.party.creatures:
            return self.appraisal.gain(self.arrived)
        return min(self.defense) if self.defenders else self._taking(self.arrived, self.siege_chance)

    @cached_property
    def set_out(self) -> Sketch:
        """With O3's ravage on the way."""
        start = self.appraisal.start
        if self.party.ships or not (crossed := start.atlas.mask(self.march.path[1:-1]) & start.enemy.spaces):
            return start
        sketch = start.copy()
        sketch.ravaged |= crossed
        return sketch

    @cached_property
    def arrived(self) -> Sketch:
        """At a goal that is not friendly, with O6's ravage."""
        sketch = self.set_out.copy()
        if self.holder is None:
            sketch.join(self.position.theatre.spaces[self.goal].area, sketch.enemy)
        sketch.ravaged |= sketch.atlas.bit[self.goal]
        return sketch

    @cached_property
    def defender(self) -> str:
        """The general under whom the host would best stand."""
        generals = self.position.generals_of(self.side.enemy, Readiness.READY, Readiness.USED)
        best = max(
            generals, key=lambda each: (each.skill, self.position.generals[each.name] is Readiness.USED), default=None
        )
        return best.name if best else ""

    @cached_property
    def on_land(self) -> BattleEstimate:
        return battle_odds(self.position, self.side, self.march, self.party, self.defender)

    @property
    def wins(self) -> float:
        """Its chance, if the host stands."""
        return self.on_land.chances[self.side]

    @cached_property
    def defense(self) -> Choice:
        return Choice(self._battle(), self._withdrawal())

    @property
    def is_shameful(self) -> bool:
        return self.points < float(self.position.numbers.overwhelming) * self.defenders

    @cached_property
    def siege_chance(self) -> float:
        """With any host behind the walls. An open space is simply taken."""
        return self._chance_to_take(self.points, self.defenders)

    def moved_in(self, sketch: Sketch) -> Sketch:
        sketch.own.lift(self.party.creatures)
        sketch.own.lift(self.party.ships)
        add(sketch.own.hosts, self.goal, self.points)
        add(sketch.own.fleets, self.goal, len(self.party.ships))
        return sketch

    def taken(self, sketch: Sketch) -> Sketch:
        sketch = sketch.copy()
        sketch.hand_over(self.goal, sketch.enemy, self.position.theatre.leader(self.side.enemy).port)
        is_siege = self.position.theatre.spaces[self.goal].is_fortress
        if is_siege and not self.position.sides[self.side].has_taken_fortress:
            sketch.own.successes += self.position.numbers.siege_successes
        return self.moved_in(sketch)

    def _withdrawal(self) -> float:
        sketch = self.arrived.copy()
        sketch.own.successes += self.position.numbers.withdrawal_successes * self.is_shameful
        if not self.position.theatre.spaces[self.goal].is_fortress:
            self._drive_off(sketch)
        return self._taking(sketch, self.siege_chance)

    def _battle(self) -> float:
        appraisal, odds, successes = self.appraisal, self.on_land, self.position.numbers.land_successes
        won, lost, side = self.arrived.copy(), self.arrived.copy(), self.side
        won.own.successes += successes
        self._drive_off(won)
        lost.enemy.successes += successes
        lost.ravaged = self.set_out.ravaged
        loss = odds.expected_loss(side)
        return (
            self.wins * self._taking(won, self._chance_to_take(self.points - loss, 0))
            + (1 - self.wins) * appraisal.gain(lost)
            + odds.expected_loss(side.enemy) * appraisal.enemy.prices.point
            - loss * appraisal.own.prices.point
            + odds.general_dies(side.enemy) * self._general_worth(self.defender)
            - odds.general_dies(side) * self._general_worth(self.march.general)
        )

    def _drive_off(self, sketch: Sketch) -> None:
        capital = self.position.theatre.capital(self.side.enemy)
        points = sketch.enemy.hosts.pop(self.goal, 0)
        if capital != self.goal:
            add(sketch.enemy.hosts, capital, points)

    def _taking(self, sketch: Sketch, chance: float) -> float:
        """O8."""
        worth = (1 - chance) * self.appraisal.gain(sketch) if chance < 1 else 0
        if chance:
            is_capital = self.goal == self.position.theatre.capital(self.side.enemy)
            worth += chance * (_WAR if is_capital else self.appraisal.gain(self.taken(sketch)))
        return worth

    def _chance_to_take(self, points: float, garrison: float) -> float:
        position, numbers = self.position, self.position.numbers
        if is_safe_capital(position, self.side, self.goal):
            return 0
        if (walls := position.theatre.spaces[self.goal].walls) is None:
            return 1
        strength = garrison + numbers.fortress_strength
        bonus = position.theatre.generals[self.march.general].skill - walls
        if points >= float(numbers.overwhelming) * strength:
            bonus += numbers.siege_overwhelming_bonus
        elif points < strength:
            bonus -= numbers.siege_weak_penalty
        if (people := position.people.get(self.goal)) and people.controller is self.side:
            bonus += numbers.siege_people_bonus
        if self._cover(self.goal, self.arrived) > len(self.party.ships):
            bonus -= numbers.siege_supplied_penalty
        return die_chance(numbers.siege_needs - bonus)

    def _cover(self, space: str, sketch: Sketch | None = None) -> int:
        sketch = sketch or self.appraisal.start
        return int(sketch.covering(sketch.enemy, space))

    def _general_worth(self, name: str) -> float:
        general = self.position.theatre.generals.get(name)
        return (general.skill + 1) * self.appraisal.own.prices.general if general else 0
