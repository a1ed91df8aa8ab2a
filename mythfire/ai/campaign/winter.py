"""E4 to E8: a winter's orders, bought one at a time while each is worth its talents."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from mythfire.ai.campaign.counsel import Counsel, WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.prices import talent_worth, usual_march_cost
from mythfire.ai.campaign.rates import advise_rate
from mythfire.battle.model.orders import End
from mythfire.campaign.model.orders import Build, Horse, Recruit, Scrap, SetRate, WinterOrder
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.paying import funds, spendable
from mythfire.campaign.rules.referee import WarStep
from mythfire.campaign.rules.year_end import spring
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.year_end.winter import (
    kinds_raised_in,
    recruit_cost,
    why_not_in_winter,
    why_not_recruit_in,
)
from mythfire.common.words import counted, number, with_article

_CHEST = 1.3
"""Of what its generals' usual marches cost, what a side keeps for next year."""
_FLEET_ENOUGH = 10
"""At so many ships, another has its usual worth."""
_FEWEST_SHIPS = 0.5
_MOST_SHIPS = 1.4
"""Of that worth, for a very great fleet and for none."""
_ALLIED_YARD = 0.8
"""Of its worth, for a ship that appears far from the fleet."""
_NEUTRAL_YARD = 0.3
"""Of its worth, for a ship that joins the war only if its area does."""
_MOST_PURCHASES = 24


class _Purchase(NamedTuple):
    order: WinterOrder
    worth: float
    cost: int


def advise_winter(
    position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]
) -> tuple[Counsel, ...]:
    winter = _Winter(position, level, chance)
    for state in states_at_war(position, position.side):
        if counsel := advise_rate(winter.appraisal, state):
            assert isinstance(counsel.order, SetRate)
            if counsel.order.rate > position.states[state.name].rate:
                # Who rebels is not known until it is played.
                return (*winter.counsels, counsel)
            winter.give(counsel)
    winter.order_horse()
    for _ in range(_MOST_PURCHASES):
        if should_stop() or not winter.buy():
            break
    winter.scrap()
    left = funds(winter.position, position.side) - winter.upkeep()
    return (*winter.counsels, Counsel(End(), f"Keeps {max(0, left):,} talents for next year's marches."))


