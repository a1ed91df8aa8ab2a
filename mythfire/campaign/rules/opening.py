"""A war's first position."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import People, Readiness, SideStanding, WarPosition
from mythfire.campaign.model.setup import Stakes, WarPhase, WarSetup
from mythfire.campaign.model.theatre import General
from mythfire.campaign.model.troops import SHIP, Troops
from mythfire.campaign.rules.operations.turns import first_to_march
from mythfire.common.frozen import FrozenDict


def opening(setup: WarSetup) -> WarPosition:
    theatre = setup.theatre
    holders = {name: space.holder for name, space in theatre.spaces.items()} | dict(setup.holders)
    sides = {side: SideStanding(start.influence, start.renown, len(start.dead)) for side, start in setup.sides.items()}
    position = WarPosition(
        setup,
        setup.year,
        setup.phase,
        Side.WEST,
        sides=FrozenDict(sides),
        states=setup.states,
        generals=FrozenDict({name: _readiness(setup, general) for name, general in theatre.generals.items()}),
        holders=FrozenDict(holders),
        people=FrozenDict({city: _people(setup, city, holders[city]) for city in theatre.yields}),
        troops=_troops(setup),
        ravaged=frozenset(setup.ravaged),
    )
    return position._replace(side=first_to_march(position)) if setup.phase is WarPhase.OPERATIONS else position


def _readiness(setup: WarSetup, general: General) -> Readiness:
    if general.name in setup.sides[general.side].dead:
        return Readiness.DEAD
    return Readiness.LATE if general.is_late else Readiness.READY


def _people(setup: WarSetup, city: str, holder: Side | None) -> People:
    numbers, hundredths = setup.theatre.numbers, 100 * setup.theatre.yields[city]
    manpower = setup.manpower.get(city, 0)
    if city in setup.stakes:
        return People(setup.stakes[city], setup.stakes[city].controller(on_a_tie=None), manpower)
    if holder:
        return People(Stakes().added(holder, int(hundredths * numbers.holder_stake)), holder, manpower)
    return People(Stakes(old=int(hundredths * numbers.old_order_stake)), None, manpower)


def _troops(setup: WarSetup) -> Troops:
    troops = Troops()
    for space, kinds in setup.hosts.items():
        for kind in kinds:
            troops, _ = troops.with_new(kind, space, setup.tables.creatures[kind].cost)
    for space, owners in setup.fleets.items():
        for owner, ships in owners.items():
            for _ship in range(ships):
                troops, _ = troops.with_new(SHIP, space, owner=owner)
    return troops
