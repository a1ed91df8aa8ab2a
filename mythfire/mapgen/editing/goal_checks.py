"""What keeps a draft's goal or arrival from mattering in the battle, as a sentence, or nothing."""

from mythfire.battle.model.goals import Arrival, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.mapgen.editing.draft import Draft, is_finished


def goal_flaw(draft: Draft, goal: Goal) -> str:
    if not is_finished(goal):
        return f"Left out until it has {'a unit to slay' if isinstance(goal, SlayGoal) else 'a hex'}."
    if isinstance(goal, ExitGoal) and not goal.units:
        return ""
    if isinstance(goal, HoldGoal) and not any(map(draft.board.can_stand, goal.hexes)):
        return "No unit can stand on any of its hexes."
    return "" if goal.points or goal.wins else "It brings no points."


def arrival_flaw(draft: Draft, arrival: Arrival) -> str:
    if not arrival.units:
        return "Left out until it has a unit."
    return "It comes after the last turn." if draft.last_turn and arrival.turn > draft.last_turn else ""
