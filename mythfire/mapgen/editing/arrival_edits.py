"""Edits of the arrivals. Each goes by its place in the draft's list."""

from collections.abc import Sequence
from dataclasses import replace

from mythfire.battle.model.goals import Arrival, HoldGoal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common import limits
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import Draft, EditResult, renumbered
from mythfire.mapgen.editing.goal_edits import painted, why_not_name
from mythfire.mapgen.editing.unit_edits import recruit, why_no_room

_FIRST_TURN = 3


def add(draft: Draft) -> EditResult:
    """As yet without units."""
    if len(draft.arrivals) >= limits.ARRIVALS:
        return f"A battle has at most {limits.ARRIVALS} arrivals."
    return _spliced(
        draft, len(draft.arrivals), Arrival(Side.WEST, min(_FIRST_TURN, draft.last_turn or _FIRST_TURN), ())
    )


def remove(draft: Draft, at: int) -> EditResult:
    return _spliced(draft, at)


def set_turn(draft: Draft, at: int, turn: int) -> EditResult:
    return _spliced(draft, at, replace(draft.arrivals[at], turn=turn))


def set_side(draft: Draft, at: int, side: Side) -> EditResult:
    arrival = draft.arrivals[at]
    if side is arrival.side:
        return _spliced(draft, at, arrival)
    units = tuple(unit._replace(side=side) for unit in arrival.units)
    goals = [goal for goal in draft.goals if not isinstance(goal, HoldGoal)]
    clashes = (why_not_name(goal, unit) for goal in goals for unit in units if unit.id in goal.units)
    why_not = why_no_room(draft, side, len(units)) or next(filter(None, clashes), "")
    return why_not or _spliced(draft, at, replace(arrival, side=side, units=units))


def add_unit(draft: Draft, at: int, creature: Creature) -> EditResult:
    arrival = draft.arrivals[at]
    unit = recruit(creature, arrival.side, Hex(0), flying=creature.starts_in_air)
    return why_no_room(draft, arrival.side) or _spliced(draft, at, replace(arrival, units=(*arrival.units, unit)))


def remove_unit(draft: Draft, at: int, creature: Creature) -> EditResult:
    """The last of that kind."""
    arrival = draft.arrivals[at]
    last = [unit for unit in arrival.units if unit.creature == creature][-1]
    return _spliced(draft, at, replace(arrival, units=tuple(unit for unit in arrival.units if unit != last)))


def paint(draft: Draft, at: int, places: Sequence[Hex], *, erasing: bool) -> EditResult:
    hexes = painted(draft.arrivals[at].at, places, erasing=erasing)
    return hexes if isinstance(hexes, str) else _spliced(draft, at, replace(draft.arrivals[at], at=hexes))


def _spliced(draft: Draft, at: int, *instead: Arrival) -> EditResult:
    return renumbered(replace(draft, arrivals=(*draft.arrivals[:at], *instead, *draft.arrivals[at + 1 :])), draft.units)
