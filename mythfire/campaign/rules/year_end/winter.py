"""E4 to E6, and the horse of E8: a winter's orders."""

from math import ceil

from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.events import Fate, Grievance, HorseOrdered, RateMoved, TroopsRaised
from mythfire.campaign.model.orders import Build, Horse, Recruit, Scrap, SetRate, WinterOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import SHIP
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.names import why_unknown
from mythfire.campaign.rules.paying import pay, why_not_pay
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.words import counted, listed, number, plural, shortened


def recruit_cost(position: WarPosition, kind: str) -> int:
    return ceil(position.setup.tables.creatures[kind].cost * position.numbers.recruit_cost_a_point)


def kinds_raised_in(position: WarPosition, city: str) -> list[str]:
    return list(dict.fromkeys((position.numbers.soldier_kind, *position.theatre.spaces[city].breeds)))


def rates_in_reach(position: WarPosition, state: str) -> list[int]:
    rates = position.numbers.rates
    return [rate for at, rate in enumerate(rates) if abs(at - rates.index(position.states[state].rate)) == 1]


def why_not_in_winter(position: WarPosition, order: WinterOrder) -> Refusal | None:
    match order:
        case SetRate():
            return _why_not_state(position, order.state, "E4") or _why_not_rate(position, order)
        case Build():
            return _why_not_state(position, order.state, "E5") or _why_not_build(position, order)
        case Scrap():
            return _why_not_scrap(position, order.ship)
        case Recruit():
            return why_not_recruit_in(position, order.city) or _why_not_recruit(position, order)
        case Horse():
            return _why_not_horse(position, order.space)


def carry_out_in_winter(war: Resolution, order: WinterOrder) -> None:
    position, side = war.position, war.position.side
    match order:
        case SetRate():
            _set_rate(war, order)
        case Build():
            _build(war, order)
        case Scrap():
            war.lose(side, [position.troops[order.ship]], Fate.DISBANDED)
        case Recruit():
            _recruit(war, order)
        case Horse():
            war.change(winter=position.winter._replace(horse=position.winter.horse | {(side, order.space)}))
            war.tell(HorseOrdered(side, order.space))


def _why_not_state(position: WarPosition, state: str, rule: str) -> Refusal | None:
    if refusal := why_unknown(state, position.states, "state", rule):
        return refusal
    if position.theatre.states[state].side is not position.side:
        return Refusal(rule, f"{named(state)} is not on your side.")
    return Refusal("F4", f"{named(state)} has made peace.") if position.states[state].at_peace else None


def _why_not_rate(position: WarPosition, order: SetRate) -> Refusal | None:
    if order.state in position.winter.rates:
        return Refusal("E4", f"{named(order.state)} has moved its rate this winter.")
    if order.rate not in (rates := rates_in_reach(position, order.state)):
        to = listed(map(str, rates), "or") if rates else "nothing else"
        return Refusal("E4", f"The rate moves by one step, from {position.states[order.state].rate} to {to}.")
    return None


def _set_rate(war: Resolution, order: SetRate) -> None:
    was, done = war.position.states[order.state].rate, war.position.winter
    war.change_state(order.state, rate=order.rate)
    war.change(winter=done._replace(rates=done.rates | {order.state}))
    war.tell(RateMoved(order.state, was, order.rate))
    if order.rate > was:
        holding.draw_rebel(war, war.theatre.states[order.state], Grievance.RATE)


def _why_no_room(position: WarPosition) -> Refusal | None:
    most = position.numbers.most_units
    return (
        Refusal("E6", f"There are {most} units in the war, and no room for more.")
        if len(position.troops) >= most
        else None
    )


def _why_not_build(position: WarPosition, order: Build) -> Refusal | None:
    state, numbers = position.theatre.states[order.state], position.numbers
    if position.winter.builders.count(state.name) >= numbers.most_ships_built:
        return Refusal("E5", f"A state builds at most {counted(numbers.most_ships_built, 'ship')} in a winter.")
    if order.area:
        if refusal := _why_not_build_for(position, order.area):
            return refusal
    elif position.holders[state.port] is not state.side:
        return Refusal("E5", f"{named(state.name)}'s port, {named(state.port)}, is not friendly.")
    return _why_no_room(position) or why_not_pay(position, (state,), numbers.ship_cost)


