"""A war looked back on: its years, and what is worth telling of each."""

from bisect import bisect_right
from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.campaign.model import events as ev
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.model.theatre import Theatre
from mythfire.campaign.record import WarRecord

_NOTABLE = (
    ev.AreaJoined,
    ev.TributaryRebelled,
    ev.SeaBattleFought,
    ev.BattleDecided,
    ev.SpaceTaken,
    ev.GeneralDied,
    ev.GeneralCame,
    ev.WillChanged,
    ev.HelotsRose,
    ev.StateDeclined,
    ev.PeaceMade,
    ev.RateMoved,
    ev.WarEnded,
)


class Happening(NamedTuple):
    at: int
    """The number of the order that set it off."""
    event: ev.WarEvent


def happenings(record: WarRecord, start: int, end: int) -> list[Happening]:
    """From where so many orders had been played, to where so many had."""
    return [Happening(at, event) for at in range(start + 1, end + 1) for event in record.steps[at - 1].events]


def year_around(record: WarRecord, orders: int) -> tuple[int, int]:
    """Where the year that has the order of this number begins and ends."""
    starts = record.year_starts()
    year = max(1, bisect_right(starts, orders - 1))
    return starts[year - 1], starts[year] if year < len(starts) else len(record.steps)


def is_notable(event: ev.WarEvent) -> bool:
    if isinstance(event, ev.AssassinationTried | ev.SabotageTried):
        return event.succeeded
    if isinstance(event, ev.TroopsLost):
        return event.fate is not ev.Fate.DISBANDED
    return not event.succeeded if isinstance(event, ev.SiegeLaid) else isinstance(event, _NOTABLE)


def without_secrets(record: WarRecord) -> WarRecord:
    """Up to the council that has yet to be revealed."""
    public = record.copy()
    while (
        public.steps and public.position.phase is public.position_after(len(public.steps) - 1).phase is WarPhase.COUNCIL
    ):
        public.undo()
    return public


def side_of(event: ev.WarEvent, theatre: Theatre) -> Side | None:
    """Whose deed or fortune it is."""
    match event:
        case ev.SeaBattleFought(winner=side) | ev.BattleDecided(winner=side) | ev.ControlChanged(now=side):
            return side
        case ev.GeneralDied(general) | ev.GeneralCame(general):
            return theatre.generals[general].side
        case ev.WarEnded(outcome):
            return outcome.winner
        case ev.HostStood(encounter):
            return encounter.attacker.enemy
        case ev.TributaryRebelled(state=overlord):
            return theatre.states[overlord].side.enemy
    state = theatre.states.get(getattr(event, "state", ""))
    return state.side if state else getattr(event, "side", None)


def places_of(event: ev.WarEvent, theatre: Theatre) -> tuple[str, ...]:
    match event:
        case ev.AreaJoined(area) | ev.TributaryRebelled(area):
            return (theatre.areas[area].seat,)
        case ev.HostStood(encounter) | ev.BattleDecided(encounter):
            return (encounter.space,)
        case ev.MarchBegan(order=order) | ev.MarchEnded(order=order):
            return order.path[0], order.goal
        case ev.TroopsRaised(troops=troops) | ev.TroopsLost(troops=troops) | ev.TroopsFled(troops=troops):
            return (troops[0].space,)
        case ev.WillChanged(change=change):
            return change.spaces
    return (space,) if (space := getattr(event, "space", "")) else ()


def greatest_kinds(position: WarPosition, side: Side) -> list[str]:
    """Of that side's creatures, the dearest first."""
    creatures = (troop for troop in position.troops_of(side) if not troop.is_ship)
    return list(dict.fromkeys(troop.kind for troop in sorted(creatures, key=lambda troop: -troop.points)))
