"""Goals and arrivals in words: what each asks, what it brings, and how it stands."""

from mythfire.battle.model.goals import LEADER, Arrival, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.text.unit_names import UnitNames, names_of
from mythfire.common.words import counted


def goal_terms(setup: Setup, goal: Goal) -> str:
    """As in "Whoever holds it scores 2 points each turn"."""
    who = setup.name_of(goal.side) if goal.side else "A side"
    prize = "wins" if goal.wins else f"scores {counted(goal.points, 'point')}"
    if isinstance(goal, HoldGoal):
        when = "at the end of a turn" if goal.wins else "each turn"
        return f"{who} {prize} by holding it {when if goal.each_turn else 'when the battle ends'}"
    if not goal.units:
        return f"{who} scores the cost of each unit that leaves by it"
    units = setup.units_named(goal)
    whom = UnitNames(list(setup.units_by_id.values())).in_a_sentence(units) if units else ""
    if goal.units == (LEADER,):
        whom = "the enemy's leader" + f", {whom}" * bool(whom)
    if len(owners := {unit.side for unit in units}) == 1 and not goal.side:
        who = setup.name_of(owners.pop().enemy if isinstance(goal, SlayGoal) else owners.pop())
    return (
        f"{who} {prize} by slaying {whom}" if isinstance(goal, SlayGoal) else f"{who} {prize} by taking {whom} off here"
    )


def goal_state(position: Position, at: int) -> str:
    """Of the goal at that place in the set-up's list, as in "Held by Hector"."""
    setup, claim = position.setup, position.progress.claims[at]
    goal = setup.goals[at]
    if isinstance(goal, HoldGoal):
        return f"Held by {setup.name_of(claim)}" if claim else "Held by nobody"
    if claim:
        return f"Met by {setup.name_of(claim)}"
    wanted, lost = position.progress.departed, position.fallen
    if isinstance(goal, SlayGoal):
        wanted, lost = lost, wanted
    elif not goal.units:
        out = sum(unit.hex in goal.hexes and goal.is_open_to(unit.side) for unit in wanted)
        return f"{counted(out, 'unit')} out"
    named = {unit.id for unit in setup.units_named(goal)}
    if any(unit.id in named for unit in lost):
        return "Can no longer be met"
    done = sum(unit.id in named for unit in wanted)
    return f"{done} of {len(named)} {'slain' if isinstance(goal, SlayGoal) else 'out'}"


def arrival_words(setup: Setup, arrival: Arrival) -> str:
    """As in "Turn 4: Ogre and 2 Men for Hector"."""
    return f"Turn {arrival.turn}: {names_of(arrival.units)} for {setup.name_of(arrival.side)}"


def breaking_words(percent: int) -> str:
    return f"An army breaks once it has lost {percent}% of its points, and a greater share than the enemy"