def _why_not_build_for(position: WarPosition, name: str) -> Refusal | None:
    if refusal := why_unknown(name, position.theatre.areas, "area", "E5"):
        return refusal
    area = position.theatre.areas[name]
    if not area.navy or holding.overlord(position, area):
        return Refusal("E5", f"{named(name)} {'is a tributary' if area.navy else 'has no navy'}.")
    holder, people = position.holders[area.seat], position.people.get(area.seat)
    if (holder or (people and people.controller)) is not position.side:
        return Refusal("E5", f"{named(area.seat)} is neither friendly, nor neutral with its people yours.")
    if len(position.troops.ships_of(name)) >= area.navy:
        return Refusal("E5", f"{named(name)} has its whole navy of {counted(area.navy, 'ship')}.")
    return None


def _build(war: Resolution, order: Build) -> None:
    state, done = war.theatre.states[order.state], war.position.winter
    yard = war.theatre.areas[order.area].seat if order.area else state.port
    pay(war, (state,), war.numbers.ship_cost)
    [ship] = war.add_troops([SHIP], yard, order.area or state.name)
    war.change(winter=done._replace(builders=(*done.builders, state.name), new_ships=done.new_ships | {ship.id}))
    war.tell(TroopsRaised(state.side, (ship,), war.numbers.ship_cost))


def _why_not_scrap(position: WarPosition, ship: str) -> Refusal | None:
    troop = position.troops.by_id.get(ship)
    if troop and any(troop.owner == state.name for state in position.theatre.states_of[position.side]):
        return None
    return Refusal("E5", f"'{shortened(ship)}' is not a ship of one of your states.")


def why_not_recruit_in(position: WarPosition, city: str) -> Refusal | None:
    if refusal := why_unknown(city, position.people, "city", "E6"):
        return refusal
    place, people, needed = named(city), position.people[city], position.numbers.recruit_manpower
    if position.holders[city] is not position.side:
        return Refusal("E6", f"{place} is not friendly.")
    if city in position.ravaged:
        return Refusal("E6", f"{place} is ravaged.")
    if people.controller is not position.side:
        return Refusal("E6", f"You do not control the people of {place}.")
    if people.manpower < needed:
        return Refusal("E6", f"A recruit takes {needed} manpower, and {place} has {number(people.manpower)}.")
    return None


def _why_not_recruit(position: WarPosition, order: Recruit) -> Refusal | None:
    side = position.side
    if order.kind not in (kinds := kinds_raised_in(position, order.city)):
        return Refusal("E6", f"{named(order.city)} raises only {listed(plural(named(kind)) for kind in kinds)}.")
    if order.to_capital and position.holders[position.theatre.capital(side)] is not side:
        return Refusal("E6", "Your capital is not friendly.")
    cost = recruit_cost(position, order.kind)
    return _why_no_room(position) or why_not_pay(position, position.theatre.states_of[side], cost)


def _recruit(war: Resolution, order: Recruit) -> None:
    side, people = war.position.side, war.position.people[order.city]
    cost = recruit_cost(war.position, order.kind)
    pay(war, war.theatre.states_of[side], cost)
    war.change_people({order.city: people._replace(manpower=people.manpower - war.numbers.recruit_manpower)})
    troops = war.add_troops([order.kind], war.theatre.capital(side) if order.to_capital else order.city)
    war.tell(TroopsRaised(side, troops, cost))


def _why_not_horse(position: WarPosition, space: str) -> Refusal | None:
    if refusal := why_unknown(space, position.theatre.levies, "levy at", "E8"):
        return refusal
    if position.holders[space] is not position.side:
        return Refusal("E8", f"{named(space)} is not friendly.")
    is_repeated = (position.side, space) in position.winter.horse
    return Refusal("E8", f"{named(space)} has been told to levy horse already.") if is_repeated else None
