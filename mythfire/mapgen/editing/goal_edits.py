"""Edits of the goals. Each goes by its place in the draft's list."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

from mythfire.battle.model.goals import LEADER, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import last_turn_to_slay
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.common import limits
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import GOAL_NOUNS, Draft, Edit, EditResult

_FIRST_POINTS = 5
_MOST_HEXES = 300
"""Of one goal or arrival, so that all of them together stay within a file's limit on values."""


def add(draft: Draft, kind: type[Goal]) -> EditResult:
    """As yet without hexes or units. The first brings a last turn with it (G1)."""
    if len(draft.goals) >= limits.GOALS:
        return f"A battle has at most {limits.GOALS} goals."
    taken = {goal.name for goal in draft.goals}
    name = next(each for number in count(1) if (each := f"{GOAL_NOUNS[kind]} {number}") not in taken)
    blanks: dict[type[Goal], Goal] = {
        HoldGoal: HoldGoal(name=name, points=_FIRST_POINTS, hexes=()),
        SlayGoal: SlayGoal(name=name, points=_FIRST_POINTS, units=()),
        ExitGoal: ExitGoal(name=name, points=_FIRST_POINTS, hexes=()),
    }
    last_turn = draft.last_turn or last_turn_to_slay(draft.board)
    return Edit(replace(draft, goals=(*draft.goals, blanks[kind]), last_turn=last_turn))


def remove(draft: Draft, at: int) -> Edit:
    return Edit(replace(draft, goals=(*draft.goals[:at], *draft.goals[at + 1 :])))


def change(draft: Draft, at: int, goal: Goal) -> Edit:
    return Edit(replace(draft, goals=(*draft.goals[:at], goal, *draft.goals[at + 1 :])))


def paint(draft: Draft, at: int, places: Sequence[Hex], *, erasing: bool) -> EditResult:
    goal = draft.goals[at]
    assert not isinstance(goal, SlayGoal)
    hexes = painted(goal.hexes, places, erasing=erasing)
    return hexes if isinstance(hexes, str) else change(draft, at, replace(goal, hexes=hexes))


def painted(hexes: Collection[Hex], places: Sequence[Hex], *, erasing: bool) -> tuple[Hex, ...] | str:
    if erasing:
        return tuple(place for place in hexes if place not in places)
    more = tuple(dict.fromkeys([*hexes, *places]))
    return more if len(more) <= _MOST_HEXES else f"That would be more than {_MOST_HEXES} hexes."


def name_unit(draft: Draft, at: int, unit: Unit) -> EditResult:
    """Or leaves it out again, if the goal names it."""
    goal = draft.goals[at]
    assert not isinstance(goal, HoldGoal)
    others = tuple(each for each in goal.units if each not in (unit.id, LEADER))
    if unit.id in goal.units:
        return change(draft, at, replace(goal, units=others))
    if len(others) >= limits.UNITS_A_SIDE:
        return f"A goal names at most {limits.UNITS_A_SIDE} units."
    return why_not_name(goal, unit) or change(draft, at, replace(goal, units=(*others, unit.id)))


def name_the_leader(draft: Draft, at: int, is_on: bool) -> Edit:
    """In place of the units that it names. It becomes a goal for one side, since the leader is that one's enemy's."""
    goal = draft.goals[at]
    assert isinstance(goal, SlayGoal)
    side = goal.side or next((unit.side.enemy for unit in draft.units_named(goal)), Side.WEST)
    return change(draft, at, replace(goal, units=(LEADER,) if is_on else (), side=side))


def why_not_name(goal: SlayGoal | ExitGoal, unit: Unit) -> str:
    if isinstance(goal, SlayGoal) and goal.side is unit.side:
        return f"“{goal.name}” would be for {unit.side.label} to slay its own {unit.name}."
    if isinstance(goal, ExitGoal) and goal.side is unit.side.enemy:
        return f"“{goal.name}” would be for {goal.side.label}, so {unit.side.label}’s {unit.name} could not use it."
    return ""


def why_not_for(draft: Draft, goal: Goal, side: Side | None) -> str:
    if isinstance(goal, HoldGoal) or side is goal.side:
        return ""
    if goal.units == (LEADER,):
        return "" if side else "The enemy’s leader is a goal for one side. Add another goal for the other."
    return next(filter(None, (why_not_name(replace(goal, side=side), unit) for unit in draft.units_named(goal))), "")