class _Winter:
    def __init__(self, position: WarPosition, level: WarLevel, chance: Random) -> None:
        self.position, self._side = position, position.side
        self.appraisal = Appraisal(position, position.side, level.wariness)
        self.counsels: list[Counsel] = []
        self._level, self._chance = level, chance
        self._fancies: dict[str, float] = {}
        self._states = states_at_war(position, position.side)
        self._cities = level.noticed(
            (city for city in position.people if not why_not_recruit_in(position, city)), chance
        )

    def give(self, counsel: Counsel) -> None:
        step = referee.play(self.position, counsel.order, lambda faces: 1)
        assert isinstance(step, WarStep), step
        self.position = step.position
        self.counsels.append(counsel)

    def upkeep(self) -> int:
        return sum(map(self._upkeep, self._states))

    def _upkeep(self, state: State) -> int:
        return len(spring.ships_to_keep(self.position, state)) * self.position.numbers.ship_upkeep

    def order_horse(self) -> None:
        creatures = self.position.setup.tables.creatures
        for space, levy in self.position.theatre.levies.items():
            foot, horse = (sum(creatures[kind].cost for kind in kinds) for kinds in (levy.foot, levy.horse))
            is_open = not (why_not_in_winter(self.position, Horse(space)) or spring.why_no_levy(self.position, levy))
            if is_open and self._level.misjudged(horse, self._chance) > foot and horse > foot:
                reason = f"{named(space)}'s levy is {counted(horse, 'point')} as horse, and {number(foot)} as foot."
                self.give(Counsel(Horse(space), reason))

    def buy(self) -> bool:
        position, side = self.position, self._side
        in_hand = funds(position, side) - self.upkeep()
        marches = len(position.generals_of(side, Readiness.READY, Readiness.USED))
        spare = in_hand - _CHEST * marches * usual_march_cost(position)
        price = talent_worth(position, side, in_hand, self.appraisal.own.revenue)
        purchases = [each for each in (*self._recruits(), *self._ships()) if each.cost <= spare]
        for order, worth, cost in sorted(purchases, key=lambda each: each.cost * price - each.worth):
            if worth > cost * price and not why_not_in_winter(position, order):
                self.give(Counsel(order, self._reason(order, cost)))
                return True
        return False

    def scrap(self) -> None:
        """Ships that cost more than they will ever do, and any that E7 would take from a better post."""
        posts, position = self.appraisal.own_posts, self.position
        for state in self._states:
            upkeep = position.numbers.ship_upkeep
            for _ in spring.ships_unpaid(self.position, state):
                ships, fleets = spring.ships_to_keep(self.position, state), self.position.troops.fleets
                ship = max(ships, key=lambda ship: (len(fleets[ship.space]), -posts.garrison(ship.space)))
                reason = f"{named(state.name)} cannot pay {upkeep} talents for every ship, and this is least needed."
                self.give(Counsel(Scrap(ship.id), reason))

    def _recruits(self) -> Iterator[_Purchase]:
        position, posts = self.position, self.appraisal.own_posts
        capital, creatures = position.theatre.capital(self._side), position.setup.tables.creatures
        for city in self._cities:
            if position.people[city].manpower < position.numbers.recruit_manpower:
                continue
            for space in dict.fromkeys((city, capital)):
                has = position.troops.points(space)
                before = posts.host(space, has) if has else 0
                for kind in kinds_raised_in(position, city):
                    worth = (posts.host(space, has + creatures[kind].cost) - before) * self._fancy(kind)
                    yield _Purchase(Recruit(kind, city, space != city), worth, recruit_cost(position, kind))

    def _ships(self) -> Iterator[_Purchase]:
        position, own, numbers = self.position, self.appraisal.own, self.position.numbers
        fleets = position.troops.fleets
        ships = sum(len(fleet) for space, fleet in fleets.items() if position.holders[space] is self._side)
        scarcity = max(_FEWEST_SHIPS, _MOST_SHIPS - (_MOST_SHIPS - 1) * ships / _FLEET_ENOUGH)
        worth = own.prices.ship * scarcity * self._fancy("")
        upkeep = numbers.ship_upkeep * own.prices.talent * own.prices.paid_horizon
        for state in self._states:
            if spendable(position, state) - self._upkeep(state) < numbers.ship_cost:
                continue
            yield _Purchase(Build(state.name), worth - upkeep, numbers.ship_cost)
            for area in position.theatre.areas.values():
                if area.navy:
                    share = _ALLIED_YARD if position.holders[area.seat] else _NEUTRAL_YARD
                    yield _Purchase(Build(state.name, area.name), worth * share, numbers.ship_cost)

    def _fancy(self, kind: str) -> float:
        if kind not in self._fancies:
            self._fancies[kind] = self._level.misjudged(1, self._chance)
        return self._fancies[kind]

    def _reason(self, order: WinterOrder, cost: int) -> str:
        position = self.position
        if isinstance(order, Build):
            if order.area:
                return f"A ship for {named(order.area)} costs {cost:,} talents, and nothing to keep."
            ships = len(position.troops.ships_of(order.state)) + 1
            return f"Brings {named(order.state)}'s fleet to {counted(ships, 'ship')}, for {cost:,} talents."
        assert isinstance(order, Recruit)
        space = position.theatre.capital(self._side) if order.to_capital else order.city
        points = position.troops.points(space) + position.setup.tables.creatures[order.kind].cost
        creature = with_article(named(order.kind))
        return f"Adds {creature} for {cost:,} talents, bringing {named(space)}'s host to {counted(points, 'point')}."
