"""I2, I3, I5 and I8: what each order of the council but a sway is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from mythfire.ai.campaign.counsel import often
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.prices import INFLUENCE, RENOWN
from mythfire.ai.campaign.judgment.threats import die_chance
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import Deed, Scheme
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council import income, plots
from mythfire.campaign.rules.council.orders import ordered, why_not_order
from mythfire.campaign.rules.council.stakes import garrison_counts, people_after
from mythfire.common.words import percent

_SABOTEURS_COME = 0.5
"""The chance that the enemy tries its luck on works in a council."""
_UNMENDED_YEARS = 1.3
"""For how many councils sabotaged works are likely to yield nothing."""
_PORTAGE = 0.08
"""What it is worth that ships can cross one."""
_RETURNS_WAIT = 0.95
_WORKS_STAY_WHOLE = 0.5
"""The share of the years ahead for which mended works do."""
_SEARCHERS_STAKE = 0.25
"""As influence, what a search forgoes of each point of a garrison's stake."""


class PricedScheme(NamedTuple):
    order: Scheme
    worth: float
    reason: str


def schemes(appraisal: Appraisal) -> list[PricedScheme]:
    """All can be given together, as far as influence and the number of orders allow."""
    position, has_future = appraisal.position, bool(appraisal.own.prices.horizon)
    coin = INFLUENCE * has_future
    priced = [*_assassination(position, coin), *_at_works(appraisal, coin), *_in_cities(position, coin + RENOWN)]
    return [each for each in priced if not why_not_order(position, each.order)] + list(_investments(position, coin))


def _assassination(position: WarPosition, coin: float) -> Iterator[PricedScheme]:
    side, rank = position.side, position.rank(position.side.enemy)
    chance = die_chance(position.aptitudes(side).assassination_needs)
    gain, own_income = plots.assassin_gain(position, side.enemy, rank), position.aptitudes(side.enemy).own_income
    renown = min(position.sides[side.enemy].renown, position.numbers.renown_lost_a_rank * rank)
    reason = f"An assassin succeeds {often(chance)}, gaining {gain} influence and costing the enemy {renown} renown."
    yield PricedScheme(Scheme(Deed.ASSASSINATE), chance * ((gain + own_income) * coin + renown * RENOWN), reason)


def _investments(position: WarPosition, coin: float) -> Iterator[PricedScheme]:
    numbers, side = position.numbers, position.side
    mean = sum(amount * float(chance) for amount, chance in income.investment_chances(position, side).items())
    reason = f"Investing {numbers.investment_cost} influence returns {mean:.1f} on average."
    for _ in range(numbers.most_investments - len(ordered(position, side, Deed.INVEST))):
        yield PricedScheme(Scheme(Deed.INVEST), mean * coin * _RETURNS_WAIT, reason)


def _at_works(appraisal: Appraisal, coin: float) -> Iterator[PricedScheme]:
    position, prices = appraisal.position, appraisal.own.prices
    for space in position.theatre.works:
        if not (holder := position.holders[space]):
            continue
        mean, place = plots.mean_yield(position, space), named(space)
        a_year = (mean + _network_income(position, holder, space)) * (coin + RENOWN)
        a_year += _PORTAGE * bool(position.theatre.by_portage[space])
        harm = a_year * min(_UNMENDED_YEARS, 1 + prices.paid_horizon) + mean * coin
        needs, what = plots.sabotage_needs(position, space), f"about {mean:g} influence a year"
        if holder is not position.side:
            loot = f", and takes about {mean:g} influence" if mean else ""
            reason = f"A saboteur wrecks the works at {place} {often(die_chance(needs))}{loot}."
            yield PricedScheme(Scheme(Deed.SABOTAGE, space), die_chance(needs) * harm, reason)
        elif space in position.sabotaged:
            reason = f"Mends the works at {place}, worth {what}." if mean else f"Mends the works at {place}."
            yield PricedScheme(
                Scheme(Deed.REPAIR, space), a_year * (1 + prices.paid_horizon * _WORKS_STAY_WHOLE), reason
            )
        else:
            before, after = die_chance(needs), die_chance(needs + 1)
            reason = f"Cuts a saboteur's chance at {place} from {percent(before)} to {percent(after)}."
            worth = _SABOTEURS_COME * (before - after) * harm * (1 + prices.horizon)
            yield PricedScheme(Scheme(Deed.GUARD, space), worth, reason)


def _network_income(position: WarPosition, holder: Side, space: str) -> int:
    whole = {space, *income.whole_works(position, holder)}
    networks = [network for network in position.theatre.networks if space in network and whole.issuperset(network)]
    return len(networks) * position.numbers.network_income


def _in_cities(position: WarPosition, income_worth: float) -> Iterator[PricedScheme]:
    side, own = position.side, []
    for city, people in position.people.items():
        if people.controller is side:
            own.append(city)
        elif position.has_host(side, city) and people_after(position, city, {}).controller is side.enemy:
            denied = position.theatre.yields[city] // 2
            forgone = garrison_counts(position, city) / 100 * _SEARCHERS_STAKE * INFLUENCE
            reason = f"Denies the enemy the last {denied} influence that {named(city)}'s people pay."
            yield PricedScheme(Scheme(Deed.SEARCH, city), denied * income_worth - forgone, reason)
    if own and position.aptitudes(side).extorts:
        gains = {city: income.extortion(position, side, city, position.rank(side)) for city in own}
        city = max(own, key=lambda city: (gains[city], position.people[city].stakes.of(side)))
        reason = f"Squeezes {gains[city]} influence from {named(city)}, at no cost."
        yield PricedScheme(Scheme(Deed.EXTORT, city), gains[city] * income_worth, reason)
