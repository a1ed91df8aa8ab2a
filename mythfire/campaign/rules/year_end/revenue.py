"""E1 to E3: tribute, trade and bounties."""

from collections.abc import Iterator
from typing import NamedTuple

from mythfire.campaign.model.events import Ledger, LedgerLine, RevenueCollected, total
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import Bounty, State, TheatreArea, Trade, named
from mythfire.campaign.rules.holding import is_in_rebellion, tributaries
from mythfire.campaign.rules.operations.routes import best_paths
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.year_end.fortunes import blemishes, change_will, helot_raisers, states_at_war, will_changes
from mythfire.campaign.rules.zones import sea_zones, ships_covering
from mythfire.common.words import listed


class TradeRoute(NamedTuple):
    trade: Trade
    path: tuple[str, ...]
    """The way that it flows, or would."""
    cut_at: str | None = None
    cut_by: str | None = None
    """The space of the ship that cuts it. None where its start is not friendly, or no sea leads there."""


def trade_route(position: WarPosition, state: State, trade: Trade) -> TradeRoute:
    enemy = state.side.enemy
    watched = sea_zones(position, enemy)
    paths = {trade.start: (trade.start,)} | best_paths(
        trade.start, position.theatre.by_sea.__getitem__, watched.__contains__
    )
    ways = [paths[end] for end in trade.ends if end in paths]
    path = min(ways, key=lambda way: (not watched.isdisjoint(way), len(way)), default=())
    if not path or position.holders[trade.start] is not state.side:
        return TradeRoute(trade, path, cut_at=trade.start)
    cut_at = next((space for space in path if space in watched), None)
    return TradeRoute(trade, path, cut_at, ships_covering(position, enemy, cut_at)[0].space if cut_at else None)


def trade_loss(position: WarPosition, state: State) -> LedgerLine | None:
    """E2: the will that it loses for having no route."""
    routes = [trade_route(position, state, trade) for trade in state.trade]
    if not routes or not all(route.cut_at for route in routes):
        return None
    cutters = tuple(dict.fromkeys(route.cut_by for route in routes if route.cut_by))
    return LedgerLine("Trade", -position.numbers.will_lost_without_trade, "no trade route is open", cutters, "E2")


def coming_will_changes(position: WarPosition, state: State) -> list[LedgerLine]:
    """F1, F2 and E2, if the year ended now. The last year ends before its trade is counted."""
    loss = trade_loss(position, state) if position.year < position.setup.years else None
    return [*will_changes(position, state), *filter(None, [loss])]


def revenue(position: WarPosition, state: State) -> Ledger:
    """If the year ended now."""
    lines = [_home(position, state), *(_tribute(position, state, area) for area in tributaries(position, state))]
    lines += (_trade(position, state, trade)._replace(rule="E2") for trade in state.trade)
    lines += _bounties(position, state, despite_helots=False)
    if raisers := helot_raisers(position, state):
        why = f"roused by the hosts at {listed(map(named, raisers))}"
        lines.append(LedgerLine("The helots rise", -total(tuple(lines)), why, tuple(raisers), "F3"))
    return (*lines, *_bounties(position, state, despite_helots=True))


def collect_revenue(war: Resolution) -> None:
    for state in states_at_war(war.position):
        lines = revenue(war.position, state)
        treasury = war.position.states[state.name].treasury
        war.change_state(state.name, treasury=treasury + total(lines), revenue=total(lines))
        war.tell(RevenueCollected(state.name, lines))
        if loss := trade_loss(war.position, state):
            change_will(war, state, loss)


def _home(position: WarPosition, state: State) -> LedgerLine:
    numbers = position.numbers
    return _paid(position, state, position.theatre.areas[state.home], numbers.home_tribute, numbers.broken_home_tribute)


def _tribute(position: WarPosition, state: State, area: TheatreArea) -> LedgerLine:
    numbers, rate = position.numbers, position.states[state.name].rate
    if area.serfs:
        return _paid(position, state, area, numbers.serf_tribute, numbers.broken_serf_tribute)
    if is_in_rebellion(position, area):
        return LedgerLine(named(area.name), 0, f"{named(area.seat)} is in rebellion", (area.seat,))
    return _paid(position, state, area, rate, rate // 2)


def _paid(position: WarPosition, state: State, area: TheatreArea, whole: int, broken: int) -> LedgerLine:
    if blemish := blemishes(position, state.side, area.name):
        return blemish._replace(amount=broken)
    what = "home" if area.name == state.home else "serfs" if area.serfs else "tributary"
    return LedgerLine(named(area.name), whole, f"{what}, whole", area.spaces)


def _trade(position: WarPosition, state: State, trade: Trade) -> LedgerLine:
    route = trade_route(position, state, trade)
    label = f"Trade with {named(route.path[-1] if route.path else trade.ends[0])}"
    if not route.cut_at:
        return LedgerLine(label, trade.pays, "the route is open", route.path)
    if route.cut_by:
        return LedgerLine(label, 0, f"cut by the ships at {named(route.cut_by)}", (route.cut_by, route.cut_at))
    why = f"{named(trade.start)} is not friendly" if route.path else "no sea path leads there"
    return LedgerLine(label, 0, why, (trade.start,))


def _bounties(position: WarPosition, state: State, *, despite_helots: bool) -> Iterator[LedgerLine]:
    for bounty in position.theatre.bounties:
        if state.name in bounty.states and bounty.despite_helots is despite_helots:
            yield _bounty(position, state, bounty)._replace(rule="E3")


def _bounty(position: WarPosition, state: State, bounty: Bounty) -> LedgerLine:
    area = position.theatre.areas[bounty.area]
    held = tuple(space for space in area.spaces if position.holders[space] is state.side)
    if len(held) >= bounty.spaces and bounty.including in (None, *held):
        return LedgerLine(named(area.name), bounty.pays, "a bounty", held)
    needed = f"{bounty.spaces} of its spaces" if bounty.spaces > 1 else "it"
    among = f", with {named(bounty.including)}" if bounty.including else ""
    return LedgerLine(named(area.name), 0, f"{bounty.pays:,} if you hold {needed}{among}", area.spaces)
