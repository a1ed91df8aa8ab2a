"""I: a council's orders. Each is priced, and the best that the influence will buy are given."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from mythfire.ai.campaign.counsel import Counsel, WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.prices import INFLUENCE, years_left
from mythfire.ai.campaign.scheming import schemes
from mythfire.ai.campaign.swaying import CitySway
from mythfire.battle.model.orders import End
from mythfire.campaign.model.orders import CouncilOrder, Sway
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.council.orders import influence_cost

_KEPT = 0.7
"""Of its usual worth, what influence is worth for being kept a year."""
_DEARER = 1.25
"""The step by which the price of influence is raised until the orders can be paid for."""


class _Offer(NamedTuple):
    order: CouncilOrder
    cost: int
    worth: float
    reason: Callable[[], str]


def advise_council(
    position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]
) -> tuple[Counsel, ...]:
    standing = position.sides[position.side]
    room = position.numbers.most_orders - len(standing.council)
    choices = list(_choices(position, level, chance, should_stop)) if room > 0 else []
    floor = INFLUENCE * _KEPT if years_left(position) else 0
    chosen = _bought(choices, standing.influence, room, floor)
    left = standing.influence - sum(offer.cost for offer in chosen)
    closing = f"Keeps {left} influence for next year." if left and floor else "Nothing more is worth ordering."
    return (*(Counsel(offer.order, offer.reason()) for offer in chosen), Counsel(End(), closing))


def _choices(
    position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]
) -> Iterator[list[_Offer]]:
    """At most one offer of each list is taken."""
    appraisal, standing = Appraisal(position, position.side, level.wariness), position.sides[position.side]
    swayed = {order.space for order in standing.council if isinstance(order, Sway)}
    for city in level.noticed(position.people, chance):
        if city not in swayed and not should_stop():
            sway, fancy = CitySway(appraisal, city, level.wariness), level.misjudged(1, chance)
            yield [
                _Offer(Sway(city, amount), amount, worth * fancy, partial(sway.reason, amount))
                for amount, worth in sway.offers(standing.influence)
            ]
    for order, worth, reason in schemes(appraisal):
        cost = influence_cost(position.numbers, order)
        yield [_Offer(order, cost, level.misjudged(worth, chance), partial(str, reason))]


def _bought(choices: list[list[_Offer]], influence: int, room: int, floor: float) -> list[_Offer]:
    """Those that pay at the lowest price of influence that it can afford, and then what the change buys."""
    choices = [offers for each in choices if (offers := [o for o in each if o.worth > o.cost * floor])]
    price = max(floor, INFLUENCE * _KEPT)
    while True:
        best = {at: max(offers, key=lambda o: o.worth - o.cost * price) for at, offers in enumerate(choices)}
        surplus = {at: offer.worth - offer.cost * price for at, offer in best.items()}
        chosen = {at: best[at] for at in sorted(best, key=lambda at: -surplus[at])[:room] if surplus[at] > 0}
        if sum(offer.cost for offer in chosen.values()) <= influence:
            break
        price *= _DEARER
    while better := _best_addition(choices, chosen, influence, room, floor):
        chosen[better[0]] = better[1]
    return sorted(chosen.values(), key=lambda offer: -offer.worth)


def _best_addition(
    choices: list[list[_Offer]], chosen: dict[int, _Offer], influence: int, room: int, floor: float
) -> tuple[int, _Offer] | None:
    left, best, best_gain = influence - sum(offer.cost for offer in chosen.values()), None, 0.0
    for at, offers in enumerate(choices):
        if at in chosen or len(chosen) < room:
            cost, worth = (chosen[at].cost, chosen[at].worth) if at in chosen else (0, 0)
            for offer in offers:
                gain = offer.worth - worth - (offer.cost - cost) * floor
                if offer.cost - cost <= left and gain > best_gain:
                    best, best_gain = (at, offer), gain
    return best
