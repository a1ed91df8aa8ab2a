"""Where a battle stands, who won it, and why."""

from mythfire.battle.model.goals import ExitGoal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Ending, Outcome, Position, Victory
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.victory.endings import attack_points, units_in_play
from mythfire.battle.rules.victory.score import losses, points_fielded, score
from mythfire.common.words import counted, number

_GOAL_RULES = {HoldGoal: ("holds", "G2"), SlayGoal: ("has met the goal", "G3"), ExitGoal: ("has met the goal", "G4")}


def outcome_words(position: Position, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "The battle is a draw"
    return f"{position.setup.name_of(outcome.winner)} wins a {outcome.kind} victory"


def status_words(position: Position) -> str:
    if position.outcome:
        return f"{outcome_words(position, position.outcome)} in turn {position.turn}"
    return f"Turn {position.turn}, {position.setup.name_of(position.side)}'s {position.phase} phase"


def outcome_reason(position: Position, outcome: Outcome) -> str:
    """Why the battle ended as it did, with its rule."""
    name = position.setup.name_of
    lead = outcome.winner or Side.WEST
    match outcome.cause:
        case Ending.RESIGNATION:
            return f"{name(lead.enemy)} resigned (rule V1)."
        case Ending.DESTRUCTION:
            return f"{name(lead.enemy) + ' has no' if outcome.winner else 'Neither side has any'} units left (rule V1)."
        case Ending.BREAKING:
            lost, fielded = losses(position, lead.enemy), points_fielded(position, lead.enemy)
            return (
                f"{name(lead.enemy)}'s army broke, with {number(lost)} of {counted(fielded, 'point')} lost (rule G6)."
            )
        case Ending.GOAL if outcome.kind is Victory.MAJOR:
            return _goal_won(position, lead)
        case Ending.STALEMATE:
            ours, theirs = (attack_points(position, side) for side in (lead, lead.enemy))
            left = f"{name(lead)} has {counted(ours, 'attack point')} left and {name(lead.enemy)} {number(theirs)}"
            return f"Neither side can ever attack again. {left} (rule V2)."
    measure, verb, rule = (score, "scored", "G1") if position.setup.goals else (losses, "lost", "V3")
    ours, theirs = (measure(position, side) for side in (lead, lead.enemy))
    figures = f"{name(lead)} {verb} {counted(ours, 'point')} and {name(lead.enemy)} {number(theirs)}"
    return f"{_occasion(position, outcome.cause)}. {figures} (rule {rule})."


def _goal_won(position: Position, winner: Side) -> str:
    claims = zip(position.setup.goals, position.progress.claims, strict=True)
    won = [goal for goal, claim in claims if goal.wins and claim is winner and goal.is_open_to(winner)]
    # A place that wins at the end may have been held all along, when another goal ended the battle.
    goal = min(won, key=lambda goal: isinstance(goal, HoldGoal) and not goal.each_turn)
    verb, rule = _GOAL_RULES[type(goal)]
    return f"{position.setup.name_of(winner)} {verb} “{goal.name}” (rule {rule})."


def _occasion(position: Position, cause: Ending) -> str:
    if cause is Ending.DEPARTURE:
        gone = next(unit.side for unit in position.progress.departed if not units_in_play(position, unit.side))
        return f"{position.setup.name_of(gone)} has no more units on the board"
    return {
        Ending.TRUCE: "The players agreed a truce",
        Ending.LAST_TURN: f"Turn {position.turn} was the last",
        Ending.QUIET: f"No unit fell for {counted(position.setup.quiet_limit, 'turn')}",
        Ending.GOAL: "Both sides met a goal that wins",
    }[cause]
