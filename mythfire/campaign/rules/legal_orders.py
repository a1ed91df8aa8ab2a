"""The orders that can be given. Marches are too many to list, so one stands for each start and goal."""

from collections.abc import Iterable, Iterator

from mythfire.battle.model.orders import End, Resign
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import (
    Allow,
    Build,
    Deed,
    Horse,
    Intercept,
    March,
    Pass,
    Recruit,
    Report,
    Scheme,
    Scrap,
    SetRate,
    Stand,
    Sway,
    WarOrder,
    Withdraw,
)
from mythfire.campaign.model.position import MarchUnderWay, Readiness, Waiting, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.model.troops import Troop
from mythfire.campaign.rules.operations.routes import land_routes, sea_routes
from mythfire.campaign.rules.referee import check
from mythfire.campaign.rules.year_end.winter import kinds_raised_in

_MOST_SWAY_LISTED = 100


def legal_orders(position: WarPosition) -> list[WarOrder]:
    if position.march:
        orders = _answers(position, position.march)
    else:
        orders = {WarPhase.COUNCIL: _council, WarPhase.OPERATIONS: _operations}.get(position.phase, _winter)(position)
    return [order for order in (*orders, *map(Resign, Side)) if not check(position, order)]


def unmarched(position: WarPosition, troops: Iterable[Troop]) -> list[Troop]:
    return [troop for troop in troops if troop.id not in position.marched]


def as_many_as_fit(creatures: Iterable[Troop], room: float) -> list[Troop]:
    """The dearest first."""
    taken = []
    for creature in sorted(creatures, key=lambda troop: -troop.points):
        if creature.points <= room:
            taken.append(creature)
            room -= creature.points
    return taken


def _council(position: WarPosition) -> Iterator[WarOrder]:
    amounts = range(1, min(position.sides[position.side].influence, _MOST_SWAY_LISTED) + 1)
    yield from (Sway(city, amount) for city in position.people for amount in amounts)
    yield from (Scheme(deed, city) for deed in (Deed.SEARCH, Deed.EXTORT) for city in position.people)
    yield from (Scheme(deed, at) for deed in (Deed.GUARD, Deed.REPAIR, Deed.SABOTAGE) for at in position.theatre.works)
    yield from (Scheme(Deed.INVEST), Scheme(Deed.ASSASSINATE), End())


def _operations(position: WarPosition) -> Iterator[WarOrder]:
    side, numbers, troops = position.side, position.numbers, position.troops
    general = max(position.generals_of(side, Readiness.READY), key=lambda each: each.skill, default=None)
    for start in (space for space, holder in position.holders.items() if general and holder is side):
        host, ships = unmarched(position, troops.host(start)), unmarched(position, troops.fleet(start))
        aboard = as_many_as_fit(host, min(numbers.most_march_points, numbers.points_a_ship * len(ships)))
        parties = [(land_routes, as_many_as_fit(host, numbers.most_march_points)), (sea_routes, ships)]
        for routes, party in parties + [(sea_routes, ships + aboard)] * bool(aboard):
            if party and general:
                units = tuple(troop.id for troop in party)
                yield from (March(general.name, path, units) for path in routes(position, side, start).values())
    yield Pass()


def _answers(position: WarPosition, march: MarchUnderWay) -> Iterator[WarOrder]:
    if march.waiting is Waiting.BATTLE:
        yield from map(Report, (*Side, None))
    yield from (Allow(), Stand(), Withdraw())
    yield from map(Intercept, march.order.path)
    yield from map(Stand, position.generals)


def _winter(position: WarPosition) -> Iterator[WarOrder]:
    theatre = position.theatre
    navies = [area.name for area in theatre.areas.values() if area.navy]
    for state in theatre.states_of[position.side]:
        yield from (SetRate(state.name, rate) for rate in position.numbers.rates)
        yield from (Build(state.name, area) for area in ("", *navies))
        yield from (Scrap(ship.id) for ship in position.troops.ships_of(state.name))
    for city in position.people:
        yield from (Recruit(kind, city, far) for kind in kinds_raised_in(position, city) for far in (False, True))
    yield from map(Horse, theatre.levies)
    yield End()
