"""I8 and I9: a council's influence, investments and manpower."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import IncomeGained, InvestmentsReturned, LedgerLine, total
from mythfire.campaign.model.orders import Deed, Scheme
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import points_of
from mythfire.campaign.rules.council.orders import ordered
from mythfire.campaign.rules.council.plots import roll_yield
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.words import listed


def city_income(position: WarPosition, side: Side, city: str) -> LedgerLine:
    """For the side that controls its people."""
    full, space = position.theatre.yields[city], position.theatre.spaces[city]
    if not position.has_host(side.enemy, city):
        amount, why = full, space.people_words
    elif Scheme(Deed.SEARCH, city) in position.sides[side.enemy].council:
        amount, why = 0, "the enemy's host searched it"
    else:
        amount, why = full // 2, "halved by the enemy's host"
    return LedgerLine(named(city), amount, why, (city,))


def whole_works(position: WarPosition, side: Side) -> list[str]:
    return [at for at in position.theatre.works if position.holders[at] is side and at not in position.sabotaged]


def whole_networks(position: WarPosition, side: Side) -> list[tuple[str, ...]]:
    whole = set(whole_works(position, side))
    return [network for network in position.theatre.networks if whole.issuperset(network)]


def extortion(position: WarPosition, side: Side, city: str, rank: int) -> int:
    return int(rank * position.theatre.allegiance_in(side, city))


def upkeep(position: WarPosition, side: Side) -> int:
    return int(points_of(position.troops_of(side)) // position.numbers.points_an_upkeep)


def investment_return(position: WarPosition, side: Side, rank: int, die: int) -> int:
    numbers = position.numbers
    score = die + rank - 1 + position.aptitudes(side).investment_bonus
    return numbers.investment_returns[bisect_left(numbers.investment_steps, score)]


def investment_chances(position: WarPosition, side: Side) -> dict[int, Fraction]:
    """Of each return, least first. A seizure returns nothing."""
    faces, rank = position.numbers.investment_die, position.rank(side)
    ways = Counter({0: faces})
    for die in range(1, faces + 1):
        ways[investment_return(position, side, rank, die)] += faces - 1
    return {amount: Fraction(ways[amount], faces * faces) for amount in sorted(ways)}


def collect(war: Resolution, side: Side, rank: int, *, is_victim: bool) -> None:
    lines = tuple(_income(war, side, rank, is_victim))
    gained, standing = total(lines), war.position.sides[side]
    kept = min(gained, upkeep(war.position, side))
    war.change_side(side, influence=standing.influence + gained - kept, renown=standing.renown + gained)
    war.tell(IncomeGained(side, lines, kept))
    _settle_investments(war, side, max(1, rank - is_victim))


def _income(war: Resolution, side: Side, rank: int, is_victim: bool) -> Iterator[LedgerLine]:
    position = war.position
    yield from (city_income(position, side, city) for city, it in position.people.items() if it.controller is side)
    for space in whole_works(position, side):
        if dice := roll_yield(war, space):
            yield LedgerLine(f"Works at {named(space)}", sum(dice), f"rolled {listed(map(str, dice))}", (space,))
    for network in whole_networks(position, side):
        yield LedgerLine("Network", war.numbers.network_income, listed(map(named, network)), network)
    if is_victim:
        yield LedgerLine("Own income", 0, "lost to the assassin")
        return
    yield LedgerLine("Own income", position.aptitudes(side).own_income, f"as a {position.setup.sides[side].vocation}")
    for order in ordered(position, side, Deed.EXTORT):
        if position.people[order.space].controller is side:
            amount = extortion(position, side, order.space, rank)
            yield LedgerLine("Extortion", amount, f"from {named(order.space)}", (order.space,))


def _settle_investments(war: Resolution, side: Side, rank: int) -> None:
    made, faces = len(ordered(war.position, side, Deed.INVEST)), war.numbers.investment_die
    returns: list[int] = []
    while len(returns) < made and war.roll(faces) > 1:
        returns.append(investment_return(war.position, side, rank, war.roll(faces)))
    if made:
        handed_back = max(0, made - len(returns) - 1) * war.numbers.investment_cost
        war.add_influence(side, sum(returns) + handed_back)
        war.tell(InvestmentsReturned(side, tuple(returns), len(returns) < made, handed_back))


def grow_manpower(war: Resolution) -> None:
    grown, numbers = {}, war.numbers
    for city, people in war.position.people.items():
        if people.controller and (group := war.theatre.spaces[city].group):
            manpower = min(numbers.most_manpower, people.manpower + float(numbers.manpower[group]))
            least = float(war.position.aptitudes(people.controller).least_manpower)
            grown[city] = people._replace(manpower=max(manpower, least))
    war.change_people(grown)
