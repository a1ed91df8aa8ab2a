"""O2 to O4: which marches may be ordered, what they cost, and their setting out."""

from itertools import pairwise
from math import ceil

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import Ledger, LedgerLine, MarchBegan, total
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import MarchUnderWay, Readiness, Waiting, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.names import why_unknown
from mythfire.campaign.rules.operations.arriving import arrive, ravage
from mythfire.campaign.rules.operations.sea_battles import interception_spaces
from mythfire.campaign.rules.operations.sieges import can_be_besieged
from mythfire.campaign.rules.operations.turns import wait_for
from mythfire.campaign.rules.paying import pay, why_not_pay
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.words import counted, number

_NOT_READY = {
    Readiness.USED: "has marched this year",
    Readiness.DEAD: "is dead",
    Readiness.LATE: "has not yet come to the war",
}


def can_cross(position: WarPosition, side: Side, space: str) -> bool:
    """O3."""
    is_empty_and_open = not position.theatre.spaces[space].is_fortress and space not in position.troops.hosts
    return position.holders[space] is side or is_empty_and_open


def sea_steps(position: WarPosition, side: Side, space: str) -> tuple[str, ...]:
    """O4: where ships can go next."""
    by_sea, portages = position.theatre.by_sea[space], position.theatre.by_portage[space]
    if not portages:
        return by_sea
    open_ends = [end for end in (space, *portages) if position.holders[end] is side and end not in position.sabotaged]
    return (*by_sea, *open_ends[1:]) if space in open_ends else by_sea


def march_cost(position: WarPosition, side: Side, march: March) -> Ledger:
    party, numbers = position.party(march), position.numbers
    lines = []
    if party.creatures:
        each = numbers.march_cost_a_point
        lines.append(LedgerLine(counted(party.points, "point"), ceil(party.points * each), f"{each} a point"))
    if ships := len(party.ships):
        each = numbers.march_cost_a_ship
        lines.append(LedgerLine(counted(ships, "ship"), ships * each, f"{each} a ship"))
    if party.creatures and can_be_besieged(position, side, march.goal):
        lines.append(LedgerLine("Siege", numbers.siege_cost, f"{named(march.goal)} is a fortress", (march.goal,)))
    return tuple(lines)


def ravaged_on_the_way(position: WarPosition, side: Side, march: March) -> list[str]:
    if position.party(march).ships:
        return []
    return [space for space in march.path[1:-1] if position.holders[space] is side.enemy]


def why_not_march(position: WarPosition, march: March) -> Refusal | None:
    side = position.side
    if refusal := _why_not_lead(position, march.general) or _why_not_path(position, march):
        return refusal
    if refusal := _why_not_gather(position, march):
        return refusal
    party, most = position.party(march), position.numbers.most_march_points
    if party.points > most:
        return Refusal("O2", f"A march takes at most {most} points, not {number(party.points)}.")
    refusal = _why_not_sail(position, march) if party.ships else _why_not_walk(position, march)
    return refusal or why_not_pay(position, position.theatre.states_of[side], total(march_cost(position, side, march)))


def set_out(war: Resolution, order: March) -> None:
    position, side = war.position, war.position.side
    cost = total(march_cost(position, side, order))
    pay(war, war.theatre.states_of[side], cost)
    war.change_general(order.general, Readiness.USED)
    war.change(marched=position.marched | set(order.units), has_passed=False)
    war.tell(MarchBegan(side, order, position.party(order), cost))
    for space in ravaged_on_the_way(position, side, order):
        ravage(war, space)
    march = MarchUnderWay(order, side)
    if interception_spaces(position, side, order):
        wait_for(war, march, Waiting.INTERCEPTION)
    else:
        arrive(war, march)


def _why_not_lead(position: WarPosition, general: str) -> Refusal | None:
    if refusal := why_unknown(general, position.generals, "general", "O2"):
        return refusal
    if position.theatre.generals[general].side is not position.side:
        return Refusal("O2", f"{named(general)} is the enemy's general.")
    why = _NOT_READY.get(position.generals[general])
    return Refusal("O2", f"{named(general)} {why}.") if why else None


def _why_not_path(position: WarPosition, march: March) -> Refusal | None:
    for space in march.path:
        if refusal := why_unknown(space, position.holders, "space", "O2"):
            return refusal
    if len(march.path) < 2 or len(set(march.path)) < len(march.path):
        return Refusal("O2", "A march's path has two or more spaces, all different.")
    if position.holders[march.path[0]] is not position.side:
        return Refusal("O2", f"A march starts at a friendly space, and {named(march.path[0])} is not.")
    return None


def _why_not_gather(position: WarPosition, march: March) -> Refusal | None:
    if not march.units or len(set(march.units)) < len(march.units):
        return Refusal("O2", "A march has at least one unit, and names each once.")
    for unit in march.units:
        if refusal := why_unknown(unit, position.troops.by_id, "unit", "O2"):
            return refusal
        space = position.troops[unit].space
        if position.holders[space] is not position.side:
            return Refusal("O2", f"{unit}, at {named(space)}, is not yours.")
        if space not in march.path[:-1]:
            return Refusal("O2", f"{unit} is at {named(space)}, which the march does not pass on its way.")
        if unit in position.marched:
            return Refusal("O2", f"{unit} has marched this year.")
    return None


def _why_not_walk(position: WarPosition, march: March) -> Refusal | None:
    for here, there in pairwise(march.path):
        if there not in position.theatre.by_land[here]:
            return Refusal("O3", f"No road leads from {named(here)} to {named(there)}.")
    for space in march.path[1:-1]:
        if not can_cross(position, position.side, space):
            what = "A fortress" if position.theatre.spaces[space].is_fortress else "A host"
            return Refusal("O3", f"{what} bars the way at {named(space)}.")
    return None


def _why_not_sail(position: WarPosition, march: March) -> Refusal | None:
    party, each = position.party(march), position.numbers.points_a_ship
    for here, there in pairwise(march.path):
        if there in sea_steps(position, position.side, here):
            continue
        if there in position.theatre.by_portage[here]:
            return Refusal("O4", "Ships cross a portage only if both its ends are friendly and its works are whole.")
        return Refusal("O4", f"No sea path leads from {named(here)} to {named(there)}.")
    if any(ship.space != march.path[0] for ship in party.ships):
        return Refusal("O4", f"All the ships of a march start at its first space, {named(march.path[0])}.")
    if party.points > (room := each * len(party.ships)):
        return Refusal("O4", f"There is room for {room} points, at {each} a ship, and not for {number(party.points)}.")
    if not party.creatures and position.holders[march.goal] is None:
        return Refusal("O4", f"Ships alone cannot end at {named(march.goal)}, which is neutral.")
    return None
