"""Y2, Y6 and E4: spaces that change hands, neutrals that join a side, and tributaries that rebel."""

from collections.abc import Sequence

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import AreaJoined, Fate, Grievance, TributaryRebelled, TroopsFled
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State, TheatreArea
from mythfire.campaign.model.troops import Troop
from mythfire.campaign.rules.resolution import Resolution


def is_dominant(position: WarPosition, state: State) -> bool:
    return position.theatre.leader(state.side) is state and position.sides[state.side].dominant


def overlord(position: WarPosition, area: TheatreArea) -> State | None:
    """The state that the area is a tributary of. One in decline keeps only its serfs (F4)."""
    if not area.tributary:
        return None
    state = position.theatre.states[area.tributary]
    has_declined = position.theatre.leader(state.side) is state and not position.sides[state.side].dominant
    return None if has_declined and not area.serfs else state


def tributaries(position: WarPosition, state: State) -> list[TheatreArea]:
    areas = position.theatre.areas.values()
    return [area for area in areas if area.tributary == state.name and overlord(position, area)]


def is_in_rebellion(position: WarPosition, area: TheatreArea) -> bool:
    state = overlord(position, area)
    return state is not None and not area.serfs and position.holders[area.seat] is not state.side


def is_garrisoned(position: WarPosition, area: TheatreArea) -> bool:
    troops = position.troops
    has_ship = any(ship.owner == area.tributary for ship in troops.fleet(area.seat))
    return has_ship or troops.points(area.seat) >= position.numbers.garrison_points


def can_rebel(position: WarPosition, area: TheatreArea) -> bool:
    if area.serfs or not overlord(position, area):
        return False
    return not (is_in_rebellion(position, area) or is_garrisoned(position, area))


def would_be_rebels(position: WarPosition, state: State) -> list[TheatreArea]:
    return [area for area in tributaries(position, state) if can_rebel(position, area)]


def draw_rebel(war: Resolution, state: State, cause: Grievance) -> None:
    if areas := would_be_rebels(war.position, state):
        rebel(war, war.pick(areas), state, cause)


def rebel(war: Resolution, area: TheatreArea, state: State, cause: Grievance) -> None:
    war.tell(TributaryRebelled(area.name, state.name, cause))
    hand_over(war, area.seat, state.side.enemy)
    war.add_troops([war.numbers.soldier_kind] * war.numbers.rebel_soldiers, area.seat)


def join(war: Resolution, area: TheatreArea, side: Side, *, was_attacked: bool) -> None:
    war.change_holder([space for space in area.spaces if war.position.holders[space] is None], side)
    war.tell(AreaJoined(area.name, side, was_attacked))


def hand_over(war: Resolution, space: str, side: Side) -> None:
    """From the other side to this one."""
    troops = war.position.troops
    war.change_holder([space], side)
    war.lose(side.enemy, troops.host(space), Fate.CAPTURED)
    flee(war, side.enemy, troops.fleet(space), war.theatre.leader(side.enemy).port)


def flee(war: Resolution, side: Side, troops: Sequence[Troop], refuge: str) -> None:
    """They are lost unless the refuge is friendly."""
    if war.position.holders[refuge] is not side:
        war.lose(side, troops, Fate.CAPTURED)
    elif troops:
        war.change(troops=war.position.troops.moved(troops, refuge))
        war.tell(TroopsFled(side, tuple(troops), refuge))
