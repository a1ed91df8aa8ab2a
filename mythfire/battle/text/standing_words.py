"""How a battle would end as things stand: the scores, and how near each army is to breaking."""

from math import floor

from mythfire.battle.model.events import GoalScored
from mythfire.battle.model.position import Ending, Outcome, Position, Victory
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.victory.endings import end_on_points
from mythfire.battle.rules.victory.goals import check_places, winners
from mythfire.battle.rules.victory.score import broken_side, final_score, losses, score, share_lost
from mythfire.common.words import counted, number


def outcome_if_ended(position: Position) -> Outcome:
    """V3."""
    outcome = position.outcome or end_on_points(position, Ending.TRUCE).position.outcome
    assert outcome
    return outcome


def imminent_end(position: Position) -> tuple[str, str] | None:
    """As `lead_words`, if a place or a broken army would decide the battle at this turn's victory check."""
    if len(won := winners(check_places(position))) == 1:
        return position.setup.name_of(won.pop()), " is about to win"
    if beaten := broken_side(position):
        return position.setup.name_of(beaten), " is about to break"
    return None


def scores_this_turn(position: Position) -> list[GoalScored]:
    """G2: what the places would bring if the turn ended so."""
    events = () if position.outcome else check_places(position).events
    return [event for event in events if isinstance(event, GoalScored) and event.points]


def lead_words(position: Position) -> tuple[str, str]:
    """A name, which may be cut short, and what follows it, as in "Hector" and " would win, 7–5"."""
    if imminent := imminent_end(position):
        return imminent
    outcome = outcome_if_ended(position)
    lead = outcome.winner or Side.WEST
    figures = "–".join(number(final_score(position, side)) for side in (lead, lead.enemy))
    if outcome.winner is None:
        return "", f"It would be a draw, {figures}"
    return position.setup.name_of(lead), " would win" + (
        " by a goal" if outcome.kind is Victory.MAJOR else f", {figures}"
    )


def score_words(position: Position) -> str:
    sides = " ".join(f"{position.setup.name_of(side)} {score_of(position, side)}" for side in Side)
    if position.outcome:
        return sides
    when = "As things stand" if imminent_end(position) else "If the battle ended now"
    name, rest = lead_words(position)
    lines = [sides, f"{when}, {name}{rest if name else rest.lower()}."]
    due = scores_this_turn(position)
    gains = {side: sum(event.points for event in due if event.side is side) for side in Side}
    told = [f"{position.setup.name_of(side)} scores {counted(gain, 'point')}" for side, gain in gains.items() if gain]
    return "\n".join(lines + [f"If the turn ends so, {' and '.join(told)}."] * bool(told))


def score_figures(position: Position) -> str:
    west, east = (f"{position.setup.name_of(side)} {number(score(position, side))}" for side in Side)
    return f"The score is {west}, {east}."


def score_of(position: Position, side: Side) -> str:
    """What follows the side's name."""
    total, kills = score(position, side), losses(position, side.enemy)
    words = f"has scored {counted(total, 'point')}"
    if total != kills:
        words += f", {number(total - kills)} of them by goals"
    due = final_score(position, side) - total
    return words + (f", and holds places worth {number(due)} more at the end." if due else ".")


def percent_lost(position: Position, side: Side) -> str:
    """Rounded down, so that it never reads as broken before it is."""
    return f"{floor(100 * share_lost(position, side))}%"


def breaking_state(position: Position) -> str:
    name = position.setup.name_of
    west, east = (percent_lost(position, side) for side in Side)
    return f"{name(Side.WEST)} has lost {west}, and {name(Side.EAST)} {east}."
