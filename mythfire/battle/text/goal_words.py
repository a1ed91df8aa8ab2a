"""Goals and arrivals in words: what each asks, what it brings, and how it stands."""

from mythfire.battle.model.goals import LEADER, Arrival, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.text.unit_names import UnitNames, names_of
from mythfire.common.words import counted


def goal_terms(setup: Setup, goal: Goal) -> str:
    """As in "Its holder scores 2 points at the end of each turn"."""
    who = setup.name_of(goal.side) if goal.side else "A side"
    prize = "wins" if goal.wins else f"scores {counted(goal.points, 'point')}"
    if isinstance(goal, HoldGoal):
        turn = "a turn" if goal.wins else "each turn"
        when = f"at the end of {turn}" if goal.each_turn else "when the battle ends"
        return f"{who} {prize} by holding it {when}" if goal.side else f"Its holder {prize} {when}"
    if not goal.units:
        return f"{who} scores the cost of each unit that leaves by it"
    units = setup.units_named(goal)
    whom = UnitNames(list(setup.units_by_id.values())).in_a_sentence(units) if units else ""
    if goal.units == (LEADER,):
        whom = "the enemy's leader" + f", {whom}" * bool(whom)
    if len(owners := {unit.side for unit in units}) == 1 and not goal.side:
        who = setup.name_of(owners.pop().enemy if isinstance(goal, SlayGoal) else owners.pop())
    if isinstance(goal, SlayGoal):
        return f"{who} {prize} by slaying {whom}"
    return f"{who} {prize} once {whom} {'has' if len(units) == 1 else 'have'} left by it"


def goal_state(position: Position, at: int) -> str:
    """Of the goal at that place in the set-up's list, as in "Held by Hector"."""
    setup, claim = position.setup, position.progress.claims[at]
    goal = setup.goals[at]
    if isinstance(goal, HoldGoal):
        return f"Held by {setup.name_of(claim)}" if claim else "Held by nobody"
    if claim:
        return f"Met by {setup.name_of(claim)}"
    wanted = position.fallen if isinstance(goal, SlayGoal) else position.progress.departed
    if not isinstance(goal, SlayGoal) and not goal.units:
        out = sum(unit.hex in goal.hexes and goal.is_open_to(unit.side) for unit in wanted)
        return f"{counted(out, 'unit')} out"
    if not can_yet_be_met(position, at):
        return "Can no longer be met"
    named = {unit.id for unit in setup.units_named(goal)}
    done = sum(unit.id in named for unit in wanted)
    verb = "slain" if isinstance(goal, SlayGoal) else "out"
    return f"Not yet {verb}" if len(named) == 1 else f"{done} of {len(named)} {verb}"


def can_yet_be_met(position: Position, at: int) -> bool:
    """Not once it has been, nor once a unit to slay has left, or one to bring out has fallen."""
    goal = position.setup.goals[at]
    if isinstance(goal, HoldGoal):
        return True
    lost = position.progress.departed if isinstance(goal, SlayGoal) else position.fallen
    named = {unit.id for unit in position.setup.units_named(goal)}
    return not position.progress.claims[at] and not any(unit.id in named for unit in lost)


def arrival_words(setup: Setup, arrival: Arrival) -> str:
    """As in "Turn 4: Ogre and 2 Men for Hector"."""
    return f"Turn {arrival.turn}: {names_of(arrival.units)} for {setup.name_of(arrival.side)}"


def scoring_words(setup: Setup) -> str:
    """How a battle with goals is decided, if nothing decides it sooner."""
    unless = ", unless a goal wins first" * any(goal.wins for goal in setup.goals)
    return (
        f"The higher score wins after turn {setup.last_turn}{unless}. "
        "Each enemy destroyed scores its cost, and destroying the other army wins too"
    )


def breaking_words(percent: int) -> str:
    return f"An army breaks once it has lost {percent}% of its points, and a greater share than the enemy"
