"""I4 to I7: how sway and garrisons win a city's people, and how its people turn it."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import ControlChanged, Grievance
from mythfire.campaign.model.orders import Deed, Scheme, Sway
from mythfire.campaign.model.position import People, WarPosition
from mythfire.campaign.model.setup import Stakes
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.resolution import Resolution


def sway_counts(position: WarPosition, side: Side, city: str, influence: int) -> int:
    """I4, in hundredths."""
    numbers = position.numbers
    allegiance = position.theatre.allegiance_in(side, city)
    counted = _diminished(influence, numbers.sway_steps, numbers.sway_counts)
    return counted * allegiance.numerator // allegiance.denominator


@lru_cache(maxsize=1024)
def _diminished(influence: int, steps: tuple[int, ...], counts: tuple[Fraction, ...]) -> int:
    stretches = zip((0, *steps), (*steps, influence), counts, strict=True)
    return int(100 * sum(max(0, min(influence, end) - start) * count for start, end, count in stretches))


def garrison_counts(position: WarPosition, city: str) -> int:
    """I5, in hundredths, for the city's holder."""
    holder, numbers = position.holders[city], position.numbers
    if not holder or city not in position.troops.hosts:
        return 0
    size = 1 + bisect_right(numbers.garrison_steps, position.troops.points(city))
    whole = size + bisect_left(numbers.garrison_years, position.year) + position.aptitudes(holder).garrison_bonus
    return whole * (50 if Scheme(Deed.SEARCH, city) in position.sides[holder].council else 100)


def people_after(position: WarPosition, city: str, spent: Mapping[Side, int]) -> People:
    """I4 to I6, with so much influence spent on the city by each side."""
    numbers, before = position.numbers, position.people[city]
    stakes = before.stakes
    for side, influence in spent.items():
        stakes = stakes.added(side, sway_counts(position, side, city, influence))
    if holder := position.holders[city]:
        stakes = stakes.added(holder, garrison_counts(position, city))
    controller = stakes.controller(on_a_tie=before.controller)
    if controller and position.has_host(controller, city):
        stakes = stakes.added(controller, 100 * (1 + bisect_left(numbers.stability_years, position.year)))
    if max(stakes) > (limit := 100 * numbers.stake_fades_above):
        stakes = Stakes(*(stake - int(max(0, stake - limit) * numbers.stake_fades_by) for stake in stakes))
    return People(stakes, controller, before.manpower if controller is before.controller else 0)


def can_turn(position: WarPosition, city: str, side: Side) -> bool:
    """I7: whether any stake at all would turn the city to that side."""
    area = position.theatre.area_of(city)
    if area.seat != city:
        return False
    if position.holders[city] is None:
        return True
    state = holding.overlord(position, area)
    return state is not None and state.side is side.enemy and holding.can_rebel(position, area)


def would_turn(position: WarPosition, city: str, people: People) -> bool:
    side = people.controller
    if not side:
        return False
    stake, share = people.stakes.of(side), position.aptitudes(side).turning_share
    return (
        stake >= 100 * position.theatre.price_of(position.theatre.area_of(city))
        and stake * share.denominator >= sum(people.stakes) * share.numerator
        and can_turn(position, city, side)
    )


def settle_stakes(war: Resolution) -> None:
    position = war.position
    spent: dict[str, dict[Side, int]] = {}
    for side in Side:
        for order in position.sides[side].council:
            if isinstance(order, Sway):
                spent.setdefault(order.space, {})[side] = order.influence
    war.change_people({city: people_after(position, city, spent.get(city, {})) for city in position.people})
    for city, before in position.people.items():
        if (now := war.position.people[city].controller) is not before.controller:
            war.tell(ControlChanged(city, before.controller, now))


def turn_cities(war: Resolution) -> None:
    for area in war.theatre.areas.values():
        people = war.position.people.get(area.seat)
        if not (people and people.controller and would_turn(war.position, area.seat, people)):
            continue
        if war.position.holders[area.seat] is None:
            holding.join(war, area, people.controller, was_attacked=False)
        elif state := holding.overlord(war.position, area):
            holding.rebel(war, area, state, Grievance.SWAY)
