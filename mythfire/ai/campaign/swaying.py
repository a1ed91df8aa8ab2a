"""I4 to I7: what influence spent on a city is worth, when the enemy may be spending there too."""

from bisect import bisect_left
from collections.abc import Iterator
from math import exp

from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.prices import INFLUENCE, RENOWN
from mythfire.ai.campaign.judgment.sketch import add
from mythfire.campaign.model.setup import Stakes
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council.stakes import can_turn, people_after, sway_counts, would_turn
from mythfire.common.words import counted, percent

_RIVAL_FOR_PEOPLE = 0.3
"""The chance that the enemy spends on a city to win its people."""
_RIVAL_FOR_PRIZE = 0.45
"""The same for one that it could turn, if the prize is great."""
_GREAT_PRIZE = 1.0
_USUAL_SWAY = 600
_USUAL_TURNING_SWAY = 2000
"""In hundredths of a stake."""
_PEOPLE_STAY = 0.7
"""The share of the years ahead for which a city's people stay won."""
_RECRUITS = 0.035
"""What a friendly city's recruits are worth for a year."""
_ON_THE_WAY = 0.75
"""Of a turning's worth, what having the whole stake for it a year late is worth."""
_MARGINS = (0, 3, 8)
_INSTALLMENTS = (5, 10, 20, 30)


