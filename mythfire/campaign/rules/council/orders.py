"""I1: giving the council's secret orders."""

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Numbers
from mythfire.campaign.model.orders import CouncilOrder, Deed, Scheme, Sway
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.names import why_unknown
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.frozen import FrozenDict
from mythfire.common.words import counted


def influence_cost(numbers: Numbers, order: CouncilOrder) -> int:
    if isinstance(order, Sway):
        return order.influence
    return {
        Deed.ASSASSINATE: numbers.assassination_cost,
        Deed.GUARD: numbers.guard_cost,
        Deed.REPAIR: numbers.repair_cost,
        Deed.SABOTAGE: numbers.sabotage_cost,
        Deed.INVEST: numbers.investment_cost,
    }.get(order.deed, 0)


def ordered(position: WarPosition, side: Side, *deeds: Deed) -> list[Scheme]:
    """As they were given."""
    return [order for order in position.sides[side].council if isinstance(order, Scheme) and order.deed in deeds]


def seen_by(position: WarPosition, side: Side | None) -> WarPosition:
    """Without the secrets of others: neither their orders nor what those cost."""
    sides = dict(position.sides)
    for other, standing in position.sides.items():
        if other is not side and standing.council:
            spent = sum(influence_cost(position.numbers, order) for order in standing.council)
            sides[other] = standing._replace(council=(), influence=standing.influence + spent)
    return position if sides == position.sides else position._replace(sides=FrozenDict(sides))


def why_not_order(position: WarPosition, order: CouncilOrder) -> Refusal | None:
    standing, numbers = position.sides[position.side], position.numbers
    if refusal := why_not_there(position, order) or _why_not_again(position, order):
        return refusal
    if len(standing.council) >= numbers.most_orders:
        return Refusal("I1", f"A side gives at most {counted(numbers.most_orders, 'order')} in a council.")
    if (cost := influence_cost(numbers, order)) > standing.influence:
        return Refusal("I1", f"That costs {cost} influence, and {standing.influence} is left.")
    return None


def give(war: Resolution, order: CouncilOrder) -> None:
    side = war.position.side
    war.add_influence(side, -influence_cost(war.numbers, order))
    war.change_side(side, council=(*war.position.sides[side].council, order))


def _why_not_again(position: WarPosition, order: CouncilOrder) -> Refusal | None:
    side, most = position.side, position.numbers.most_investments
    given = position.sides[side].council
    if isinstance(order, Sway):
        is_repeated = any(isinstance(each, Sway) and each.space == order.space for each in given)
        return Refusal("I1", f"{named(order.space)} is being swayed already.") if is_repeated else None
    if order.deed is Deed.INVEST:
        is_too_many = len(ordered(position, side, Deed.INVEST)) >= most
        return Refusal("I1", f"A side makes at most {counted(most, 'investment')}.") if is_too_many else None
    if order.deed is Deed.EXTORT and ordered(position, side, Deed.EXTORT):
        return Refusal("I1", "A side extorts only one city in a council.")
    return Refusal("I1", "That order has been given already.") if order in given else None


def why_not_there(position: WarPosition, order: CouncilOrder) -> Refusal | None:
    """Whatever else has been ordered, and whatever it costs."""
    if not order.space:
        return None
    if refusal := why_unknown(order.space, position.theatre.spaces, "space", "I1"):
        return refusal
    if isinstance(order, Scheme) and order.deed in (Deed.GUARD, Deed.REPAIR, Deed.SABOTAGE):
        return _why_not_at_works(position, order)
    place = named(order.space)
    if order.space not in position.people:
        return Refusal("I4", f"{place} has no people, so it is no city.")
    if isinstance(order, Sway):
        return Refusal("I4", "A sway takes at least 1 influence.") if order.influence < 1 else None
    if order.deed is Deed.SEARCH and not position.has_host(position.side, order.space):
        return Refusal("I5", f"A search needs your own host in {place}.")
    if order.deed is Deed.EXTORT and not position.aptitudes(position.side).extorts:
        return Refusal("I8", f"A {position.setup.sides[position.side].vocation} does not extort.")
    return None


def _why_not_at_works(position: WarPosition, order: Scheme) -> Refusal | None:
    space, place = order.space, named(order.space)
    holder, is_whole = position.holders[space], space not in position.sabotaged
    if space not in position.theatre.works:
        return Refusal("I3", f"{place} has no works.")
    if order.deed is Deed.SABOTAGE:
        if holder is not position.side.enemy:
            return Refusal("I3", f"Only the enemy's works can be sabotaged, and the enemy does not hold {place}.")
        return None if is_whole else Refusal("I3", f"The works at {place} are sabotaged already.")
    if holder is not position.side:
        return Refusal("I3", f"The works at {place} are not yours.")
    if order.deed is Deed.REPAIR:
        return Refusal("I3", f"The works at {place} are whole.") if is_whole else None
    is_full = position.guards.get(space, 0) >= position.numbers.most_guard
    return Refusal("I3", f"The works at {place} have all the guard that they can.") if is_full else None
