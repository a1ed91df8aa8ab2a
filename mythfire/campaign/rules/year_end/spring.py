"""E7 to E9: the end of a winter, and the next year's beginning."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import (
    Fate,
    GeneralCame,
    Grievance,
    ResentmentChanged,
    ShipsKept,
    TroopsRaised,
    YearBegan,
)
from mythfire.campaign.model.position import DoneInWinter, Readiness, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.model.theatre import Levy, State
from mythfire.campaign.model.troops import Troop
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.paying import pay, spendable
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.zones import land_zones, sea_zones
from mythfire.common.words import number


def resentment_after(position: WarPosition, state: State, rate: int) -> int:
    """E7, if it ends the winter at that rate."""
    numbers = position.numbers
    if not holding.tributaries(position, state):
        return 0
    alone = holding.is_dominant(position, state) and not position.sides[state.side.enemy].dominant
    change = numbers.resentments[numbers.rates.index(rate)] - alone * numbers.resentment_shed
    return max(0, position.states[state.name].resentment + change)


def ships_to_keep(position: WarPosition, state: State) -> list[Troop]:
    """Those that cost upkeep this winter, lowest number first."""
    return [ship for ship in position.troops.ships_of(state.name) if ship.id not in position.winter.new_ships]


def ships_unpaid(position: WarPosition, state: State) -> list[Troop]:
    return ships_to_keep(position, state)[spendable(position, state) // position.numbers.ship_upkeep :]


def untouched_spaces(position: WarPosition, levy: Levy) -> list[str]:
    holder, touched = position.holders[levy.space], set(position.ravaged)
    for other in (*Side, None) if levy.uneasy else ():
        if other is not holder:
            touched |= land_zones(position, other) | sea_zones(position, other)
    spaces = (space for area in levy.areas for space in position.theatre.areas[area].spaces)
    return [space for space in spaces if position.holders[space] is holder and space not in touched]


def why_no_levy(position: WarPosition, levy: Levy) -> str | None:
    if (untouched := len(untouched_spaces(position, levy))) < levy.untouched:
        return f"it needs {levy.untouched} untouched spaces, and has {untouched}"
    if (points := position.troops.points(levy.space)) >= position.numbers.levy_host_limit:
        return f"its host has {number(points)} points already"
    return None


def levied_kinds(position: WarPosition, levy: Levy) -> tuple[str, ...]:
    return levy.horse if (position.holders[levy.space], levy.space) in position.winter.horse else levy.foot


def end_winter(war: Resolution) -> None:
    for state in states_at_war(war.position, war.position.side):
        _stir_resentment(war, state)
        _keep_ships(war, state)
    if war.position.side is Side.WEST:
        war.change(side=Side.EAST)
        return
    for levy in war.theatre.levies.values():
        if not why_no_levy(war.position, levy) and (
            troops := war.add_troops(levied_kinds(war.position, levy), levy.space)
        ):
            war.tell(TroopsRaised(war.position.holders[levy.space], troops, cost=0))
    for side in Side:
        _ready_generals(war, side)
        war.change_side(side, successes=0, has_taken_fortress=False)
    year = war.position.year + 1
    war.change(year=year, phase=WarPhase.COUNCIL, side=Side.WEST, winter=DoneInWinter())
    war.change(ravaged=frozenset(), marched=frozenset())
    war.tell(YearBegan(year))


def _stir_resentment(war: Resolution, state: State) -> None:
    standing = war.position.states[state.name]
    resentment = resentment_after(war.position, state, standing.rate)
    if resentment != standing.resentment:
        war.change_state(state.name, resentment=resentment)
        war.tell(ResentmentChanged(state.name, standing.resentment, resentment))
    if resentment > standing.will:
        holding.draw_rebel(war, state, Grievance.RESENTMENT)


def _keep_ships(war: Resolution, state: State) -> None:
    unpaid = ships_unpaid(war.position, state)
    if kept := len(ships_to_keep(war.position, state)) - len(unpaid):
        pay(war, (state,), kept * war.numbers.ship_upkeep)
        war.tell(ShipsKept(state.name, kept, kept * war.numbers.ship_upkeep))
    war.lose(state.side, unpaid, Fate.DISBANDED)


def _ready_generals(war: Resolution, side: Side) -> None:
    for general in war.position.generals_of(side, Readiness.USED):
        war.change_general(general.name, Readiness.READY)
    if war.position.sides[side].deaths >= war.numbers.deaths_for_late_generals:
        for general in war.position.generals_of(side, Readiness.LATE):
            war.change_general(general.name, Readiness.READY)
            war.tell(GeneralCame(general.name, was_dead=False))
    dead = war.position.generals_of(side, Readiness.DEAD)
    if dead and len(war.position.generals_of(side, Readiness.READY)) < war.numbers.fewest_generals:
        least = min(general.skill for general in dead)
        general = war.pick([general for general in dead if general.skill == least])
        war.change_general(general.name, Readiness.READY)
        war.tell(GeneralCame(general.name, was_dead=True))