class CitySway:
    def __init__(self, appraisal: Appraisal, city: str, wariness: float) -> None:
        self._appraisal, self.city = appraisal, city
        self._position = position = appraisal.position
        self._side = side = appraisal.side
        self._unswayed = people_after(position, city, {})
        self._price = 100 * position.theatre.price_of(position.theatre.area_of(city))
        self._prize = self._turning_worth(for_enemy=False) if can_turn(position, city, side) else 0
        self._peril = self._turning_worth(for_enemy=True) if can_turn(position, city, side.enemy) else 0
        self._wariness = wariness * min(1, position.sides[side.enemy].influence * 100 / _USUAL_TURNING_SWAY)
        self._enemys_most = sway_counts(position, side.enemy, city, position.sides[side.enemy].influence)
        prices = appraisal.own.prices
        income = INFLUENCE * bool(prices.horizon) + RENOWN + prices.influence * _PEOPLE_STAY
        self._people = position.theatre.yields[city] * income
        self._recruits = _RECRUITS * prices.horizon * bool(position.holders[city])

    def offers(self, most: int) -> Iterator[tuple[int, float]]:
        """The sensible amounts, each with what it gains."""
        stakes, side = self._unswayed.stakes, self._side
        rival = max(stakes.old, stakes.of(side.enemy))
        lacking = rival - stakes.of(side)
        amounts = set(_INSTALLMENTS) if self._prize or self._peril else set()
        if lacking > -_USUAL_SWAY:
            wins = bisect_left(range(most + 1), lacking + 1, key=self._counts)
            amounts.update(wins + margin for margin in _MARGINS)
        if self._prize and self._turns(most):
            turns = bisect_left(range(most + 1), True, key=self._turns)
            amounts.update(min(most, turns + margin) for margin in _MARGINS)
        unswayed = self._worth(stakes, turns=self._turns(0)) if amounts else 0
        for amount in sorted(amounts):
            if 0 < amount <= most:
                after = people_after(self._position, self.city, {side: amount})
                turns = after.controller is side and bool(self._prize) and would_turn(self._position, self.city, after)
                yield amount, self._worth(after.stakes, turns=turns) - unswayed

    def reason(self, amount: int) -> str:
        position, side, city = self._position, self._side, named(self.city)
        after, area = people_after(position, self.city, {side: amount}), position.theatre.area_of(self.city)
        income = f"worth {position.theatre.yields[self.city]} influence a year"
        if self._turns(amount):
            deed = "Raises {} in rebellion" if position.holders[self.city] else "Brings {} over to your side"
            return f"{deed.format(named(area.name))}, unless the enemy sways {city} too."
        if after.controller is side and self._unswayed.controller is not side:
            if self._peril and self._unswayed.controller is side.enemy:
                return f"Wins {city}'s people, {income}, and makes it harder for the enemy to turn."
            return f"Wins {city}'s people, {income}."
        stake = after.stakes.of(side)
        if self._prize and self._prize >= self._peril and stake < self._price:
            return f"Raises your stake in {city} to {stake // 100}, of the {self._price // 100} that turning it needs."
        if self._peril and after.stakes.of(side.enemy):
            share = percent(after.stakes.of(side.enemy) / sum(after.stakes))
            return f"Holds the enemy's share in {city} to {share}, to keep it from turning."
        if after.controller is side:
            lead = (stake - max(after.stakes.old, after.stakes.of(side.enemy))) // 100
            return f"Keeps {city}'s people, {income}, with a lead of {counted(lead, 'point')}."
        return (
            f"Raises your stake in {city} to {stake // 100}, against the enemy's {after.stakes.of(side.enemy) // 100}."
        )

    def _counts(self, amount: int) -> int:
        return sway_counts(self._position, self._side, self.city, amount)

    def _turns(self, amount: int) -> bool:
        if not self._prize:
            return False
        after = people_after(self._position, self.city, {self._side: amount})
        return after.controller is self._side and would_turn(self._position, self.city, after)

    def _worth(self, stakes: Stakes, *, turns: bool) -> float:
        position, side = self._position, self._side
        own, enemy = stakes.of(side), stakes.of(side.enemy)
        rival = _RIVAL_FOR_PEOPLE * self._wariness
        keeps = 1 - rival * exp((enemy - own) / _USUAL_SWAY) if own > max(enemy, stakes.old) else 0
        enemy_has = 1 if enemy > max(own, stakes.old) else rival * exp((enemy - max(own, stakes.old)) / _USUAL_SWAY)
        is_friendly = position.holders[self.city] is side
        worth = keeps * (self._people + self._recruits * is_friendly)
        worth -= enemy_has * (self._people + self._recruits * (not is_friendly))
        later = _ON_THE_WAY * self._appraisal.own.prices.horizon / (1 + self._appraisal.own.prices.horizon)
        if self._prize:
            share = float(position.aptitudes(side).turning_share)
            needed = _stake_to_turn(self._price, share, stakes.old + enemy)
            room = own * (1 - share) / share - stakes.old - enemy if share else own
            now = 1 - rival * exp(-max(0, room) / _USUAL_SWAY) if turns else 0
            worth += self._prize * (now + (1 - now) * later * min(1, own / needed) ** 1.3)
        if self._peril:
            needed = _stake_to_turn(self._price, float(position.aptitudes(side.enemy).turning_share), stakes.old + own)
            keen = self._wariness * min(1, _RIVAL_FOR_PRIZE * min(1, self._peril / _GREAT_PRIZE) + enemy / needed)
            lacking = max(0, needed - enemy)
            now = keen * max(0, 1 - lacking / max(1, self._enemys_most))
            worth -= self._peril * (now + (1 - now) * later * min(1, enemy / needed) ** 1.3)
        return worth

    def _turning_worth(self, *, for_enemy: bool) -> float:
        position, sketch = self._position, self._appraisal.start.copy()
        gainer, loser = (sketch.enemy, sketch.own) if for_enemy else (sketch.own, sketch.enemy)
        if holder := position.holders[self.city]:
            sketch.hand_over(self.city, loser, position.theatre.leader(holder).port)
            soldier = position.setup.tables.creatures[position.numbers.soldier_kind]
            add(gainer.hosts, self.city, soldier.cost * position.numbers.rebel_soldiers)
        else:
            sketch.join(position.theatre.spaces[self.city].area, gainer)
        return max(0, self._appraisal.gain(sketch) * (-1 if for_enemy else 1))


def _stake_to_turn(price: int, share: float, others: int) -> float:
    return max(1, price, others * share / max(1 - share, 1 / 100))
